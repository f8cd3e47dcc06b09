package knights.engine.internal.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.graph.Motion;
import org.jspecify.annotations.Nullable;

/**
 * Finds the questions that have one answer because they are one graph with the same ends and moves:
 * a board mirrored or transposed, paths reversed, and cycles from any square.
 */
final class Twins {
  private Twins() {}

  /**
   * Returns the same question for all twins. It has the fewest rows, then the earliest holes, ends
   * and moves; a lone end is its start. Checkpoints are filed under it, so that order must stay.
   */
  static Question first(Question question) {
    if (!question.isFlat()) {
      return question;
    }
    // An image keeps only the terms that it can move; a symmetry or a part is tied to the board.
    if (!question.isBasic()
        && !new Image(question, Motion.IDENTITY, null, null)
            .question()
            .equals(question.withoutEnds())) {
      return question;
    }
    Square from = question.kind() == Kind.CYCLES ? null : question.from().orElse(null);
    Square to = question.to().orElse(null);
    Image first = new Image(question, Motion.IDENTITY, from, to);
    for (Motion motion : Motion.values()) {
      if (motion.keeps(question.board().shape())) {
        first = first.orEarlier(new Image(question, motion, from, to));
        first = to == null ? first : first.orEarlier(new Image(question, motion, to, from));
      }
    }
    return first.question();
  }

  /** Returns a question about a plain board and a piece alone, with rows for columns. */
  static Question transposed(Question question) {
    Square from = question.from().orElse(null);
    return new Image(question, Motion.TRANSPOSE, from, question.to().orElse(null)).question();
  }

  /** A question after a motion. */
  private static final class Image {
    private final Question original;
    private final Motion motion;
    private final Board frame;
    private final List<Square> holes = new ArrayList<>();
    private final @Nullable Square from;
    private final @Nullable Square to;
    private final List<Move> using;
    private final List<Move> avoiding;

    Image(Question original, Motion motion, @Nullable Square from, @Nullable Square to) {
      this.original = original;
      this.motion = motion;
      Board board = original.board();
      int rows = motion.transposes() ? board.cols() : board.rows();
      int cols = motion.transposes() ? board.rows() : board.cols();
      frame = Board.of(rows, cols);
      for (Square hole : board.holes()) {
        holes.add(motion.apply(hole, board));
      }
      holes.sort(null);
      Square start = from == null ? to : from;
      this.from = start == null ? null : motion.apply(start, board);
      this.to = from == null || to == null ? null : motion.apply(to, board);
      using = moved(original.using());
      avoiding = moved(original.avoiding());
    }

    private List<Move> moved(Collection<Move> moves) {
      Board board = original.board();
      List<Move> images = new ArrayList<>();
      for (Move move : moves) {
        images.add(new Move(motion.apply(move.first(), board), motion.apply(move.second(), board)));
      }
      images.sort(null);
      return images;
    }

    Image orEarlier(Image other) {
      return Arrays.compare(other.squares(), squares()) < 0 ? other : this;
    }

    /** Twins have as many of each kind of square, so one list of them all orders them. */
    private Square[] squares() {
      List<@Nullable Square> all = new ArrayList<>();
      all.add(new Square(frame.rows(), frame.cols()));
      all.addAll(holes);
      all.add(from);
      all.add(to);
      for (List<Move> moves : List.of(using, avoiding)) {
        for (Move move : moves) {
          all.add(move.first());
          all.add(move.second());
        }
      }
      return all.toArray(new Square[0]);
    }

    Question question() {
      Board board = frame.withShape(original.board().shape()).withHoles(holes);
      Question free = Question.of(board, original.kind()).withPiece(original.piece());
      Question started = from == null ? free : free.withFrom(from);
      return (to == null ? started : started.withTo(to)).withUsing(using).withAvoiding(avoiding);
    }
  }
}
