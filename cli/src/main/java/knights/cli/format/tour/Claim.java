package knights.cli.format.tour;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import knights.cli.text.Line;
import knights.engine.board.Square;
import knights.engine.tour.Tours;

/** What a file offers as one tour: squares with step numbers, in the order of writing. */
public final class Claim {
  enum Form {
    GRID,
    PAIRS,
    /** Chess names. The height of the board is not known yet, so a row is minus its rank. */
    NAMES
  }

  final Form form;
  final Line start;
  final IntArrayList steps = new IntArrayList();
  final IntArrayList rows = new IntArrayList();
  final IntArrayList cols = new IntArrayList();

  /** The cells of a grid that have no number. */
  final List<Square> holes = new ArrayList<>();

  Claim(Form form, Line start) {
    this.form = form;
    this.start = start;
  }

  int size() {
    return steps.size();
  }

  void add(int step, int row, int col) {
    requireRoom(size(), start);
    steps.add(step);
    rows.add(row);
    cols.add(col);
  }

  /** Refuses one more square for a tour that begins on a line and has this many already. */
  static void requireRoom(int squares, Line start) {
    if (squares >= Tours.MAX_SQUARES) {
      throw start.error("this tour is longer than the limit of " + Tours.MAX_SQUARES + " squares");
    }
  }
}
