package knights.engine.tour;

import java.util.AbstractList;
import java.util.RandomAccess;
import knights.engine.board.Board;
import knights.engine.board.Square;
import knights.engine.internal.graph.Digraph;
import knights.engine.internal.graph.Graph;

/** An unmodifiable list of a board's squares, at four bytes a step. */
final class Tour extends AbstractList<Square> implements RandomAccess {
  private final int cols;
  private final int[] cells;

  /** Takes over an array of cells, each {@code row * cols + col}. */
  Tour(Board board, int[] cells) {
    this(board.cols(), cells);
  }

  private Tour(int cols, int[] cells) {
    this.cols = cols;
    this.cells = cells;
  }

  /**
   * Returns the squares of some vertices of a question's graph. Its links are no squares. A tour of
   * a directed graph is turned to follow its arcs.
   */
  static Tour along(Board board, Graph graph, int[] vertices) {
    int[] cells = new int[graph.squares()];
    int step = 0;
    for (int vertex : vertices) {
      if (vertex < graph.squares()) {
        cells[step++] = graph.place(vertex).row() * board.cols() + graph.place(vertex).col();
      }
    }
    Tour tour = new Tour(board, cells);
    Digraph digraph = graph.digraph();
    if (digraph == null || cells.length == 1) {
      return tour;
    }
    int first = 0;
    while (vertices[first] >= graph.squares()) {
      first++;
    }
    if (digraph.isExit(vertices[first + 1])) {
      return tour;
    }
    // Only a cycle begins on a square and not on a link, and it keeps that start.
    return first == 0 ? tour.backwards().from(tour.get(0)) : tour.backwards();
  }

  @Override
  public int size() {
    return cells.length;
  }

  @Override
  public Square get(int step) {
    return new Square(row(step), col(step));
  }

  int row(int step) {
    return cells[step] / cols;
  }

  int col(int step) {
    return cells[step] % cols;
  }

  /** Returns this cycle, begun on one of its squares. */
  Tour from(Square start) {
    int shift = indexOf(start);
    int[] turned = new int[cells.length];
    System.arraycopy(cells, shift, turned, 0, cells.length - shift);
    System.arraycopy(cells, 0, turned, cells.length - shift, shift);
    return new Tour(cols, turned);
  }

  Tour backwards() {
    int[] reversed = new int[cells.length];
    for (int step = 0; step < cells.length; step++) {
      reversed[step] = cells[cells.length - 1 - step];
    }
    return new Tour(cols, reversed);
  }
}
