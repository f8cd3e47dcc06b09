package knights.cli.format.journey;

import java.io.Serializable;
import java.util.Map;
import knights.cli.text.Numbers;
import org.jspecify.annotations.Nullable;

/** The numbers on a run of lines. A row is a line with numbers: not empty, a title or a comment. */
final class Block implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Every cell of every row; 0 for one that is not a whole number. */
  final int[] numbers;

  /** How many cells each row has. */
  final int[] widths;

  /** How many lines the block has, rows or not. */
  final int lineCount;

  private final int[] linesAbove;
  private final Map<Integer, String> badCells;
  private long firstLine;

  Block(int[] numbers, int[] widths, int[] linesAbove, int lineCount, Map<Integer, String> bad) {
    this.numbers = numbers;
    this.widths = widths;
    this.linesAbove = linesAbove;
    this.lineCount = lineCount;
    this.badCells = bad;
  }

  /** Places the block in its file, which is possible only once those before it are parsed. */
  void startAt(long line) {
    firstLine = line;
  }

  long line(int row) {
    return firstLine + linesAbove[row];
  }

  /** The row's first cell that is not a whole number. */
  @Nullable String badCell(int row) {
    return badCells.isEmpty() ? null : badCells.get(row);
  }

  /** Whether the row has a word, so that it may be a title such as "2 boards". */
  boolean hasWord(int row) {
    String cell = badCell(row);
    return cell != null && !cell.isEmpty() && !Numbers.looksNumeric(cell);
  }
}
