package knights.cli.tour;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import knights.cli.text.Line;
import knights.engine.board.Board;
import knights.engine.board.Square;
import knights.engine.tour.Tours;
import org.jspecify.annotations.Nullable;

/** What a file offers as one tour: squares with step numbers, in the order of writing. */
public final class WrittenTour {
  /** The largest step, row or column that is read. */
  static final int MAX_NUMBER = 999_999_999;

  enum SquareNotation {
    GRID,
    PAIRS,
    /** Chess names. The height of the board is not known yet, so a row is minus its rank. */
    NAMES,
    /** The numbers of squares in reading order, or of a graph's vertices, as columns of row 0. */
    INDICES,
    /** Three coordinates or more, which {@link BoxTours} has made into squares of the box. */
    COORDINATES
  }

  final SquareNotation notation;
  final Line start;
  final IntArrayList steps = new IntArrayList();
  final IntArrayList rows = new IntArrayList();
  final IntArrayList cols = new IntArrayList();

  /** The cells of a grid that have no number. */
  final List<Square> holes = new ArrayList<>();

  /** If it is no tour as it was read, the refusal that names another reading; or else empty. */
  String doubt = "";

  /** The box that it is written for, whose squares are the columns of row 0. */
  @Nullable Board box;

  /** What its coordinates count from. */
  int origin;

  /** A fault that was found before its squares could be placed; or else empty. */
  String fault = "";

  WrittenTour(SquareNotation notation, Line start) {
    this.notation = notation;
    this.start = start;
  }

  int size() {
    return steps.size();
  }

  /** Adds the next square of a list. */
  void add(Square square) {
    add(size() + 1, square.row(), square.col());
  }

  void add(int step, int row, int col) {
    requireRoom(size(), start);
    steps.add(step);
    rows.add(row);
    cols.add(col);
  }

  /** A list of moves that each start where the last ended, a1-b3 b3-c5, is the tour a1 b3 c5. */
  WrittenTour joinMoves() {
    if (size() < 4 || size() % 2 == 1) {
      return this;
    }
    WrittenTour joined = new WrittenTour(notation, start);
    joined.add(square(0));
    for (int end = 1; end < size(); end += 2) {
      if (end + 1 < size() && !square(end).equals(square(end + 1))) {
        return this;
      }
      joined.add(square(end));
    }
    return joined;
  }

  Square square(int place) {
    return new Square(rows.getInt(place), cols.getInt(place));
  }

  /** Refuses one more square for a tour that begins on a line and has this many already. */
  static void requireRoom(long squares, Line start) {
    if (squares > Tours.MAX_SQUARES) {
      throw start.error("this tour is longer than the limit of " + Tours.MAX_SQUARES + " squares");
    }
  }
}
