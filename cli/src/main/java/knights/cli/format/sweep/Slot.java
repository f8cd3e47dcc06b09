package knights.cli.format.sweep;

import knights.cli.batch.Run;
import knights.engine.board.Question;

/**
 * A row that a sweep wants.
 *
 * @param place where it comes among the sweep's rows, from 0
 * @param topic what is counted to get it: the question, without its start under --from all
 */
public record Slot(int place, Question question, Question topic, Run run) {}
