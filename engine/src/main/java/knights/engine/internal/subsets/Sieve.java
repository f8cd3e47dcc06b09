package knights.engine.internal.subsets;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * One thread's sums over batches. Walks are grown from both ends and joined in the middle, and
 * where they are reversible one half serves as both.
 */
final class Sieve {
  /** What is summed. */
  enum Sum {
    /** All the walks. */
    TOTAL,
    /**
     * The walks of a reversible route that differ from their reverses. The others miss a vertex, so
     * the total is the same, but this sum is even in every batch.
     */
    EVEN_TOTAL,
    /** For each vertex, the walks that start there. They can only be grown from their ends. */
    BY_START
  }

  // Measured on one core, for each lane.
  private static final double LOOP_SECONDS = 0.35e-9;
  private static final double PRODUCT_SECONDS = 1.2e-9;

  private final Route route;
  private final Batches batches;
  private final Sum wanted;
  private final Half near;
  private final Half far;

  /** Whether the far half is the near half, with one more step if the path's number is odd. */
  private final boolean mirrored;

  /** The sum so far, or one for each start. Those are right only in total over each orbit. */
  final BigInteger[] sums;

  Sieve(Route route, Batches batches, Sum wanted) {
    this.route = route;
    this.batches = batches;
    this.wanted = wanted;
    int steps = route.length() - 1;
    near = new Half(route.reversed(), wanted == Sum.BY_START ? steps : steps / 2);
    far = new Half(route, steps - near.steps);
    mirrored = route.isReversible();
    sums = new BigInteger[wanted == Sum.BY_START ? route.after.length : 1];
    Arrays.fill(sums, BigInteger.ZERO);
  }

  /** Returns the most bytes that a sieve holds. No step multiplies the walks by 2^6. */
  static long bytes(Route route, Batches batches) {
    int tables = 4 + 6 * route.length() / Walks.LIMB_BITS;
    return (2L * route.after.length + 1) * tables * (batches.lanes + 4) * Long.BYTES;
  }

  /** Adds a batch for its whole orbit and returns true, unless another batch stands for it. */
  boolean add(long batch) {
    long core = batches.core(batch);
    if (!batches.symmetries.isLeast(core)) {
      return false;
    }
    int images = batches.symmetries.images(core);
    int weight = Long.bitCount(route.vertices & ~core) % 2 == 0 ? images : -images;
    near.start(core | batches.varying);
    if (growsBothHalves()) {
      far.start(core | batches.varying);
    }
    addLanes(false, BigInteger.valueOf(weight));
    addLanes(true, BigInteger.valueOf(-weight));
    return true;
  }

  private boolean growsBothHalves() {
    return !mirrored && wanted != Sum.BY_START;
  }

  private void addLanes(boolean withPivot, BigInteger weight) {
    Walks walks = near.finish(withPivot);
    if (wanted == Sum.BY_START) {
      for (int start = 0; start < sums.length; start++) {
        sums[start] = sums[start].add(walks.endingOn(start).multiply(weight));
      }
      return;
    }
    BigInteger sum;
    if (!mirrored) {
      sum = walks.joinedTo(far.finish(withPivot));
    } else if (far.steps > near.steps) {
      far.walks.copy(walks);
      far.walks.lengthen(near.turns, far.steps);
      sum = walks.joinedTo(far.walks);
    } else {
      sum = walks.joinedTo(walks);
      for (int middle = 0; wanted == Sum.EVEN_TOTAL && middle < route.after.length; middle++) {
        sum = sum.subtract(walks.endingOn(middle));
      }
    }
    sums[0] = sums[0].add(sum.multiply(weight));
  }

  /** Predicts the time of a batch, with that of its orbit spread over all the members. */
  double seconds(long batch) {
    long core = batches.core(batch);
    long set = core | batches.varying;
    double loops = growsBothHalves() ? far.loops(set, far.steps) : 0;
    loops += near.loops(set, mirrored ? Math.max(near.steps, far.steps) : near.steps);
    double lane = loops * LOOP_SECONDS + 2 * Long.bitCount(set) * PRODUCT_SECONDS;
    return lane * batches.lanes / batches.symmetries.images(core);
  }

  /** The walks from one end. */
  private final class Half {
    final int steps;
    final Step[] turns;
    final Walks walks;
    private final Walks packed;
    private final long firsts;
    private final long evenSide;
    private final long oddSide;

    Half(Route way, int steps) {
      this.steps = steps;
      firsts = way.firsts;
      evenSide = way.evenSide();
      oddSide = way.beyond(evenSide);
      Step first = new Step(way);
      turns = new Step[] {first, evenSide == oddSide ? first : new Step(way)};
      walks = new Walks(way, batches);
      packed = new Walks(way, batches);
    }

    private void plan(long set) {
      turns[0].plan(set & evenSide, set & oddSide);
      if (evenSide != oddSide) {
        turns[1].plan(set & oddSide, set & evenSide);
      }
    }

    void start(long set) {
      plan(set);
      packed.startPacked(set & evenSide, firsts, turns, steps);
    }

    Walks finish(boolean withPivot) {
      walks.unpack(packed, withPivot);
      walks.lengthen(turns, steps);
      return walks;
    }

    /** Returns about how many loops so many steps take, inside a set. */
    double loops(long set, int length) {
      plan(set);
      double each = (turns[0].loops() + turns[1].loops() + Long.bitCount(batches.varying)) / 2.0;
      double bitsPerStep = Math.log(Math.max(1, 0.8 * turns[0].degree)) / Math.log(2);
      double loops = 0;
      for (int step = 1; step <= length; step++) {
        double bits = step * bitsPerStep;
        loops += bits < Walks.HALF_BITS ? each : 2 * each * Math.ceil(bits / Walks.LIMB_BITS);
      }
      return loops;
    }
  }
}
