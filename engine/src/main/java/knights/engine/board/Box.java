package knights.engine.board;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The geometry of a board with three sides or more. Its cells are numbered from 0, layer by layer
 * and in reading order within a layer, so the last side changes slowest.
 */
final class Box {
  private static final int MAX_SIDES = 24;
  private static final int MAX_CELLS = 1 << MAX_SIDES;

  private final int[] sides;

  /** How far apart the numbers of two cells are that lie side by side along each axis. */
  private final int[] strides;

  private final int cells;

  Box(List<Integer> lengths) {
    sides = new int[lengths.size()];
    strides = new int[sides.length];
    long product = 1;
    for (int at = 0; at < sides.length; at++) {
      int axis = at < 2 ? 1 - at : at;
      sides[axis] = lengths.get(axis);
      strides[axis] = (int) product;
      product *= sides[axis];
      if (sides[axis] < 1) {
        throw new BadInputException("each side of a box is at least 1, not " + sides[axis]);
      } else if (product > MAX_CELLS || sides.length > MAX_SIDES) {
        throw new BadInputException(
            "a box has at most " + MAX_SIDES + " sides and " + MAX_CELLS + " squares");
      }
    }
    cells = (int) product;
  }

  int cells() {
    return cells;
  }

  int cell(int[] coordinates) {
    int cell = 0;
    for (int axis = 0; axis < sides.length; axis++) {
      cell += coordinates[axis] * strides[axis];
    }
    return cell;
  }

  int[] coordinates(int cell) {
    int[] coordinates = new int[sides.length];
    for (int axis = 0; axis < sides.length; axis++) {
      coordinates[axis] = cell / strides[axis] % sides[axis];
    }
    return coordinates;
  }

  /** Returns the cells one move from a cell. The only rider in a box is the rook. */
  SortedSet<Integer> neighbours(int cell, Piece piece) {
    int[] at = coordinates(cell);
    SortedSet<Integer> found = new TreeSet<>();
    for (int one = 0; one < sides.length; one++) {
      for (int other = one + 1; other < sides.length; other++) {
        for (Square leap : piece.offsets()) {
          if (spans(one, at[one] + leap.row()) && spans(other, at[other] + leap.col())) {
            found.add(cell + leap.row() * strides[one] + leap.col() * strides[other]);
          }
        }
      }
      for (int place = 0; piece.isRider() && place < sides[one]; place++) {
        found.add(cell + (place - at[one]) * strides[one]);
      }
    }
    if (piece.movesLikeKing()) {
      addTouching(found, cell, at, 0);
    }
    found.remove(cell);
    return found;
  }

  /** Adds the cells that are at most one step from this one along each axis from this one on. */
  private void addTouching(SortedSet<Integer> found, int cell, int[] at, int axis) {
    if (axis == sides.length) {
      found.add(cell);
      return;
    }
    for (int step = -1; step <= 1; step++) {
      if (spans(axis, at[axis] + step)) {
        addTouching(found, cell + step * strides[axis], at, axis + 1);
      }
    }
  }

  private boolean spans(int axis, int place) {
    return place >= 0 && place < sides[axis];
  }

  /** Returns a bound on the moves from one cell. */
  long mostMoves(Piece piece) {
    long leaps = (long) piece.offsets().size() * sides.length * (sides.length - 1) / 2;
    long lines = 0;
    long touching = 1;
    for (int side : sides) {
      lines += side;
      touching *= Math.min(3, side);
    }
    return leaps + (piece.isRider() ? lines : 0) + (piece.movesLikeKing() ? touching : 0);
  }
}
