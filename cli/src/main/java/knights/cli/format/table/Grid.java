package knights.cli.format.table;

import java.util.ArrayList;
import java.util.List;

/**
 * A table ready to print, in any notation.
 *
 * @param lines the heading, then the rows
 * @param labels how many cells of a row name it; the others hold counts
 */
public record Grid(String caption, List<List<String>> lines, int labels) {
  /** The same table with its rows as columns, under another corner cell. */
  Grid transposed(String corner) {
    List<List<String>> turned = new ArrayList<>();
    for (int column = 0; column < width(); column++) {
      List<String> line = new ArrayList<>();
      for (List<String> old : lines) {
        line.add(old.get(column));
      }
      turned.add(line);
    }
    turned.get(0).set(0, corner);
    return new Grid(caption, turned, 1);
  }

  int width() {
    return lines.get(0).size();
  }
}
