package knights.cli.format.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import knights.cli.text.Line;
import knights.cli.text.TextInput;

/** One format of graph file. */
interface GraphReader {
  /** Reads the next graph into a draft; returns false, and leaves it empty, if there is none. */
  boolean read(GraphDraft graph);

  /** Takes lines for as long as they are wanted, past blank lines and comments. */
  static List<Line> take(TextInput input, Predicate<Line> wanted) {
    List<Line> lines = new ArrayList<>();
    for (Line line = input.peekLine(); line != null; line = input.peekLine()) {
      if (!line.isBlank() && !line.isComment()) {
        if (!wanted.test(line)) {
          break;
        }
        lines.add(line);
      }
      input.nextLine();
    }
    return lines;
  }
}
