package knights.cli.tour;

import knights.cli.question.QuestionText;
import knights.cli.question.Words;
import knights.engine.board.Board;
import knights.engine.board.Question;
import knights.engine.board.Shape;

/** How messages, verdicts and captions name tours. */
public final class Phrases {
  /** More holes than this are counted, not named. */
  private static final int NAMED_HOLES = 4;

  private Phrases() {}

  /**
   * Returns "knight's tour of 5x5 without c3", "king's tour of the 5x6 torus" or "tour of g.gr".
   */
  static String tour(Question question) {
    if (question.graph().isPresent()) {
      return "tour of " + printable(question.graph().get().name());
    }
    Board board = question.board();
    String size = Words.size(board);
    return (QuestionText.mover(question.piece()) + "'s tour of ")
        + (board.shape() == Shape.PLAIN
            ? size
            : "the " + size + " " + QuestionText.shape(board.shape()))
        + QuestionText.holes(board, NAMED_HOLES);
  }

  /** Returns "closed knight's tour of 8x8" or "king's tour of 3x3 from a3 (0,0)". */
  public static String question(Question question) {
    String kind =
        switch (question.kind()) {
          case CYCLES -> "closed ";
          case PATHS -> "";
          case UNCLOSABLE -> "unclosable ";
        };
    return kind + tour(question) + QuestionText.terms(question);
  }

  /** Returns "a knight's move", "an edge" or "an arc". */
  static String move(Question question) {
    return question.graph().isPresent()
        ? (question.isDirected() ? "an arc" : "an edge")
        : "a " + QuestionText.mover(question.piece()) + "'s move";
  }

  /** Returns a vertex's name as one cell of a line: in quotes, unless it is a plain word. */
  static String vertex(String name) {
    boolean plain = name.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '_');
    return plain && !name.isEmpty() ? name : '"' + printable(name).replace("\"", "\"\"") + '"';
  }

  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", "?");
  }
}
