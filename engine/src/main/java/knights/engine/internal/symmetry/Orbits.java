package knights.engine.internal.symmetry;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import knights.engine.board.Board;
import knights.engine.board.Square;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.graph.Motion;

/**
 * A board's squares in the sets of one, two or four that a motion carries round. Each orbit has a
 * <em>base</em> square, and every square is its base moved so many <em>turns</em>. The bases fill
 * the first half of the long side, so that their places suggest a narrow order.
 */
final class Orbits {
  final Graph graph;
  private final int[] image;
  private final int[] orbit;
  private final int[] turns;
  private final IntArrayList bases = new IntArrayList();
  private int period = 1;

  /** The motion must keep the board. */
  Orbits(Graph graph, Board board, Motion motion) {
    this.graph = graph;
    image = new int[graph.size()];
    orbit = new int[graph.size()];
    turns = new int[graph.size()];
    Arrays.setAll(image, vertex -> graph.vertexAt(motion.apply(graph.place(vertex), board)));
    for (int base = 0; base < graph.size(); base++) {
      if (isFirst(base, board.cols() > board.rows())) {
        int size = 0;
        for (int vertex = base; size == 0 || vertex != base; vertex = image[vertex]) {
          orbit[vertex] = bases.size();
          turns[vertex] = size++;
        }
        bases.add(base);
        period = Math.max(period, size);
      }
    }
  }

  private boolean isFirst(int vertex, boolean byColumns) {
    Square place = graph.place(vertex);
    for (int other = image[vertex]; other != vertex; other = image[other]) {
      int further = byColumns ? graph.place(other).col() - place.col() : 0;
      if (further < 0 || (further == 0 && other < vertex)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the number of orbits, which are numbered in the reading order of their bases. */
  int count() {
    return bases.size();
  }

  /** Returns how many turns bring every square back: 1, 2 or 4. */
  int period() {
    return period;
  }

  int base(int orbit) {
    return bases.getInt(orbit);
  }

  int of(int vertex) {
    return orbit[vertex];
  }

  int turns(int vertex) {
    return turns[vertex];
  }

  int image(int vertex) {
    return image[vertex];
  }

  /** Returns the orbits that are one square, which the motion leaves in place. */
  IntArrayList fixed() {
    IntArrayList fixed = new IntArrayList();
    for (int number = 0; number < count(); number++) {
      if (image[base(number)] == base(number)) {
        fixed.add(number);
      }
    }
    return fixed;
  }

  /**
   * Returns the squares of an orbit that are one move from a square, but not two that are images of
   * each other seen from a fixed square: those moves are one edge of the quotient.
   */
  IntArrayList landings(int from, int target) {
    IntArrayList found = new IntArrayList(2);
    for (int next : graph.neighbours(from)) {
      if (orbit[next] == target && (image[from] != from || turns[next] == 0)) {
        found.add(next);
      }
    }
    return found;
  }
}
