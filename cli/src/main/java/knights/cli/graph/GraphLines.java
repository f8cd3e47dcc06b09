package knights.cli.graph;

import java.util.List;
import java.util.function.Predicate;
import knights.cli.text.Cells;
import knights.cli.text.Line;
import org.jspecify.annotations.Nullable;

/** The lines of a file, one at a time, past blank lines and comments. */
final class GraphLines {
  private final List<Line> lines;
  private int at;

  GraphLines(List<Line> all) {
    lines = all.stream().filter(GraphLines::isData).toList();
  }

  /** A quoted name may start like a comment, but a spreadsheet quotes a comment as one cell. */
  static boolean isData(Line line) {
    return !line.isBlank()
        && (!line.isComment() || (Cells.strip(line.text()).startsWith("\"") && hasCells(line)));
  }

  private static boolean hasCells(Line line) {
    return line.cells().size() > 1;
  }

  /** Takes the next line, if there is one. */
  @Nullable Line next() {
    return at < lines.size() ? lines.get(at++) : null;
  }

  /** Takes lines for as long as they are wanted. */
  List<Line> take(Predicate<Line> wanted) {
    int from = at;
    while (at < lines.size() && wanted.test(lines.get(at))) {
      at++;
    }
    return lines.subList(from, at);
  }
}
