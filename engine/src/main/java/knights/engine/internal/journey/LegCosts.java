package knights.engine.internal.journey;

import java.util.Arrays;

/**
 * The cheapest way over each kind of leg, for each piece held before it and after it.
 *
 * <p>A cost is {@code seconds * SECOND + swaps}, so the smaller of two is the quicker, and then the
 * one with fewer swaps. A best journey swaps at most once a leg, and there are under 2^24 legs.
 */
final class LegCosts {
  static final int SECOND = 1 << 24;

  static final int KNIGHT = 0;
  static final int BISHOP = 1;
  static final int ROOK = 2;
  static final int PIECES = 3;

  private static final int STRIDE = PIECES * PIECES;

  private static final int[] COSTS = new int[Legs.KINDS * STRIDE];
  private static final Way[] WAYS = new Way[COSTS.length];

  static {
    Arrays.fill(COSTS, Integer.MAX_VALUE);
    for (Way way : Way.values()) {
      for (Mover before : Mover.values()) {
        for (Mover after : Mover.values()) {
          offer(way, before, after);
        }
      }
    }
  }

  private LegCosts() {}

  static int cost(int kind, int before, int after) {
    return COSTS[index(kind, before, after)];
  }

  static Way way(int kind, int before, int after) {
    return WAYS[index(kind, before, after)];
  }

  private static int index(int kind, int before, int after) {
    return kind * STRIDE + before * PIECES + after;
  }

  @SuppressWarnings("EnumOrdinal") // KNIGHT, BISHOP and ROOK above are Mover's ordinals.
  private static void offer(Way way, Mover before, Mover after) {
    int swaps = way.swaps(before, after);
    int cost = (way.moves().size() + swaps) * SECOND + swaps;
    int first = index(0, before.ordinal(), after.ordinal());
    for (int kind = 0; kind < Legs.KINDS; kind++) {
      int at = first + kind * STRIDE;
      if (cost < COSTS[at] && way.covers(kind)) {
        COSTS[at] = cost;
        WAYS[at] = way;
      }
    }
  }
}
