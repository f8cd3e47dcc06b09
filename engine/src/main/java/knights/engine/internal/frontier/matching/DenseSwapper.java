package knights.engine.internal.frontier.matching;

import static knights.engine.internal.frontier.matching.Matchings.without;

/**
 * Swaps pairs of neighbouring ends in every matching of a block, in one pass. For one thread. The
 * swaps are a mask, whose bit i is set if ends i and i + 1 change places.
 */
public final class DenseSwapper {
  private final Window window = new Window();

  /** Writes the block that starts at {@code from[at]}, so changed, to another array. */
  public void swap(int ends, int swaps, long[] from, int at, long[] to, int into) {
    int size = (int) Matchings.count(ends);
    if (swaps == 0) {
      System.arraycopy(from, at, to, into, size);
    } else if (ends <= Window.ENDS) {
      window.load(from, at, size, 0);
      window.gather(Tables.swaps(ends, swaps), 0, size, to, into, true);
    } else {
      swapSections(ends, swaps, from, at, to, into);
    }
  }

  private void swapSections(int ends, int swaps, long[] from, int at, long[] to, int into) {
    int section = (int) Matchings.count(ends - 2);
    int piece = (int) Matchings.count(ends - 4);
    for (int partner = 1; partner < ends; partner++) {
      int source = at + (partner - 1) * section;
      int rest = remove(remove(swaps, partner), 0);
      if ((swaps & 1) == 0 || partner == 1) {
        int target = into + (Math.max(1, image(swaps, partner)) - 1) * section;
        swap(ends - 2, rest, from, source, to, target);
        continue;
      }
      // Ends 0 and 1 change places, and so the first pair and the second do.
      for (int second = 2; second < ends; second++) {
        if (second != partner) {
          int within = without(second, 0, partner);
          int newFirst = image(swaps, second);
          int newSecond = without(image(swaps, partner), 0, newFirst);
          int target = into + (newFirst - 1) * section + (newSecond - 1) * piece;
          swap(
              ends - 4,
              remove(remove(rest, within), 0),
              from,
              source + (within - 1) * piece,
              to,
              target);
        }
      }
    }
  }

  private static int image(int swaps, int end) {
    return end + ((swaps >>> end) & 1) - ((swaps >>> (end - 1)) & 1);
  }

  /** Returns the swaps that are left among the other ends when one has gone. */
  private static int remove(int swaps, int end) {
    int below = end == 0 ? 0 : swaps & ((1 << (end - 1)) - 1);
    return below | ((swaps >>> (end + 1)) << end);
  }
}
