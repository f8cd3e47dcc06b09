package knights.engine.internal.frontier.matching;

import org.jspecify.annotations.Nullable;

/** The operations on few ends as tables, built when first used. All of them take under 6 MB. */
public final class Tables {
  /** No table has a rank of more ends than this, so a rank fits a short. */
  private static final int MAX_ENDS = 12;

  private static final int JOIN_ORIGINS = 3;

  /** Threads may race to fill a place: the final field makes a table safe to see. */
  private record Table(@SuppressWarnings("ArrayRecordComponent") short[] ranks) {}

  private static final @Nullable Table[] TABLES = new Table[place(JOIN_ORIGINS + 1, 0, 0, 0)];

  private static final @Nullable Table[] SWAPS = new Table[2 << Window.ENDS];

  private Tables() {}

  static boolean has(int kind, int ends) {
    return ends + (kind == Op.INSERT ? 2 : 0) <= MAX_ENDS;
  }

  /** Returns the image of every rank. */
  static short[] images(int kind, int ends, int first, int second) {
    Table table = TABLES[place(kind, ends, first, second)];
    return table != null ? table.ranks : buildImages(kind, ends, first, second);
  }

  /** Returns, for one image after another, the {@code ends - 2} ranks that a join takes to it. */
  public static short[] joinOrigins(int ends, int low, int high) {
    Table table = TABLES[place(JOIN_ORIGINS, ends, low, high)];
    return table != null ? table.ranks : buildJoinOrigins(ends, low, high);
  }

  /** Returns the image of every rank of a window when ends i and i + 1 swap, for each bit i. */
  static short[] swaps(int ends, int swaps) {
    Table table = SWAPS[(1 << ends) | swaps];
    return table != null ? table.ranks : buildSwaps(ends, swaps);
  }

  private static short[] buildSwaps(int ends, int swaps) {
    int end = Integer.numberOfTrailingZeros(swaps);
    int others = swaps & (swaps - 1);
    short[] images = images(Op.MOVE, ends, end, end + 1).clone();
    if (others != 0) {
      short[] then = swaps(ends, others);
      for (int rank = 0; rank < images.length; rank++) {
        images[rank] = then[images[rank]];
      }
    }
    SWAPS[(1 << ends) | swaps] = new Table(images);
    return images;
  }

  private static short[] buildImages(int kind, int ends, int first, int second) {
    short[] images = new short[(int) Matchings.count(ends)];
    for (int rank = 0; rank < images.length; rank++) {
      images[rank] = (short) (first == second ? rank : Ranks.peel(kind, ends, first, second, rank));
    }
    TABLES[place(kind, ends, first, second)] = new Table(images);
    return images;
  }

  private static short[] buildJoinOrigins(int ends, int low, int high) {
    short[] images = images(Op.JOIN, ends, low, high);
    int[] found = new int[(int) Matchings.count(ends - 2)];
    short[] origins = new short[found.length * (ends - 2)];
    for (int rank = 0; rank < images.length; rank++) {
      int image = images[rank];
      if (image != Matchings.DROPPED) {
        origins[image * (ends - 2) + found[image]++] = (short) rank;
      }
    }
    TABLES[place(JOIN_ORIGINS, ends, low, high)] = new Table(origins);
    return origins;
  }

  private static int place(int kind, int ends, int first, int second) {
    return ((kind * 8 + ends / 2) * 16 + first) * 16 + second;
  }
}
