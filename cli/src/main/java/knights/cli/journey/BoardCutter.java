package knights.cli.journey;

import static knights.cli.journey.JourneyBoard.NO_SIZE;
import static knights.engine.journey.JourneySolver.MAX_SIZE;

import java.util.function.Consumer;
import knights.cli.text.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Groups a file's rows into boards, and passes over titles: a board holds each of its numbers once,
 * so the loss of a row cannot go unnoticed.
 *
 * <p>A lone number begins a headed board. A row with no board to join begins a bare one, as large
 * as the row is wide. A gap is any line that is not a row. It means nothing inside a good board,
 * but where a bare board has gone wrong it is the only sign of where the next begins.
 */
final class BoardCutter {
  private static final String SIZE_RULE = "N must be a whole number from 1 to " + MAX_SIZE;

  private final String file;
  private final Consumer<JourneyBoard> sink;
  private boolean expectsCount;
  private long count = -1;
  private long countLine;
  private long boards;
  private long lastLine;

  private @Nullable JourneyBoard open;
  private boolean headed;
  private long firstLine;
  private long rows;
  private int firstWidth;

  /** Whether a row had the wrong width, so that counting rows no longer finds the board's end. */
  private boolean ragged;

  /** Whether the board is one row with a word in it, and so a title that starts with a number. */
  private boolean title;

  /** A full, headed board that the open one touches. If that stays short, it was extra rows. */
  private @Nullable JourneyBoard above;

  /** If {@code counted}, the first lone number is a count of boards. */
  BoardCutter(String file, boolean counted, Consumer<JourneyBoard> sink) {
    this.file = file;
    this.expectsCount = counted;
    this.sink = sink;
  }

  void add(NumberBlock block) {
    int row = 0;
    while (row < block.rows()) {
      long line = block.line(row);
      JourneyBoard board = open;
      if (board != null && rows == 0 && !ragged && block.hasSquare(row, board.size)) {
        // The usual case, in one step.
        board.setRows(block.numbers(), block.offset(row), line);
        rows = board.size;
        row += board.size - 1;
      } else if (block.width(row) == 1 && (board == null || board.size != 1 || rows > 0)) {
        close();
        addLoneNumber(block.first(row), block.badCell(row), line);
      } else if (board != null && !ends(board, block, row)) {
        title = false;
        addRow(board, block, row);
      } else {
        if (board != null && headed && line == lastLine + 1) {
          above = board;
        } else {
          close();
        }
        addRow(begin(block.width(row), line, false), block, row);
        title = block.hasWord(row);
      }
      lastLine = block.line(row++);
    }
  }

  /** Ends the file. A wrong count, or no board at all, is one more invalid board. */
  void finish() {
    close();
    JourneyBoard missing = new JourneyBoard(file, NO_SIZE);
    if (count >= 0 && count != boards) {
      missing.reject(
          countLine,
          count + " is neither the next board's N nor the number of boards, which is " + boards);
      pass(missing);
    } else if (boards == 0) {
      missing.reject(file + ": no board found; a board is N on a line, then N rows");
      pass(missing);
    }
  }

  /** Ends a file that cannot be read any further. */
  void abandon(InputException cause) {
    JourneyBoard board = open;
    if (board == null || isWhole(board)) {
      close();
      board = begin(NO_SIZE, 0, true);
    }
    board.reject(String.valueOf(cause.getMessage()));
    title = false;
    close();
  }

  private void addLoneNumber(int value, @Nullable String badCell, long line) {
    if (expectsCount) {
      expectsCount = false;
      count = value;
      countLine = line;
    } else if (value < 1 || value > MAX_SIZE) {
      String shown = badCell == null ? Integer.toString(value) : InputException.quote(badCell);
      begin(NO_SIZE, line, true).reject(line, SIZE_RULE + ", not " + shown);
    } else {
      begin(value, line, true);
    }
  }

  /** Whether a row belongs to a new board, not the open one. */
  private boolean ends(JourneyBoard board, NumberBlock block, int row) {
    boolean gap = !headed && block.line(row) > lastLine + 1;
    if (ragged) {
      return gap;
    } else if (block.width(row) != board.size) {
      return rows == board.size || gap || title;
    }
    return rows == board.size || (gap && board.isRepeatedBy(block.numbers(), block.offset(row)));
  }

  private JourneyBoard begin(int size, long line, boolean withHeading) {
    JourneyBoard board = new JourneyBoard(file, size > MAX_SIZE ? NO_SIZE : size);
    if (size > MAX_SIZE) {
      board.reject(line, "the row has " + size + " numbers, but " + SIZE_RULE);
    }
    open = board;
    headed = withHeading;
    firstLine = line;
    rows = 0;
    ragged = board.size == NO_SIZE;
    title = false;
    return board;
  }

  private void addRow(JourneyBoard board, NumberBlock block, int row) {
    int width = block.width(row);
    String badCell = block.badCell(row);
    if (badCell != null) {
      String wanted = " is not a whole number from 1 to " + board.size * board.size;
      board.reject(
          block.line(row),
          badCell.isEmpty() ? "a cell is empty" : InputException.quote(badCell) + wanted);
    }
    if (width != board.size && !ragged) {
      ragged = true;
      String expected = (headed ? "N is " : "the board's first row has ") + board.size;
      board.reject(block.line(row), "the row has " + width + " numbers, but " + expected);
    }
    firstWidth = rows == 0 ? width : firstWidth;
    board.addRow(block.numbers(), block.offset(row), (int) rows++, block.line(row));
  }

  private void close() {
    JourneyBoard board = open;
    JourneyBoard touched = above;
    open = null;
    above = null;
    if (board == null) {
      return;
    } else if (touched != null && !title && rows < touched.size && !isWhole(board)) {
      touched.reject(firstLine, "the board has more rows than N, which is " + touched.size);
      pass(touched);
      return;
    } else if (touched != null) {
      pass(touched);
    }
    if (title) {
      return;
    } else if (rows < board.size) {
      board.reject(firstLine, "the board has only " + rows + " of its " + board.size + " rows");
    } else if (rows > Math.max(board.size, firstWidth)) {
      board.addToFault("; skipped to the end of line " + lastLine);
    }
    pass(board);
  }

  private boolean isWhole(JourneyBoard board) {
    return !ragged && rows == board.size;
  }

  private void pass(JourneyBoard board) {
    board.number = ++boards;
    sink.accept(board);
  }
}
