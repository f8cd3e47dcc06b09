package knights.cli.text;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A row of a table.
 *
 * @param line its text, and where it starts
 * @param names the table's columns, as {@link Header#names} spells them
 * @param cells one for each column
 */
public record Row(Line line, List<String> names, List<String> cells) {
  /** What R, pandas, databases and people write in place of a value. */
  private static final Set<String> NOTHING =
      Set.of(
          "", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "-", "--", "\u2013", "\u2014",
          "?");

  /** The cell of a column; empty if the table lacks the column, or the cell holds no value. */
  public String get(String name) {
    int column = names.indexOf(name);
    return column < 0 || isNothing(cells.get(column)) ? "" : cells.get(column);
  }

  /** Whether a cell is empty, or says that it has no value. */
  public static boolean isNothing(String cell) {
    return cell.length() <= "null".length() && NOTHING.contains(cell.toLowerCase(Locale.ROOT));
  }

  /** The cell of a column as a whole number that is at least {@code min}. */
  public int wholeNumber(String name, int min) {
    return line.wholeNumber(
        names.contains(name) ? cells.get(names.indexOf(name)) : "", name, min, Integer.MAX_VALUE);
  }
}
