package knights.cli.format.table;

import java.util.ArrayList;
import java.util.List;

/**
 * A table ready to print, in any notation.
 *
 * @param lines the heading, then the rows; the first cell of each names it
 */
public record Grid(String caption, List<List<String>> lines) {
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
    return new Grid(caption, turned);
  }

  int width() {
    return lines.get(0).size();
  }
}
