package knights.engine.internal.tour;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/** Checks tours by the rules alone. It shares nothing, not even the graph, with what finds them. */
public final class Checker {
  /** What can be wrong with a sequence of squares. */
  public enum Flaw {
    HOLE,
    REPEAT,
    ILLEGAL_MOVE,
    MISSED
  }

  /**
   * The first thing that is wrong.
   *
   * @param step the step at fault, from 0; for a missed square, the number of steps
   * @param square where that step lands, or the first square that is missed
   */
  public record Fault(Flaw flaw, int step, Square square) {}

  private final Board board;
  private final int[] down;
  private final int[] right;
  private final BitSet holes = new BitSet();

  /** Prepares for the tours of one board and piece. */
  public Checker(Board board, Piece piece) {
    this.board = board;
    List<Square> offsets = piece.offsets();
    down = new int[offsets.size()];
    right = new int[offsets.size()];
    for (int i = 0; i < down.length; i++) {
      down[i] = rowShift(offsets.get(i).row());
      right[i] = colShift(offsets.get(i).col());
    }
    for (Square hole : board.holes()) {
      holes.set(hole.row() * board.cols() + hole.col());
    }
  }

  /** Returns why a sequence of this board's cells is not a tour, if it is not. */
  public Optional<Fault> fault(Tour tour) {
    BitSet used = (BitSet) holes.clone();
    for (int step = 0; step < tour.length(); step++) {
      int cell = tour.cell(step);
      if (used.get(cell)) {
        Flaw flaw = holes.get(cell) ? Flaw.HOLE : Flaw.REPEAT;
        return Optional.of(new Fault(flaw, step, tour.square(step)));
      }
      if (step > 0 && !isMove(tour, step - 1, step)) {
        return Optional.of(new Fault(Flaw.ILLEGAL_MOVE, step, tour.square(step)));
      }
      used.set(cell);
    }
    if (tour.length() < board.squareCount()) {
      int cell = used.nextClearBit(0);
      Square missed = new Square(cell / board.cols(), cell % board.cols());
      return Optional.of(new Fault(Flaw.MISSED, tour.length(), missed));
    }
    return Optional.empty();
  }

  /** Returns whether one more move makes a tour into a cycle. */
  public boolean closes(Tour tour) {
    return tour.length() >= 3 && isMove(tour, tour.length() - 1, 0);
  }

  /** Returns whether a sequence is one of the tours that a question about this board asks for. */
  public boolean answers(Question question, Tour tour) {
    if (fault(tour).isPresent()) {
      return false;
    }
    Square first = tour.square(0);
    Square last = tour.square(tour.length() - 1);
    return (question.kind() == Kind.PATHS || closes(tour) == (question.kind() == Kind.CYCLES))
        && question.from().orElse(first).equals(first)
        && question.to().orElse(last).equals(last);
  }

  private boolean isMove(Tour tour, int from, int to) {
    int rows = rowShift(tour.row(to) - tour.row(from));
    int cols = colShift(tour.col(to) - tour.col(from));
    for (int i = 0; i < down.length; i++) {
      if (down[i] == rows && right[i] == cols) {
        return true;
      }
    }
    return false;
  }

  private int rowShift(int rows) {
    return board.shape() == Shape.TORUS ? Math.floorMod(rows, board.rows()) : rows;
  }

  private int colShift(int cols) {
    return board.shape() == Shape.PLAIN ? cols : Math.floorMod(cols, board.cols());
  }
}
