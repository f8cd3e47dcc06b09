package knights.cli.counting;

import java.util.ArrayList;
import java.util.List;
import knights.cli.question.Breakdown;
import knights.engine.board.Question;

/**
 * The rows that a command asks for.
 *
 * @param topics the questions, before they are broken down
 * @param breakdown the rows of each topic
 * @param runs the ways to count each row; more than one make a scaling study
 */
public record Plan(List<Question> topics, Breakdown breakdown, List<Run> runs) {
  /** Returns whether each count is timed alone, with the machine to itself. */
  public boolean isStudy() {
    return runs.size() > 1 || breakdown.timesEachRow(runs.get(0).method());
  }

  /** Returns the rows, in the order in which they are written. */
  public List<Slot> slots() {
    List<Slot> slots = new ArrayList<>();
    for (Question topic : topics) {
      for (Question question : breakdown.rows(topic)) {
        for (Run run : runs) {
          slots.add(new Slot(question, breakdown.isBatch() ? question : topic, run));
        }
      }
    }
    return slots;
  }
}
