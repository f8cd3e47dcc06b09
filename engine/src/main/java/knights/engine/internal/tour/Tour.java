package knights.engine.internal.tour;

import knights.engine.board.Board;
import knights.engine.board.Square;
import knights.engine.internal.graph.Graph;

/** A sequence of cells of a board, at four bytes a step. {@link Checker} says if it is a tour. */
public final class Tour {
  private final Board board;
  private final int[] cells;

  /** Takes over an array of cells, each {@code row * cols + col}. */
  public Tour(Board board, int[] cells) {
    this.board = board;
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

  /** Returns the board. */
  public Board board() {
    return board;
  }

  /** Returns the number of steps. */
  public int length() {
    return cells.length;
  }

  /** Returns {@code row * cols + col} of a step. Steps count from 0. */
  public int cell(int step) {
    return cells[step];
  }

  /** Returns the row of a step. */
  public int row(int step) {
    return cells[step] / board.cols();
  }

  /** Returns the column of a step. */
  public int col(int step) {
    return cells[step] % board.cols();
  }

  /** Returns the square of a step. */
  public Square square(int step) {
    return new Square(row(step), col(step));
  }

  Tour reversed() {
    int[] reversed = new int[cells.length];
    for (int step = 0; step < cells.length; step++) {
      reversed[step] = cells[cells.length - 1 - step];
    }
    return new Tour(board, reversed);
  }
}
