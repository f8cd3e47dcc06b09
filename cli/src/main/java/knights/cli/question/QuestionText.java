package knights.cli.question;

import java.util.Optional;
import java.util.SortedSet;
import knights.cli.terminal.Spelling;
import knights.engine.board.Board;
import knights.engine.board.Move;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.board.Symmetry;

/** Says a question in words. */
public final class QuestionText {
  private static final int MAX_HOLES_NAMED = 8;

  private QuestionText() {}

  /** Returns, for example, "Closed tours (cycles) of a knight on the 8x8 board". */
  public static String title(Question question) {
    String tours =
        switch (question.kind()) {
          case CYCLES -> "Closed tours (cycles)";
          case PATHS -> "All tours (paths, closable or not)";
          case UNCLOSABLE -> "Tours that cannot close (unclosable paths)";
        };
    if (question.graph().isPresent()) {
      String noun = question.isDirected() ? " of the directed graph " : " of the graph ";
      return tours + noun + question.graph().get().name() + terms(question);
    }
    Board board = question.board();
    String noun = board.isBox() ? "box" : shape(board.shape());
    String place = Words.size(board) + " " + noun + holes(board, MAX_HOLES_NAMED);
    return tours + " of a " + mover(question.piece()) + " on the " + place + terms(question);
  }

  /** Returns "8x8", or a graph's name. */
  public static String subject(Question question) {
    return question.graph().isPresent()
        ? question.graph().get().name()
        : Words.size(question.board());
  }

  /** Returns what a board of a shape is called. */
  public static String shape(Shape shape) {
    return switch (shape) {
      case PLAIN -> "board";
      case MOEBIUS -> "M\u00f6bius strip";
      case KLEIN -> "Klein bottle";
      default -> Spelling.spell(shape);
    };
  }

  /** Returns "knight" or "3,4 leaper". */
  public static String mover(Piece piece) {
    String name = piece.toString();
    return Character.isDigit(name.charAt(0)) ? name + " leaper" : name;
  }

  /** Returns " without a1 h8", or " with 9 holes" if they are too many to name, or nothing. */
  public static String holes(Board board, int mostNamed) {
    int holes = board.holes().size();
    if (holes > mostNamed) {
      return " with " + holes + " holes";
    }
    return holes == 0 ? "" : " without " + Words.holes(board);
  }

  /** Returns what follows the board, such as " from a3 (0,0) using a3-b1", or nothing. */
  public static String terms(Question question) {
    Symmetry symmetry = question.symmetry().orElse(null);
    String symmetric =
        symmetry == Symmetry.CLASSES
            ? ", up to rotation and reflection"
            : ", with " + symmetry + " symmetry";
    return end(" from ", question.from(), question)
        + end(" to ", question.to(), question)
        + moves(" using ", question.using(), question)
        + moves(" avoiding ", question.avoiding(), question)
        + (symmetry == null ? "" : symmetric)
        + (question.part().isEmpty() ? "" : ", part " + question.part().get());
  }

  /** Returns a square's name, or a vertex's own. */
  public static String name(Square square, Question question) {
    return question.graph().isPresent()
        ? question.name(square)
        : Words.name(square, question.board());
  }

  private static String end(String word, Optional<Square> end, Question question) {
    if (end.isEmpty()) {
      return "";
    }
    String place = question.isFlat() ? " (" + end.get() + ")" : "";
    return word + name(end.get(), question) + place;
  }

  private static String moves(String word, SortedSet<Move> moves, Question question) {
    return moves.isEmpty() ? "" : word + Words.moves(question, moves);
  }
}
