package knights.engine.board;

/**
 * A move between two squares, in either direction. Moves sort by their first square.
 *
 * @param first the square that comes first in reading order, whichever was given first
 * @param second the other square
 */
public record Move(Square first, Square second) implements Comparable<Move> {
  /** Puts the squares in reading order. */
  public Move {
    if (first.compareTo(second) > 0) {
      Square later = first;
      first = second;
      second = later;
    }
  }

  @Override
  public int compareTo(Move other) {
    int byFirst = first.compareTo(other.first);
    return byFirst != 0 ? byFirst : second.compareTo(other.second);
  }

  /** Returns {@code ROW,COL-ROW,COL}. */
  @Override
  public String toString() {
    return first + "-" + second;
  }
}
