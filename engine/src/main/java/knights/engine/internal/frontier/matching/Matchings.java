package knights.engine.internal.frontier.matching;

/**
 * The numbering of the perfect matchings of k ends.
 *
 * <pre>rank = (partner of end 0, less 1) * count(k - 2) + rank of the other k - 2 ends</pre>
 *
 * So the matchings that share their first pair are a contiguous <i>section</i> of the ranks.
 */
public final class Matchings {
  /** The most ends there can be; their ranks still fit a long. */
  public static final int MAX_ENDS = 32;

  /** The rank given to a matching in which a join would close a loop. */
  public static final int DROPPED = -1;

  private static final long[] COUNT = new long[MAX_ENDS + 1];

  static {
    COUNT[0] = 1;
    for (int ends = 2; ends <= MAX_ENDS; ends += 2) {
      COUNT[ends] = COUNT[ends - 2] * (ends - 1);
    }
  }

  private Matchings() {}

  /** Returns the number of matchings of an even number of ends, (ends - 1)!!. */
  public static long count(int ends) {
    return COUNT[ends];
  }

  /** Returns where the end at a position is after another end has moved. */
  static int afterMove(int position, int from, int to) {
    int without = position > from ? position - 1 : position;
    return without >= to ? without + 1 : without;
  }

  /** Returns where the end at a position is after a pair has come in at {@code low < high}. */
  static int afterInsert(int position, int low, int high) {
    int shifted = position >= low ? position + 1 : position;
    return shifted >= high ? shifted + 1 : shifted;
  }

  /** Returns where the end at a position is after two other ends have gone. */
  public static int without(int position, int first, int second) {
    return position - (first < position ? 1 : 0) - (second < position ? 1 : 0);
  }
}
