package knights.engine.internal.frontier.matching;

/**
 * The inner loops. Up to 945 counts are copied in, and then read through a table.
 *
 * <p>The copy looks like waste, but it halves the time. It fetches the counts in order, with vector
 * instructions, where a table would miss the cache line by line; and since a masked index cannot
 * leave the window, the compiler drops the bounds check.
 */
final class Window {
  /** The most ends whose matchings fit. */
  static final int ENDS = 10;

  private final long[] counts = new long[1024];

  void load(long[] from, int at, int length, int place) {
    System.arraycopy(from, at, counts, place, length);
  }

  /** Gives each target the count that a stretch of the table names, or adds that to it. */
  void gather(short[] origins, int first, int length, long[] to, int into, boolean replace) {
    if (replace) {
      put(origins, first, length, to, into);
    } else {
      add(origins, first, length, to, into);
    }
  }

  private void put(short[] origins, int first, int length, long[] to, int into) {
    long[] window = counts;
    for (int i = 0; i < length; i++) {
      to[into + i] = window[origins[first + i] & (window.length - 1)];
    }
  }

  private void add(short[] origins, int first, int length, long[] to, int into) {
    long[] window = counts;
    for (int i = 0; i < length; i++) {
      to[into + i] += window[origins[first + i] & (window.length - 1)];
    }
  }

  /** Sums each target's 2, 4, 6 or 8 origins in a register; an inner loop would cost more. */
  void addSums(short[] origins, int each, long[] to, int into) {
    long[] window = counts;
    int mask = window.length - 1;
    int target = into;
    for (int i = 0; i < origins.length; i += each) {
      long sum = window[origins[i + 1] & mask] + window[origins[i] & mask];
      if (each > 2) {
        sum += window[origins[i + 3] & mask] + window[origins[i + 2] & mask];
      }
      if (each > 4) {
        sum += window[origins[i + 5] & mask] + window[origins[i + 4] & mask];
      }
      if (each > 6) {
        sum += window[origins[i + 7] & mask] + window[origins[i + 6] & mask];
      }
      to[target++] += sum;
    }
  }

  /** Ranks that move together need no table, and no window. */
  static void run(long[] from, int at, int length, long[] to, int into, boolean replace) {
    if (replace) {
      System.arraycopy(from, at, to, into, length);
    } else {
      addRun(from, at, length, to, into);
    }
  }

  private static void addRun(long[] from, int at, int length, long[] to, int into) {
    for (int i = 0; i < length; i++) {
      to[into + i] += from[at + i];
    }
  }

  /** An insert spreads its counts over more than a window. */
  static void scatter(short[] images, long[] from, int at, long[] to, int into) {
    for (int rank = 0; rank < images.length; rank++) {
      to[into + images[rank]] += from[at + rank];
    }
  }
}
