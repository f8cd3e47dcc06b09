package knights.cli.format.table;

import java.util.List;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/**
 * A row of a table.
 *
 * @param line where it starts
 * @param names the table's columns, spelt as in the files that we write
 * @param cells one for each column
 */
public record Row(Line line, List<String> names, List<String> cells) {
  /** What R, pandas, databases and people write in place of a value. */
  private static final List<String> NOTHING =
      List.of("na", "n/a", "#n/a", "<na>", "nan", "null", "none", "-", "\u2013", "\u2014", "?");

  /** The cell of a column; empty if the table lacks the column, or the cell holds no value. */
  public String get(String name) {
    int column = names.indexOf(name);
    String cell = column < 0 ? "" : cells.get(column);
    for (String nothing : NOTHING) {
      if (nothing.equalsIgnoreCase(cell)) {
        return "";
      }
    }
    return cell;
  }

  /** The cell of a column as a whole number that is at least {@code min}. */
  public int wholeNumber(String name, int min) {
    String cell = Figure.bare(get(name));
    // NumPy writes 6 as 6.000000000000000000e+00.
    boolean floating = Numbers.whole(cell) == Numbers.NONE && Numbers.looksNumeric(cell);
    if (floating && (cell.indexOf('e') > 0 || cell.indexOf('E') > 0)) {
      cell = Figure.parse(cell, line).toString();
    }
    return line.wholeNumber(cell, name, min, Integer.MAX_VALUE);
  }
}
