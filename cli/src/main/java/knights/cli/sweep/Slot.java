package knights.cli.sweep;

import knights.engine.board.Question;

/**
 * A row that a sweep wants.
 *
 * @param topic what is counted to get it: the question, without its start under --from all
 */
public record Slot(Question question, Question topic, SweepRun run) {}
