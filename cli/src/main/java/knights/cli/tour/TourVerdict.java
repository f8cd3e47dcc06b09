package knights.cli.tour;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import knights.cli.question.Words;
import knights.cli.terminal.Spelling;
import knights.cli.text.RowWriter;
import knights.engine.board.Board;
import knights.engine.board.Question;
import knights.engine.board.Square;

/**
 * What check says of one tour.
 *
 * @param line where it begins in the file
 * @param squares its squares in order; none if they have no order, or leave the board
 * @param fault the first thing that is wrong, or empty
 */
public record TourVerdict(
    long line, Question question, List<Square> squares, boolean closed, String fault) {
  private static final List<String> COLUMNS =
      List.of("tour", "line", "piece", "rows", "cols", "shape", "holes", "status", "note");

  private static final Set<String> NUMERIC = Set.of("tour", "line", "rows", "cols");

  /** Returns the verdict on the tour with this number, as a line of text. */
  public String sentence(long number) {
    String tour = Phrases.tour(question);
    String good = closed ? "closed " + tour : tour + " that does not close";
    String verdict =
        fault.isEmpty() ? ": a " + good : ", line " + line + ": not a " + tour + ": " + fault;
    return "tour " + number + verdict + "\n";
  }

  /** Returns the columns of {@link #writeTo}. */
  List<String> columns() {
    return question.board().isBox()
        ? Stream.concat(COLUMNS.stream(), Stream.of("layers")).toList()
        : COLUMNS;
  }

  /** Writes the same as a row. A graph leaves the cells from piece to holes empty. */
  void writeTo(RowWriter rows, long number) throws IOException {
    Board board = question.board();
    String[] sides = board.size().split("x", 3);
    rows.number(number);
    rows.number(line);
    boolean graph = question.graph().isPresent();
    List<String> cells =
        List.of(
            graph ? "" : question.piece().toString(),
            graph ? "" : sides[0],
            graph ? "" : sides[1],
            graph ? "" : Spelling.spell(board.shape()),
            Words.holes(board),
            !fault.isEmpty() ? "invalid" : closed ? "closed" : "unclosable",
            fault,
            sides[sides.length - 1]);
    rows.row(cells.subList(0, columns().size() - 2), NUMERIC);
  }
}
