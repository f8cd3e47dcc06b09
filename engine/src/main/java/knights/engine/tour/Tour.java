package knights.engine.tour;

import java.util.AbstractList;
import java.util.RandomAccess;
import knights.engine.board.Board;
import knights.engine.board.Square;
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

  static Tour along(Board board, Graph graph, int[] vertices) {
    int[] cells = new int[vertices.length];
    for (int step = 0; step < cells.length; step++) {
      Square place = graph.place(vertices[step]);
      cells[step] = place.row() * board.cols() + place.col();
    }
    return new Tour(board, cells);
  }

  @Override
  public int size() {
    return cells.length;
  }

  @Override
  public Square get(int step) {
    return new Square(cells[step] / cols, cells[step] % cols);
  }

  Tour backwards() {
    int[] reversed = new int[cells.length];
    for (int step = 0; step < cells.length; step++) {
      reversed[step] = cells[cells.length - 1 - step];
    }
    return new Tour(cols, reversed);
  }
}
