package knights.cli.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.TextInput;
import knights.engine.board.Board;
import knights.engine.board.Square;

/** Reads a file that draws a board, a line a row: a dot is a square, and # or X a hole. */
public final class DrawnBoard {
  private static final int MAX_CELLS = 1_000_000;
  private static final int MAX_REMARKS = 1000;
  private static final String MARKS = ".#Xx";

  private final List<Square> holes = new ArrayList<>();
  private final List<Line> remarks = new ArrayList<>();
  private int rows;
  private int cols;

  private DrawnBoard() {}

  public static Board read(Path file) {
    try (TextInput input = TextInput.open(file)) {
      DrawnBoard drawing = new DrawnBoard();
      for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
        if (!line.isBlank()) {
          drawing.take(line);
        }
      }
      return drawing.finish(input);
    }
  }

  private void take(Line line) {
    String marks = marks(line);
    if (countOf(MARKS, marks) == marks.length()) {
      addRow(line, marks);
    } else if ((rows == 0 || line.isComment()) && remarks.size() < MAX_REMARKS) {
      remarks.add(line);
    } else {
      throw badRow(line);
    }
  }

  private void addRow(Line line, String marks) {
    if (line.cells().contains("")) {
      throw line.error("a cell is empty: write . for a square, and # or X for a hole");
    } else if (rows > 0 && marks.length() != cols) {
      throw line.error(
          "this row has "
              + marks.length()
              + " cells, and the first has "
              + cols
              + ": fill short rows with #");
    } else if ((rows + 1L) * marks.length() > MAX_CELLS) {
      throw line.error("a drawing has at most " + MAX_CELLS + " cells");
    }
    cols = marks.length();
    for (int col = 0; col < cols; col++) {
      if (marks.charAt(col) != '.') {
        holes.add(new Square(rows, col));
      }
    }
    rows++;
  }

  private Board finish(TextInput input) {
    for (Line remark : remarks) {
      if (isMistypedRow(remark)) {
        throw badRow(remark);
      }
    }
    if (holes.size() == rows * cols) {
      throw input.error("no square is drawn: write . for a square, and # or X for a hole");
    }
    return Board.of(rows, cols).withHoles(holes);
  }

  /** To pass over a row with a slip in it, as if it were a title, would count another board. */
  private boolean isMistypedRow(Line remark) {
    String marks = marks(remark);
    int dots = countOf(".", marks);
    boolean plainComment = dots == 0 && remark.text().strip().startsWith("# ");
    return 2 * dots >= marks.length()
        || (!plainComment && marks.length() == cols && 2 * countOf(MARKS, marks) >= cols);
  }

  private static InputException badRow(Line line) {
    String stray = marks(line).replaceAll("[" + MARKS + "]", "");
    return line.error(
        InputException.quote(stray)
            + " is no part of a drawing: write . for a square, and # or X for a hole");
  }

  /** Word processors turn three dots into an ellipsis. */
  private static String marks(Line line) {
    return String.join("", line.cells()).replace("\u2026", "...");
  }

  private static int countOf(String wanted, String text) {
    int count = 0;
    for (int at = 0; at < text.length(); at++) {
      count += wanted.indexOf(text.charAt(at)) >= 0 ? 1 : 0;
    }
    return count;
  }
}
