package knights.engine.board;

/**
 * A place on a board. Squares sort in reading order.
 *
 * @param row the row, from 0 at the top
 * @param col the column, from 0 at the left
 */
public record Square(int row, int col) implements Comparable<Square> {
  @Override
  public int compareTo(Square other) {
    return row != other.row ? Integer.compare(row, other.row) : Integer.compare(col, other.col);
  }

  // Written out because a record's own equals and hashCode take 30 ms to link at start-up.
  @Override
  public boolean equals(Object other) {
    return other instanceof Square that && row == that.row && col == that.col;
  }

  @Override
  public int hashCode() {
    return row * 65_599 + col;
  }

  /** Returns {@code ROW,COL}. */
  @Override
  public String toString() {
    return row + "," + col;
  }
}
