package knights.cli.counting;

import java.util.List;
import knights.engine.board.Question;

/**
 * A row that is wanted: a question, and the way to count it.
 *
 * @param topic what a study times: the question, or under --from all the count from every square
 */
public record Slot(Question question, Question topic, Run run) {
  /** Returns the question of each slot. */
  public static List<Question> questions(List<Slot> slots) {
    return slots.stream().map(Slot::question).toList();
  }
}
