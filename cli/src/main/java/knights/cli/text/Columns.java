package knights.cli.text;

import java.util.ArrayList;
import java.util.List;

/** Lines up the cells of a table, for text in which every character has the same width. */
public final class Columns {
  /** A longer cell of words sticks out, so that it does not push the other rows to the right. */
  private static final int MAX_WORDS_WIDTH = 32;

  private Columns() {}

  /** Returns a line for each row: the indent, then its cells, aligned right. */
  public static String text(String indent, List<List<String>> rows) {
    return text(indent, rows, Integer.MAX_VALUE);
  }

  /** The same, but the columns from {@code firstWords} on hold words, and are aligned left. */
  public static String text(String indent, List<List<String>> rows, int firstWords) {
    StringBuilder text = new StringBuilder();
    for (List<String> row : padded(rows, firstWords)) {
      text.append((indent + String.join("  ", row)).stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /** Returns the rows with each cell padded on its left to the width of its column. */
  public static List<List<String>> padded(List<List<String>> rows) {
    return padded(rows, Integer.MAX_VALUE);
  }

  private static List<List<String>> padded(List<List<String>> rows, int firstWords) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int at = 0; at < row.size(); at++) {
        int width = row.get(at).length();
        widths[at] =
            Math.max(widths[at], at < firstWords ? width : Math.min(width, MAX_WORDS_WIDTH));
      }
    }
    List<List<String>> padded = new ArrayList<>();
    for (List<String> row : rows) {
      List<String> cells = new ArrayList<>();
      for (int at = 0; at < row.size(); at++) {
        String gap = " ".repeat(Math.max(0, widths[at] - row.get(at).length()));
        cells.add(at < firstWords ? gap + row.get(at) : row.get(at) + gap);
      }
      padded.add(cells);
    }
    return padded;
  }
}
