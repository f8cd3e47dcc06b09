package knights.engine.internal.graph;

import knights.engine.board.Board;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/**
 * The eight rotations and reflections of a rectangle. Every piece moves alike in all directions, so
 * each carries tours to tours.
 */
public enum Motion {
  IDENTITY(false, false, false),
  FLIP_COLS(false, true, false),
  FLIP_ROWS(true, false, false),
  HALF_TURN(true, true, false),
  TRANSPOSE(false, false, true),
  ANTI_TRANSPOSE(true, true, true),
  QUARTER_TURN(true, false, true),
  QUARTER_TURN_BACK(false, true, true);

  private final boolean flipsRows;
  private final boolean flipsCols;
  private final boolean transposes;

  Motion(boolean flipsRows, boolean flipsCols, boolean transposes) {
    this.flipsRows = flipsRows;
    this.flipsCols = flipsCols;
    this.transposes = transposes;
  }

  /** Returns whether rows become columns. */
  public boolean transposes() {
    return transposes;
  }

  /** Returns whether it leaves a board of this shape with the same edges joined. */
  public boolean keeps(Shape shape) {
    return !transposes || shape.survivesTransposing();
  }

  /** Returns whether it maps a board onto itself, with its joined edges and its holes. */
  public boolean keeps(Board board) {
    if (!keeps(board.shape()) || (transposes && board.rows() != board.cols())) {
      return false;
    }
    for (Square hole : board.holes()) {
      if (board.has(apply(hole, board))) {
        return false;
      }
    }
    return true;
  }

  /** Returns where a square of a board goes. */
  public Square apply(Square square, Board board) {
    int down = flipsRows ? board.rows() - 1 - square.row() : square.row();
    int across = flipsCols ? board.cols() - 1 - square.col() : square.col();
    return transposes ? new Square(across, down) : new Square(down, across);
  }
}
