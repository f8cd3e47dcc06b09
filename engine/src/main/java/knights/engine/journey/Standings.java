package knights.engine.journey;

import static knights.engine.journey.LegCosts.BISHOP;
import static knights.engine.journey.LegCosts.KNIGHT;
import static knights.engine.journey.LegCosts.ROOK;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Turns the step over a leg into one look-up.
 *
 * <p>A standing is how much more it has cost to be at a number as a knight, and as a bishop, than
 * as a rook. A standing and a kind of leg settle the next standing and what the rook's cost gains.
 * Few standings occur, so each such step is worked out once and kept:
 *
 * <pre>
 *   63..32            31..0
 *   the rook's gain   the next standing: where its steps start in the table, never 0
 * </pre>
 *
 * <p>Seconds differ by at most one, but swaps by any number. So the table has a limit, and starts
 * afresh when a board reaches it.
 */
final class Standings {
  /** Every piece has cost the same, as at the start of a journey. */
  static final int LEVEL = LegKinds.KINDS;

  private static final int USUAL_LIMIT = 256;

  private final int limit;
  private final Map<Long, Integer> standingOf = new HashMap<>();
  private final int[] knightExtra;
  private final int[] bishopExtra;
  private long[] steps = new long[4 * LegKinds.KINDS];

  Standings() {
    this(USUAL_LIMIT);
  }

  /** Keeps at most this many standings, two or more. */
  Standings(int limit) {
    this.limit = limit;
    this.knightExtra = new int[limit + 1];
    this.bishopExtra = new int[limit + 1];
    standing(0, 0);
  }

  long step(int standing, int kind) {
    long step = steps[standing + kind];
    return step != 0 ? step : learn(standing, kind);
  }

  static int next(long step) {
    return (int) step;
  }

  static int gain(long step) {
    return (int) (step >> Integer.SIZE);
  }

  /** What the best piece has cost, less what the rook has. */
  int bestExtra(int standing) {
    int at = standing / LegKinds.KINDS;
    return Math.min(0, Math.min(knightExtra[at], bishopExtra[at]));
  }

  private long learn(int standing, int kind) {
    int gain = arrive(standing, kind, ROOK);
    int knight = arrive(standing, kind, KNIGHT) - gain;
    int bishop = arrive(standing, kind, BISHOP) - gain;
    boolean full = standingOf.size() == limit;
    if (full) {
      standingOf.clear();
      Arrays.fill(steps, 0);
      standing(0, 0);
    }
    long step = ((long) gain << Integer.SIZE) | standing(knight, bishop);
    if (!full) {
      steps[standing + kind] = step;
    }
    return step;
  }

  private int arrive(int standing, int kind, int after) {
    int at = standing / LegKinds.KINDS;
    int fromKnight = knightExtra[at] + LegCosts.cost(kind, KNIGHT, after);
    int fromBishop = bishopExtra[at] + LegCosts.cost(kind, BISHOP, after);
    return Math.min(Math.min(fromKnight, fromBishop), LegCosts.cost(kind, ROOK, after));
  }

  private int standing(int knight, int bishop) {
    long key = ((long) knight << Integer.SIZE) + bishop;
    Integer known = standingOf.get(key);
    if (known != null) {
      return known;
    }
    int at = standingOf.size() + 1;
    knightExtra[at] = knight;
    bishopExtra[at] = bishop;
    if (steps.length == at * LegKinds.KINDS) {
      steps = Arrays.copyOf(steps, 2 * steps.length);
    }
    standingOf.put(key, at * LegKinds.KINDS);
    return at * LegKinds.KINDS;
  }
}
