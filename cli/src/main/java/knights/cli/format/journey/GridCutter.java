package knights.cli.format.journey;

import static knights.engine.journey.JourneySolver.MAX_SIZE;

import java.util.function.Consumer;
import knights.cli.text.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Groups a file's rows into boards, by the rules in docs/formats.md.
 *
 * <p>A lone number begins a headed board. A row with no board to join begins a bare one, as large
 * as the row is wide. A gap is any line that is not a row. It means nothing inside a good board,
 * but where a bare board has gone wrong it is the only sign of where the next begins.
 */
final class GridCutter {
  private static final String SIZE_RULE = "N must be a whole number from 1 to " + MAX_SIZE;

  private final JourneyFile file;
  private final Consumer<Grid> sink;
  private boolean expectsCount;
  private long count = -1;
  private long countLine;
  private long boards;
  private long wholeBoards;
  private long lastLine;

  private @Nullable Grid open;
  private boolean headed;
  private long firstLine;
  private long rows;
  private int firstWidth;

  /** Whether a row had the wrong width, so that counting rows no longer finds the board's end. */
  private boolean ragged;

  /** Whether the board's first row may be a title that starts with a number. */
  private boolean wordy;

  /** The rows above the last gap in the open board; 0 if it has none. */
  private long rowsAboveGap;

  /** A full, headed board that the open one touches. If that stays short, it was extra rows. */
  private @Nullable Grid above;

  /** If {@code counted}, the first lone number is a count of boards. */
  GridCutter(JourneyFile file, boolean counted, Consumer<Grid> sink) {
    this.file = file;
    this.expectsCount = counted;
    this.sink = sink;
  }

  /** How many boards have been passed on. */
  long boards() {
    return boards;
  }

  /** How many of them had N rows of N cells. */
  long wholeBoards() {
    return wholeBoards;
  }

  void add(Block block) {
    int offset = 0;
    for (int row = 0; row < block.widths.length; row++) {
      addLine(block, row, offset);
      offset += block.widths[row];
    }
  }

  /** Ends the last board. */
  void close() {
    Grid grid = open;
    Grid touched = above;
    open = null;
    above = null;
    if (grid == null) {
      return;
    }
    boolean title = wordy && rows == 1;
    if (touched != null) {
      boolean extraRows = !title && rows < touched.size && !isWhole(grid);
      if (extraRows) {
        touched.reject(firstLine, "the board has more rows than N, which is " + touched.size);
      }
      pass(touched);
      if (extraRows) {
        return;
      }
    }
    if (!title) {
      judgeShape(grid);
      pass(grid);
    }
  }

  /** Ends the file. A wrong count, or no board at all, is one more invalid board. */
  void finish() {
    close();
    Grid missing = new Grid(file, Grid.NO_SIZE);
    if (count >= 0 && count != boards) {
      missing.reject(countLine, "the count of boards is " + count + ", but the file has " + boards);
      pass(missing);
    } else if (boards == 0) {
      missing.reject(file.name() + ": no board found; a board is N on a line, then N rows");
      pass(missing);
    }
  }

  /** Ends a file that cannot be read any further. */
  void abandon(InputException cause) {
    if (open == null || isWhole(open)) {
      close();
      begin(Grid.NO_SIZE, 0, true);
    }
    if (open != null) {
      open.reject(String.valueOf(cause.getMessage()));
    }
    wordy = false;
    close();
  }

  private void addLine(Block block, int row, int offset) {
    long line = block.line(row);
    int width = block.widths[row];
    Grid grid = open;
    if (width == 1 && (grid == null || grid.size != 1 || rows > 0)) {
      close();
      addLoneNumber(block.numbers[offset], block.badCell(row), line);
    } else {
      boolean gap = line > lastLine + 1;
      if (grid != null && ends(grid, width, gap)) {
        if (!gap && !headed && rowsAboveGap > 0 && cutAtGap(grid)) {
          addLine(block, row, offset);
          return;
        }
        closeBeforeRow(grid, gap);
        grid = null;
      }
      if (grid == null) {
        grid = begin(width, line, false);
        wordy = block.hasWord(row);
      }
      rowsAboveGap = gap ? rows : rowsAboveGap;
      addRow(grid, block, row, offset);
    }
    lastLine = line;
  }

  private void addLoneNumber(int value, @Nullable String badCell, long line) {
    if (expectsCount) {
      expectsCount = false;
      count = value;
      countLine = line;
    } else if (value < 1 || value > MAX_SIZE) {
      String shown = badCell == null ? Integer.toString(value) : InputException.quote(badCell);
      begin(Grid.NO_SIZE, line, true).reject(line, SIZE_RULE + ", not " + shown);
    } else {
      begin(value, line, true);
    }
  }

  /** Whether a row of this width belongs to a new board, not the open one. */
  private boolean ends(Grid grid, int width, boolean gap) {
    if (ragged) {
      return gap && !headed;
    }
    return rows == grid.size || (width != grid.size && !headed && (gap || (wordy && rows == 1)));
  }

  private void closeBeforeRow(Grid grid, boolean gap) {
    if (headed && !gap) {
      wholeBoards++;
      above = grid;
    } else {
      close();
    }
  }

  /**
   * A bare board that has a gap, runs on into more rows and is wrongly numbered is a short board,
   * and the top of the next. Gives whether it was so.
   */
  private boolean cutAtGap(Grid grid) {
    if (grid.fault() != null || new Numbering(grid).isRight()) {
      return false;
    }
    long gapAfter = rowsAboveGap;
    long[] visited = {0};
    rows = gapAfter;
    open = new Grid(file, grid.size);
    close();
    grid.forEachRow(
        (block, row, offset) -> {
          if (++visited[0] > gapAfter) {
            addLine(block, row, offset);
          }
        });
    return true;
  }

  private Grid begin(int size, long line, boolean withHeading) {
    Grid grid = new Grid(file, size > MAX_SIZE ? Grid.NO_SIZE : size);
    if (size > MAX_SIZE) {
      grid.reject(line, "the row has " + size + " numbers, but " + SIZE_RULE);
    }
    open = grid;
    headed = withHeading;
    firstLine = line;
    rows = 0;
    rowsAboveGap = 0;
    ragged = grid.size == Grid.NO_SIZE;
    wordy = false;
    return grid;
  }

  private void addRow(Grid grid, Block block, int row, int offset) {
    int width = block.widths[row];
    firstWidth = rows++ == 0 ? width : firstWidth;
    String badCell = block.badCell(row);
    if (badCell != null) {
      grid.reject(
          block.line(row),
          badCell.isEmpty()
              ? "a cell is empty"
              : InputException.quote(badCell)
                  + " is not a whole number from 1 to "
                  + grid.size * grid.size);
    }
    if (width != grid.size && !ragged) {
      ragged = true;
      String expected = headed ? "N is " : "the board's first row has ";
      grid.reject(
          block.line(row), "the row has " + width + " numbers, but " + expected + grid.size);
    }
    if (grid.fault() == null) {
      grid.addRow(block, row, offset);
    }
  }

  private boolean isWhole(Grid grid) {
    return !ragged && rows == grid.size;
  }

  private void judgeShape(Grid grid) {
    if (isWhole(grid)) {
      wholeBoards++;
    } else if (rows < grid.size) {
      grid.reject(firstLine, "the board has only " + rows + " of its " + grid.size + " rows");
    } else if (rows > Math.max(grid.size, firstWidth)) {
      grid.addToFault("; skipped to the end of line " + lastLine);
    }
  }

  private void pass(Grid grid) {
    grid.number = ++boards;
    sink.accept(grid);
  }
}
