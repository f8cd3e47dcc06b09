package knights.cli.text;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the cells of a grid that were left as plain spaces. */
public final class Spacing {
  private static final Pattern SEPARATOR = Pattern.compile("[,;\t|\u2502\"']");

  /** Blanks that do more than part two cells. */
  private static final Pattern ROOM = Pattern.compile("^\\h|\\h\\h");

  private Spacing() {}

  /**
   * Refuses rows whose cells stand at even steps along their lines with some steps left out. Rows
   * that have another number of cells, or that more than spaces part, are left alone.
   *
   * @param advice says how to write the missing cells
   */
  public static void requireNoGaps(List<Line> rows, Pattern cell, int cols, String advice) {
    if (rows.stream().anyMatch(row -> SEPARATOR.matcher(row.text()).find())
        || rows.stream().noneMatch(row -> ROOM.matcher(row.text()).find())) {
      return;
    }
    // Cells may be lined up on the right or on the left.
    List<int[]> ends = places(rows, cell, MatchResult::end);
    if (ends.stream().allMatch(row -> row.length == cols)) {
      int gap = Math.max(firstGap(ends), firstGap(places(rows, cell, MatchResult::start)));
      if (gap >= 0) {
        throw rows.get(gap)
            .error("a space here may stand for a cell: line the rows up, and " + advice);
      }
    }
  }

  private static List<int[]> places(
      List<Line> rows, Pattern cell, ToIntFunction<MatchResult> side) {
    return rows.stream()
        .map(row -> cell.matcher(row.text()).results().mapToInt(side).toArray())
        .toList();
  }

  private static int firstGap(List<int[]> rows) {
    int cols = rows.get(0).length;
    int left = Integer.MAX_VALUE;
    int step = cols == 1 ? 1 : Integer.MAX_VALUE;
    for (int[] row : rows) {
      left = Math.min(left, row[0]);
      for (int col = 1; col < cols; col++) {
        step = Math.min(step, row[col] - row[col - 1]);
      }
    }
    int gap = -1;
    for (int row = rows.size() - 1; row >= 0; row--) {
      for (int place : rows.get(row)) {
        if ((place - left) % step != 0) {
          return -1;
        }
      }
      gap = rows.get(row)[cols - 1] == left + (cols - 1) * step ? gap : row;
    }
    return gap;
  }
}
