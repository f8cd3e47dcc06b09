package knights.engine.journey;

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

  private static final int[] COSTS = new int[LegKinds.KINDS * STRIDE];
  private static final MoveSequence[] WAYS = new MoveSequence[COSTS.length];

  static {
    Arrays.fill(COSTS, Integer.MAX_VALUE);
    for (MoveSequence way : MoveSequence.values()) {
      for (JourneyPiece before : JourneyPiece.values()) {
        for (JourneyPiece after : JourneyPiece.values()) {
          offer(way, before, after);
        }
      }
    }
  }

  private LegCosts() {}

  static int cost(int kind, int before, int after) {
    return COSTS[index(kind, before, after)];
  }

  static MoveSequence way(int kind, int before, int after) {
    return WAYS[index(kind, before, after)];
  }

  private static int index(int kind, int before, int after) {
    return kind * STRIDE + before * PIECES + after;
  }

  @SuppressWarnings("EnumOrdinal") // KNIGHT, BISHOP and ROOK above are JourneyPiece's ordinals.
  private static void offer(MoveSequence way, JourneyPiece before, JourneyPiece after) {
    int swaps = way.swaps(before, after);
    int cost = (way.moves().size() + swaps) * SECOND + swaps;
    int first = index(0, before.ordinal(), after.ordinal());
    for (int kind = 0; kind < LegKinds.KINDS; kind++) {
      int at = first + kind * STRIDE;
      if (cost < COSTS[at] && way.covers(kind)) {
        COSTS[at] = cost;
        WAYS[at] = way;
      }
    }
  }
}
