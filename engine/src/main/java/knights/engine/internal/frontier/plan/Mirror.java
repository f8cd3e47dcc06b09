package knights.engine.internal.frontier.plan;

import java.io.Serializable;
import java.util.List;

/**
 * The fold at one cut. A cohort and its mirror image have the same future, so only one of the two
 * is kept, and the other is reflected and added into it.
 */
public final class Mirror implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The fold of a cut that is not folded: it keeps every signature. */
  static final Mirror NONE = new Mirror(false, 0, 0);

  private final boolean folds;
  private final int[] firstShift;
  private final int[] secondShift;
  private final long[] earlier;
  private final int deciding;

  private Mirror(boolean folds, int pairs, int deciding) {
    this.folds = folds;
    firstShift = new int[pairs];
    secondShift = new int[pairs];
    earlier = new long[pairs];
    this.deciding = deciding;
  }

  /**
   * Returns the fold at a cut.
   *
   * @param pairs the first position of each mirror pair of the frontier
   * @param deciding how many of them, from the first, say which image is kept; they must be in the
   *     cohorts' key
   */
  static Mirror of(PassOrder order, int cut, List<Integer> pairs, int deciding) {
    Mirror mirror = new Mirror(true, pairs.size(), deciding);
    for (int pair = 0; pair < pairs.size(); pair++) {
      int first = pairs.get(pair);
      mirror.firstShift[pair] = Long.numberOfTrailingZeros(order.slot(first));
      mirror.secondShift[pair] = Long.numberOfTrailingZeros(order.slot(first + 1));
      for (int other : order.frontier(cut)) {
        mirror.earlier[pair] |= other < first ? order.slot(other) : 0;
      }
    }
    return mirror;
  }

  /** Returns whether the cut is folded at all. */
  boolean folds() {
    return folds;
  }

  /** Returns whether a signature stays as it is; if not, its reflection does. */
  public boolean keeps(long signature) {
    for (int pair = 0; pair < deciding; pair++) {
      long difference =
          (signature >>> firstShift[pair] & 3) - (signature >>> secondShift[pair] & 3);
      if (difference != 0) {
        return difference < 0;
      }
    }
    return true;
  }

  /** Returns the mirror image of a signature. */
  public long reflect(long signature) {
    long image = signature;
    for (int pair = 0; pair < firstShift.length; pair++) {
      long unlike = (signature >>> firstShift[pair] ^ signature >>> secondShift[pair]) & 3;
      image ^= unlike << firstShift[pair] | unlike << secondShift[pair];
    }
    return image;
  }

  /** Returns what reflection does to the matching: bit i is set if ends i and i + 1 swap. */
  public int swaps(long signature) {
    int swaps = 0;
    for (int pair = 0; pair < firstShift.length; pair++) {
      int bothEnds = (int) (signature >>> firstShift[pair] & signature >>> secondShift[pair] & 1);
      swaps |= bothEnds << Long.bitCount(signature & earlier[pair]);
    }
    return swaps;
  }
}
