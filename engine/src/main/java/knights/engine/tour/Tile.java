package knights.engine.tour;

import java.util.ArrayList;
import java.util.List;
import knights.engine.board.Board;
import knights.engine.board.Square;

/**
 * A small rectangle within a board, or one half of it.
 *
 * <p>On a board four squares wide, a knight's path first covers the outer squares of one colour
 * with the inner squares of the other, and then the rest. These are the two halves.
 */
record Tile(int top, int left, int rows, int cols, Role part) {
  enum Role {
    WHOLE,
    EVEN_HALF,
    ODD_HALF
  }

  /** The least side of a tile on a wide board: 5x6 and 6x6 are the first with closed tours. */
  private static final int WIDE_STEP = 6;

  /**
   * Cuts a board whose sides are 3 or more into tiles. The first holds the start, and each of the
   * others shares a side with an earlier one. All but the first have an even number of squares.
   */
  static List<Tile> cover(Board board, Square start) {
    int width = Math.min(board.rows(), board.cols());
    List<Span> down = Span.cut(board.rows(), start.row(), width);
    List<Span> across = Span.cut(board.cols(), start.col(), width);
    List<Tile> tiles = new ArrayList<>();
    for (Span rows : down) {
      for (Span cols : across) {
        if (width == 4 && !tiles.isEmpty()) {
          tiles.add(new Tile(rows.start, cols.start, rows.length, cols.length, Role.EVEN_HALF));
          tiles.add(new Tile(rows.start, cols.start, rows.length, cols.length, Role.ODD_HALF));
        } else {
          tiles.add(new Tile(rows.start, cols.start, rows.length, cols.length, Role.WHOLE));
        }
      }
    }
    return tiles;
  }

  /** Returns whether the tile has a square, given from the tile's own top left corner. */
  boolean has(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) {
      return false;
    }
    if (part == Role.WHOLE) {
      return true;
    }
    int line = rows == 4 ? row : col;
    int inner = line == 1 || line == 2 ? 1 : 0;
    return ((row + col + inner) % 2 == 0) == (part == Role.EVEN_HALF);
  }

  /** Returns the tile as a board of its own. */
  Board board() {
    List<Square> holes = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        if (!has(row, col)) {
          holes.add(new Square(row, col));
        }
      }
    }
    return Board.of(rows, cols).withHoles(holes);
  }

  /** A run of rows or of columns. */
  private record Span(int start, int length) {
    /** Cuts a side: first the span that holds a place, then the others, outwards from it. */
    static List<Span> cut(int side, int place, int width) {
      // A path can be led through 3x4, and through each half of 4x3; nothing shorter will do.
      int step = width == 3 ? 4 : width == 4 ? 3 : WIDE_STEP;
      Span first = width < 5 ? stripSeed(side, place, step, width) : wideSeed(side, place);
      List<Span> spans = new ArrayList<>();
      spans.add(first);
      int end = first.start + first.length;
      while (end < side) {
        int length = side - end < 2 * step ? side - end : step;
        spans.add(new Span(end, length));
        end += length;
      }
      int start = first.start;
      while (start > 0) {
        int length = start < 2 * step ? start : step;
        start -= length;
        spans.add(new Span(start, length));
      }
      return spans;
    }

    /**
     * Leaves whole steps on both sides. From 3x9 and 4x6 on, a strip has a path from every square
     * that the long strip has one from. The place is kept off the cuts, so that the path's start is
     * not on a corner that the next tile needs.
     */
    private static Span stripSeed(int side, int place, int step, int width) {
      int least = width == 3 ? 9 : 7;
      int length = side < least ? side : least + (side - least) % step;
      return new Span(Math.min(Math.max(0, place - 2) / step * step, side - length), length);
    }

    /** Leaves nothing, or an even run of six or more, on both sides; so colours are kept too. */
    private static Span wideSeed(int side, int place) {
      for (int length = WIDE_STEP + side % 2; length < side; length += 2) {
        for (int start = place - place % 2; start >= 0 && start + length > place; start -= 2) {
          int rest = side - start - length;
          if ((start == 0 || start >= WIDE_STEP) && (rest == 0 || rest >= WIDE_STEP)) {
            return new Span(start, length);
          }
        }
      }
      return new Span(0, side);
    }
  }
}
