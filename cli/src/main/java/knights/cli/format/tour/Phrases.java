package knights.cli.format.tour;

import knights.cli.option.Words;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/** How messages, verdicts and captions name things. */
public final class Phrases {
  /** More holes than this are counted, not named. */
  private static final int NAMED_HOLES = 4;

  private Phrases() {}

  /** Returns "8x8", "the 5x6 torus" or "5x5 without c3". */
  static String board(Board board) {
    String size = Words.size(board);
    String name =
        board.shape() == Shape.PLAIN ? size : "the " + size + " " + Words.spell(board.shape());
    int holes = board.holes().size();
    if (holes > NAMED_HOLES) {
      return name + " with " + holes + " holes";
    }
    return holes == 0 ? name : name + " without " + Words.holes(board);
  }

  /** Returns "knight's" or "3,4 leaper's". */
  static String owner(Piece piece) {
    String name = piece.toString();
    return name + (Character.isDigit(name.charAt(0)) ? " leaper's" : "'s");
  }

  /** Returns "closed knight's tour of 8x8" or "king's tour of 3x3 from a3 (0,0)". */
  public static String question(Question question) {
    String kind =
        switch (question.kind()) {
          case CYCLES -> "closed ";
          case PATHS -> "";
          case UNCLOSABLE -> "unclosable ";
        };
    return kind
        + owner(question.piece())
        + " tour of "
        + board(question.board())
        + (question.from().isPresent()
            ? " from " + square(question.from().get(), question.board())
            : "")
        + (question.to().isPresent() ? " to " + square(question.to().get(), question.board()) : "");
  }

  private static String square(Square square, Board board) {
    return Words.chessName(square, board.rows()) + " (" + square + ")";
  }

  /** Returns "1 tour" or "16 tours". */
  public static String tours(long count) {
    return count + (count == 1 ? " tour" : " tours");
  }
}
