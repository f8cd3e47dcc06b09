package knights.engine.board;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** An immutable rectangle of squares, perhaps with holes and with joined edges. */
public final class Board {
  private static final int MAX_OFFSETS = 1_000_000;

  private final int rows;
  private final int cols;
  private final Shape shape;
  private final SortedSet<Square> holes;

  private Board(int rows, int cols, Shape shape, SortedSet<Square> holes) {
    this.rows = rows;
    this.cols = cols;
    this.shape = shape;
    this.holes = holes;
  }

  /**
   * Returns a plain board without holes.
   *
   * @throws IllegalArgumentException if a side is below 1
   */
  public static Board of(int rows, int cols) {
    if (rows < 1 || cols < 1) {
      throw new BadInputException(
          "a board needs at least 1 row and 1 column, not " + rows + "x" + cols);
    }
    return new Board(rows, cols, Shape.PLAIN, Collections.emptySortedSet());
  }

  /** Returns this board in another shape. */
  public Board withShape(Shape shape) {
    return new Board(rows, cols, shape, holes);
  }

  /**
   * Returns this board with these squares taken out as well.
   *
   * @throws IllegalArgumentException if one is off the board, or no square would be left
   */
  public Board withHoles(Collection<Square> more) {
    SortedSet<Square> all = new TreeSet<>(holes);
    for (Square hole : more) {
      requireInside("hole", hole);
      all.add(hole);
    }
    if (all.size() == (long) rows * cols) {
      throw new BadInputException("every square is a hole; a board needs at least 1 square");
    }
    return new Board(rows, cols, shape, Collections.unmodifiableSortedSet(all));
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the number of columns. */
  public int cols() {
    return cols;
  }

  /** Returns which edges are joined. */
  public Shape shape() {
    return shape;
  }

  /** Returns the holes in reading order. */
  public SortedSet<Square> holes() {
    return holes;
  }

  /** Returns the number of squares, holes not counted. */
  public long squareCount() {
    return (long) rows * cols - holes.size();
  }

  /** Returns whether the square is on the board and not a hole. */
  public boolean has(Square square) {
    return isInside(square) && !holes.contains(square);
  }

  /**
   * Returns the squares one move of a piece from a square. Two leaps that land on one square are
   * one move, and a leap onto the square itself is none.
   */
  public List<Square> neighbours(Square from, Piece piece) {
    Set<Square> found = new LinkedHashSet<>();
    for (Square offset : offsets(piece)) {
      Square landing = landing(from, offset);
      if (has(landing) && !landing.equals(from)) {
        found.add(landing);
      }
    }
    return new ArrayList<>(found);
  }

  /** Returns where an offset leads, over any joined edges: perhaps to a hole, or off the board. */
  public Square landing(Square from, Square offset) {
    long row = (long) from.row() + offset.row();
    long col = (long) from.col() + offset.col();
    if (shape.isTwisted() && Math.floorDiv(col, cols) % 2 != 0) {
      row = rows - 1 - row;
    }
    return new Square(
        shape.joinsTopAndBottom() ? Math.floorMod(row, rows) : (int) row,
        shape.joinsSides() ? Math.floorMod(col, cols) : (int) col);
  }

  /**
   * Returns the offsets of all a piece's moves here: its leaps, and then a rider's repeated ones,
   * until they leave the board or come full circle.
   *
   * @throws IllegalArgumentException if there are over a million
   */
  public List<Square> offsets(Piece piece) {
    if (!piece.isRider()) {
      return piece.offsets();
    }
    List<Square> offsets = new ArrayList<>(piece.offsets());
    long circle = shape.isTwisted() ? 2L * cols : cols;
    for (Square ride : piece.rides()) {
      for (int times = 2; ; times++) {
        Square offset = new Square(times * ride.row(), times * ride.col());
        if ((!shape.joinsTopAndBottom() && Math.abs(offset.row()) >= rows)
            || (!shape.joinsSides() && Math.abs(offset.col()) >= cols)
            || (offset.row() % rows == 0 && offset.col() % circle == 0)) {
          break;
        }
        if (offsets.size() == MAX_OFFSETS) {
          throw new BadInputException(
              "a " + piece + " has too many moves on " + rows + "x" + cols + ": over a million");
        }
        offsets.add(offset);
      }
    }
    return offsets;
  }

  private boolean isInside(Square square) {
    return square.row() >= 0 && square.row() < rows && square.col() >= 0 && square.col() < cols;
  }

  void requireInside(String role, Square square) {
    if (!isInside(square)) {
      String allowed = "rows are 0 to " + (rows - 1) + ", columns 0 to " + (cols - 1);
      throw new BadInputException(
          role + " " + square + " is off the " + rows + "x" + cols + " board: " + allowed);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that
        && rows == that.rows
        && cols == that.cols
        && shape == that.shape
        && holes.equals(that.holes);
  }

  @Override
  public int hashCode() {
    return ((rows * 65_599 + cols) * 31 + shape.hashCode()) * 31 + holes.hashCode();
  }

  @Override
  public String toString() {
    return rows + "x" + cols + " " + shape + (holes.isEmpty() ? "" : " without " + holes);
  }
}
