package knights.engine.tour;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.board.Symmetry;
import knights.engine.internal.graph.Motion;
import knights.engine.internal.symmetry.SymmetricTours;

/** Checks tours by the rules alone, and not on the graph that searches and counts use. */
public final class TourChecker {
  /** What can be wrong with a list of squares. Later releases may add flaws. */
  public enum Flaw {
    /** A step lands off the board. */
    OFF_BOARD,
    /** A step lands on a hole. */
    HOLE,
    /** A step lands where an earlier one did. */
    REPEAT,
    /** No move leads to a step from the one before it. */
    ILLEGAL_MOVE,
    /** No step lands on a square. */
    MISSED_SQUARE,
    /** The first step is not on the question's start. */
    WRONG_START,
    /** The last step is not on the question's end. */
    WRONG_END,
    /** The question is about cycles, and no move leads back to the start. */
    OPEN,
    /** The question is about unclosable paths, and a move leads back to the start. */
    CLOSABLE,
    /** The move to a step is one that the question avoids. */
    AVOIDED_MOVE,
    /** The tour lacks a move that the question uses. */
    MISSED_MOVE,
    /** The question's symmetry takes the move to a step to one that the tour does not make. */
    ASYMMETRIC
  }

  /**
   * The first thing that is wrong.
   *
   * @param step the step at fault, from 0; the number of steps if the fault lies after the last
   * @param squares the square at fault, or the two of the move at fault
   */
  public record Fault(Flaw flaw, int step, List<Square> squares) {}

  private final Question question;
  private final Board board;
  private final Square[] leaps;
  private final BitSet holes = new BitSet();

  /**
   * Prepares to check the tours that a question asks for.
   *
   * @throws IllegalArgumentException if its board has more than {@link Tours#MAX_SQUARES}
   */
  public TourChecker(Question question) {
    requireAboutTours(question);
    this.question = question;
    board = question.board();
    if ((long) board.rows() * board.cols() > Tours.MAX_SQUARES) {
      throw new BadInputException(
          "the board of this tour is "
              + (board.rows() + "x" + board.cols())
              + ("; the limit is " + Tours.MAX_SQUARES + " squares"));
    }
    List<Square> offsets = question.isFlat() ? question.piece().offsets() : List.of();
    leaps = offsets.toArray(new Square[0]);
    for (Square hole : board.holes()) {
      holes.set(cell(hole));
    }
  }

  static void requireAboutTours(Question question) {
    if (question.part().isPresent()) {
      throw new BadInputException("a part of a count has no tours of its own");
    } else if (question.symmetry().orElse(null) == Symmetry.CLASSES) {
      throw new BadInputException(
          "symmetry classes is for counts; for tours, name one symmetry, such as half-turn");
    }
  }

  /** Returns why these squares are no such tour, if they are none. A cycle names each just once. */
  public Optional<Fault> fault(List<Square> tour) {
    BitSet used = (BitSet) holes.clone();
    int step = 0;
    Square previous = new Square(0, 0);
    for (Square square : tour) {
      int cell = cell(square);
      if (Math.min(square.row(), square.col()) < 0
          || square.row() >= board.rows()
          || square.col() >= board.cols()) {
        return found(Flaw.OFF_BOARD, step, square);
      } else if (used.get(cell)) {
        return found(holes.get(cell) ? Flaw.HOLE : Flaw.REPEAT, step, square);
      } else if (step > 0 && !isMove(previous, square)) {
        return found(Flaw.ILLEGAL_MOVE, step, previous, square);
      }
      used.set(cell);
      previous = square;
      step++;
    }
    if (step < board.squareCount()) {
      int cell = used.nextClearBit(0);
      return found(Flaw.MISSED_SQUARE, step, new Square(cell / board.cols(), cell % board.cols()));
    }
    Optional<Fault> fault = faultOfEnds(tour);
    return fault.isPresent() || question.isBasic() ? fault : faultOfMoves(tour);
  }

  /** Returns whether one more move makes a tour into a cycle. */
  public boolean closes(List<Square> tour) {
    return tour.size() >= question.shortestCycle()
        && isMove(tour.get(tour.size() - 1), tour.get(0));
  }

  private Optional<Fault> faultOfEnds(List<Square> tour) {
    Square first = tour.get(0);
    Square last = tour.get(tour.size() - 1);
    if (!question.from().orElse(first).equals(first)) {
      return found(Flaw.WRONG_START, 0, first);
    } else if (!question.to().orElse(last).equals(last)) {
      return found(Flaw.WRONG_END, tour.size() - 1, last);
    } else if (question.kind() != Kind.PATHS && closes(tour) != (question.kind() == Kind.CYCLES)) {
      return found(closes(tour) ? Flaw.CLOSABLE : Flaw.OPEN, tour.size(), last, first);
    }
    return Optional.empty();
  }

  private Optional<Fault> faultOfMoves(List<Square> tour) {
    Motion motion = question.symmetry().map(SymmetricTours::motion).orElse(Motion.IDENTITY);
    int[] steps = new int[board.rows() * board.cols()];
    for (int step = 0; step < tour.size(); step++) {
      steps[cell(tour.get(step))] = step;
    }
    Set<Move> made = new HashSet<>();
    int moves = tour.size() - (question.kind() == Kind.CYCLES ? 0 : 1);
    for (int step = 1; step <= moves; step++) {
      Square from = tour.get(step - 1);
      Square to = tour.get(step % tour.size());
      Move move = question.move(from, to);
      if (question.avoiding().contains(move)) {
        return found(Flaw.AVOIDED_MOVE, step, from, to);
      } else if (motion != Motion.IDENTITY && !makesImage(from, to, motion, steps)) {
        return found(Flaw.ASYMMETRIC, step, from, to);
      } else if (question.using().contains(move)) {
        made.add(move);
      }
    }
    for (Move move : question.using()) {
      if (!made.contains(move)) {
        return found(Flaw.MISSED_MOVE, tour.size(), move.first(), move.second());
      }
    }
    return Optional.empty();
  }

  /** Takes the step at which the tour is on each cell. */
  private boolean makesImage(Square from, Square to, Motion motion, int[] steps) {
    Square first = motion.apply(from, board);
    Square second = motion.apply(to, board);
    if (!board.has(first) || !board.has(second)) {
      return false;
    }
    int apart = Math.abs(steps[cell(first)] - steps[cell(second)]);
    return apart == 1 || (question.kind() == Kind.CYCLES && apart == board.squareCount() - 1);
  }

  private int cell(Square square) {
    return square.row() * board.cols() + square.col();
  }

  /** Most moves are leaps that cross no edge, and those are quick to tell. */
  private boolean isMove(Square from, Square to) {
    for (Square leap : leaps) {
      if (leap.row() == to.row() - from.row() && leap.col() == to.col() - from.col()) {
        return true;
      }
    }
    return question.neighbours(from).contains(to);
  }

  private static Optional<Fault> found(Flaw flaw, int step, Square... squares) {
    return Optional.of(new Fault(flaw, step, List.of(squares)));
  }
}
