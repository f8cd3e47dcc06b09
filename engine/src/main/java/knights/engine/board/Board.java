package knights.engine.board;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of squares, perhaps with holes and with joined edges; or a box of three
 * sides or more, perhaps with holes.
 *
 * <p>The squares of a box all lie in row 0, layer by layer, as the vertices of a graph do. {@link
 * #square} and {@link #coordinates} go from one to the other.
 */
public final class Board {
  private static final int MAX_OFFSETS = 1_000_000;

  private final List<Integer> sides;
  private final @Nullable Box box;
  private final int rows;
  private final int cols;
  private final Shape shape;
  private final SortedSet<Square> holes;

  private Board(List<Integer> sides, Shape shape, SortedSet<Square> holes) {
    this.sides = sides;
    box = sides.size() > 2 ? new Box(sides) : null;
    rows = box == null ? sides.get(0) : 1;
    cols = box == null ? sides.get(1) : box.cells();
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
    return new Board(List.of(rows, cols), Shape.PLAIN, Collections.emptySortedSet());
  }

  /**
   * Returns a plain board without holes: its rows, its columns, and for a box the further sides.
   *
   * @throws IllegalArgumentException if a side is below 1, or a box has over 2^24 squares
   */
  public static Board of(List<Integer> sides) {
    if (sides.size() < 2) {
      throw new BadInputException("a board needs at least 2 sides, not " + sides.size());
    }
    return sides.size() == 2
        ? of(sides.get(0), sides.get(1))
        : new Board(List.copyOf(sides), Shape.PLAIN, Collections.emptySortedSet());
  }

  /**
   * Returns this board in another shape.
   *
   * @throws IllegalArgumentException if that would join the edges of a box
   */
  public Board withShape(Shape shape) {
    if (box != null && shape != Shape.PLAIN) {
      throw new BadInputException("joined edges are not supported with a box: its shape is plain");
    }
    return new Board(sides, shape, holes);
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
    return new Board(sides, shape, Collections.unmodifiableSortedSet(all));
  }

  /** Returns the numbers of rows and of columns, and then the further sides of a box. */
  public List<Integer> sides() {
    return sides;
  }

  /** Returns whether it has more than two sides. */
  public boolean isBox() {
    return box != null;
  }

  /** Returns the square or hole with these coordinates, one for each side, if there is one. */
  public Optional<Square> square(int... coordinates) {
    boolean inside = coordinates.length == sides.size();
    for (int axis = 0; inside && axis < coordinates.length; axis++) {
      inside = coordinates[axis] >= 0 && coordinates[axis] < sides.get(axis);
    }
    if (!inside) {
      return Optional.empty();
    }
    return Optional.of(
        box == null
            ? new Square(coordinates[0], coordinates[1])
            : new Square(0, box.cell(coordinates)));
  }

  /** Returns a square's row and column, and in a box its place along each further side. */
  public int[] coordinates(Square square) {
    return box == null ? new int[] {square.row(), square.col()} : box.coordinates(square.col());
  }

  /** Returns a square's coordinates with commas between them. */
  public String name(Square square) {
    StringJoiner name = new StringJoiner(",");
    for (int coordinate : coordinates(square)) {
      name.add(Integer.toString(coordinate));
    }
    return name.toString();
  }

  /** Returns its sides as in {@code 5x6} or {@code 3x3x4}. */
  public String size() {
    StringJoiner size = new StringJoiner("x");
    for (int side : sides) {
      size.add(Integer.toString(side));
    }
    return size.toString();
  }

  /** Returns the number of rows; for a box, 1. */
  public int rows() {
    return rows;
  }

  /** Returns the number of columns; for a box, that of its squares and holes. */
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
   * one move, and a leap onto the square itself is none. In a box a leap goes along any two axes,
   * the wazir and the rook along any one, and the king to every square that touches its own.
   */
  public List<Square> neighbours(Square from, Piece piece) {
    Set<Square> found = new LinkedHashSet<>();
    if (box != null) {
      requireSuits(piece);
      for (int cell : box.neighbours(from.col(), piece)) {
        found.add(new Square(0, cell));
      }
    } else {
      for (Square offset : offsets(piece)) {
        found.add(landing(from, offset));
      }
    }
    List<Square> neighbours = new ArrayList<>();
    for (Square landing : found) {
      if (has(landing) && !landing.equals(from)) {
        neighbours.add(landing);
      }
    }
    return neighbours;
  }

  /** Returns a bound on the number of a piece's moves from one square. */
  public long mostMoves(Piece piece) {
    return box == null ? offsets(piece).size() : box.mostMoves(piece);
  }

  /** The diagonals of a box may be those of its faces, or run through it as well. */
  void requireSuits(Piece piece) {
    if (box != null && piece.rides().contains(new Square(1, 1))) {
      throw new BadInputException(
          "a " + piece + " has no agreed moves in a box: choose a rook, a king or a leaper");
    }
  }

  private void requireFlat() {
    if (box != null) {
      throw new BadInputException("a box has no offsets of rows and columns: use neighbours");
    }
  }

  /** Returns where an offset leads, over any joined edges: perhaps to a hole, or off the board. */
  public Square landing(Square from, Square offset) {
    requireFlat();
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
   * @throws IllegalArgumentException if there are over a million, or this is a box
   */
  public List<Square> offsets(Piece piece) {
    requireFlat();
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
      String allowed =
          box == null
              ? "rows are 0 to " + (rows - 1) + ", columns 0 to " + (cols - 1)
              : "Board.square gives the squares of a box";
      throw new BadInputException(
          role + " " + square + " is off the " + size() + " board: " + allowed);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that
        && sides.equals(that.sides)
        && shape == that.shape
        && holes.equals(that.holes);
  }

  @Override
  public int hashCode() {
    return ((rows * 65_599 + cols) * 31 + shape.hashCode()) * 31 + holes.hashCode();
  }

  @Override
  public String toString() {
    return size()
        + " "
        + shape
        + (holes.isEmpty() ? "" : " without " + holes.stream().map(this::name).toList());
  }
}
