package knights.cli.format.tour;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import knights.cli.text.Line;
import knights.cli.text.TextInput;
import knights.engine.board.Board;
import org.jspecify.annotations.Nullable;

/** Cuts a file into tours, at empty lines, titles and CSV headers, and reads them one by one. */
public final class TourReader {
  private final TextInput input;
  private final Optional<Board> board;
  private final Queue<Claim> tabled = new ArrayDeque<>();

  /** The board, if it is known, tells a grid of two columns from a list of pairs. */
  public TourReader(TextInput input, Optional<Board> board) {
    this.input = input;
    this.board = board;
  }

  /** Returns the next tour, or null at the end. */
  public @Nullable Claim next() {
    Paragraph paragraph = null;
    while (tabled.isEmpty()) {
      Line line = input.peekLine();
      if (line == null) {
        break;
      }
      TourLine read = new TourLine(line);
      TourLine.Role role = read.role();
      if (paragraph != null && (role == TourLine.Role.EMPTY || role == TourLine.Role.TITLE)) {
        read.requireNoStrayWord();
        if (paragraph.hasSquares()) {
          break;
        }
        paragraph = null;
      }
      input.nextLine();
      if (role == TourLine.Role.DATA) {
        paragraph = paragraph == null ? new Paragraph(line) : paragraph;
        paragraph.add(read);
      } else if (role == TourLine.Role.TITLE && StepTable.isHeader(line)) {
        tabled.addAll(new StepTable(line).read(input));
      }
    }
    return paragraph != null && paragraph.hasSquares() ? paragraph.claim(board) : tabled.poll();
  }
}
