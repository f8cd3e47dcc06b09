package knights.engine.board;

/**
 * A move between two squares, in either direction, or an arc of a directed graph. Moves sort by
 * their first square.
 *
 * @param first where an arc starts; otherwise the square that comes first in reading order,
 *     whichever was given first
 * @param second the other square
 * @param oneWay whether it is an arc
 */
public record Move(Square first, Square second, boolean oneWay) implements Comparable<Move> {
  /** Puts the squares in reading order, unless the move goes one way. */
  public Move {
    if (!oneWay && first.compareTo(second) > 0) {
      Square later = first;
      first = second;
      second = later;
    }
  }

  /** Makes a move that goes in either direction. */
  public Move(Square first, Square second) {
    this(first, second, false);
  }

  @Override
  public int compareTo(Move other) {
    int order = first.compareTo(other.first);
    order = order != 0 ? order : second.compareTo(other.second);
    return order != 0 ? order : Boolean.compare(oneWay, other.oneWay);
  }

  /** Returns {@code ROW,COL-ROW,COL}. */
  @Override
  public String toString() {
    return first + "-" + second;
  }
}
