package knights.cli.batch;

import java.util.Optional;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/** What the lengths of one plain strip have in common. One pass counts them all. */
public record Strip(Piece piece, Kind kind, int rows, Optional<Square> from, Optional<Square> to) {
  /** Returns a key that is equal for the questions that share a pass: a strip, or the question. */
  public static Object passOf(Question question) {
    Board board = question.board();
    return board.shape() == Shape.PLAIN && board.holes().isEmpty()
        ? new Strip(question.piece(), question.kind(), board.rows(), question.from(), question.to())
        : question;
  }
}
