package knights.cli.format.tour;

import java.io.IOException;
import java.util.List;
import knights.cli.option.Words;
import knights.cli.text.RowWriter;
import knights.engine.board.Board;
import knights.engine.board.Piece;

/**
 * What check says of one tour.
 *
 * @param line where it begins in the file
 * @param note the first fault, or empty
 */
public record Verdict(long line, Board board, Piece piece, Status status, String note) {
  public enum Status {
    CLOSED,
    UNCLOSABLE,
    INVALID
  }

  public static final List<String> COLUMNS =
      List.of("tour", "line", "piece", "rows", "cols", "shape", "holes", "status", "note");

  public String sentence(long number) {
    String tour = Phrases.owner(piece) + " tour of " + Phrases.board(board);
    return switch (status) {
      case CLOSED -> "tour " + number + ": a closed " + tour + "\n";
      case UNCLOSABLE -> "tour " + number + ": a " + tour + " that does not close\n";
      case INVALID -> "tour " + number + ", line " + line + ": not a " + tour + ": " + note + "\n";
    };
  }

  public void writeTo(RowWriter rows, long number) throws IOException {
    rows.number(number);
    rows.number(line);
    rows.text(piece.toString());
    rows.number(board.rows());
    rows.number(board.cols());
    rows.row(List.of(Words.spell(board.shape()), Words.holes(board), Words.spell(status), note));
  }
}
