package knights.cli.judge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.TextInput;
import knights.engine.board.Board;
import knights.engine.board.Square;

/** The tour judge's input: rows and columns, then T, then T squares, on lines of any length. */
public record TourJudgeInput(Board board, List<Square> starts) {
  private static final int MAX_STARTS = 1_000_000;

  public static TourJudgeInput read(TextInput input) {
    CellCursor reader = new CellCursor(input);
    int rows = reader.next("the number of rows", 1, Integer.MAX_VALUE);
    int cols = reader.next("the number of columns", 1, Integer.MAX_VALUE);
    int count = reader.next("the number of start squares", 0, MAX_STARTS);
    List<Square> starts = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      String start = " of start " + i + " of " + count;
      int row = reader.next("the row" + start, 0, rows - 1);
      starts.add(new Square(row, reader.next("the column" + start, 0, cols - 1)));
    }
    if (reader.hasNext()) {
      throw reader.line.error(
          InputException.quote(reader.cells.remove())
              + " comes after the last start square; the input says that there are "
              + count);
    }
    return new TourJudgeInput(Board.of(rows, cols), starts);
  }

  /** Hands out the cells, past comments, and past titles above the first of them. */
  private static final class CellCursor {
    private final TextInput input;
    private final Deque<String> cells = new ArrayDeque<>();
    private Line line = new Line("", 0, "");

    CellCursor(TextInput input) {
      this.input = input;
    }

    int next(String what, int least, int most) {
      if (!hasNext()) {
        throw input.error("it ends before " + what + "; give rows cols, T, and T pairs row col");
      }
      return line.wholeNumber(cells.remove(), what, least, most);
    }

    boolean hasNext() {
      while (cells.isEmpty()) {
        Line next = input.nextLine();
        if (next == null) {
          return false;
        }
        if (!next.isBlank() && !next.isComment() && !(line.number() == 0 && next.isTitle())) {
          line = next;
          cells.addAll(next.cells());
        }
      }
      return true;
    }
  }
}
