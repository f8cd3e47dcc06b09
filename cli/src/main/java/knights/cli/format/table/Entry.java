package knights.cli.format.table;

import java.math.BigInteger;
import java.util.SortedMap;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * What a row of a counts table says.
 *
 * @param kind null if the table does not say
 * @param figures its counts; none if the count was not made
 */
public record Entry(
    Row row,
    Board board,
    Piece piece,
    @Nullable Kind kind,
    @Nullable Square from,
    @Nullable Square to,
    SortedMap<Value, Figure> figures) {

  /**
   * The row's question, if its tours are of this kind.
   *
   * @throws IllegalArgumentException if its ends do not suit the board or the kind
   */
  public Question question(Kind tours) {
    Question question = Question.of(board, tours).withPiece(piece);
    question = from == null ? question : question.withFrom(from);
    return to == null ? question : question.withTo(to);
  }

  /** Whether it has both counts in full, and they cannot both be right. */
  public boolean contradictsItself() {
    Figure undirected = figures.get(Value.UNDIRECTED);
    Figure directed = figures.get(Value.DIRECTED);
    return undirected != null
        && directed != null
        && !undirected.isRounded()
        && !directed.isRounded()
        && !agree(undirected.value(), directed.value(), board, hasDirection(kind));
  }

  /** Whether directed is twice undirected; or equal to it, where no tour has a reverse. */
  public static boolean agree(
      BigInteger undirected, BigInteger directed, Board board, boolean hasDirection) {
    return directed.equals(board.squareCount() == 1 ? undirected : undirected.shiftLeft(1))
        || (hasDirection && directed.equals(undirected));
  }

  /** Whether tours of this kind would have a direction already, and so only one count. */
  public boolean hasDirection(@Nullable Kind tours) {
    return tours != Kind.CYCLES && (from != null || to != null);
  }
}
