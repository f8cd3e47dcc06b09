package knights.engine.internal.subsets;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How many walks of one length end on each vertex, in each set of a batch: a row for the vertex,
 * and a lane for the set.
 *
 * <p>While the numbers fit in 32 bits they are <em>packed</em>: a word's low half is for the set
 * without the pivot, and its high half for the set with it. After that each half goes on alone, in
 * as many limbs of 56 bits as it needs.
 *
 * <p>Why every number is exact. A step is linear, so it is right modulo 2^64 whatever wraps round
 * on the way, and right outright if its results fit. A result is the sum of at most {@code degree}
 * old numbers. A set has every walk of its subsets, so no lane has more than the full lane. A
 * packed step is taken only if that lane's largest number, times the degree, is below 2^32.
 * Otherwise every limb is below 2^56 before the step, and the degree is below 2^6, so a result and
 * its carry stay below 2^63. A limb is added as soon as the full lane needs it.
 */
final class Walks {
  static final int LIMB_BITS = 56;
  static final int HALF_BITS = 32;

  private static final long LIMB = (1L << LIMB_BITS) - 1;
  private static final long HALF = (1L << HALF_BITS) - 1;

  private final Batches batches;
  private final int size;

  /** A {@link Step}'s table for each limb, the lowest first. Some may be spare. */
  private final List<long[][]> tables = new ArrayList<>();

  private int limbs = 1;
  private int steps;

  /** The vertices whose rows are in use. No walk ends on the others. */
  private long ends;

  /** What stays of each word in the pivot's row. */
  private long pivotMask;

  Walks(Route route, Batches batches) {
    this.batches = batches;
    size = route.after.length;
  }

  private long[][] table(int limb) {
    if (limb == tables.size()) {
      tables.add(new long[2 * size + 1][batches.lanes]);
    }
    return tables.get(limb);
  }

  /**
   * Starts packed walks on some vertices, and lengthens them while they fit.
   *
   * @param side the rows that the first step reads
   * @param turns the step after an even number of steps, and that after an odd number
   */
  void startPacked(long side, long firsts, Step[] turns, int mostSteps) {
    long[][] rows = table(0);
    for (long left = side; left != 0; left &= left - 1) {
      int vertex = Long.numberOfTrailingZeros(left);
      Arrays.fill(rows[vertex], (firsts >>> vertex & 1) * (1L << HALF_BITS | 1));
    }
    steps = 0;
    ends = side;
    pivotMask = ~HALF;
    clearAbsent(rows);
    while (steps < mostSteps && (largest() >>> HALF_BITS) * turns[steps % 2].degree <= HALF) {
      take(turns[steps % 2]);
    }
  }

  /** Becomes one half of some packed walks. */
  void unpack(Walks packed, boolean withPivot) {
    limbs = 1;
    steps = packed.steps;
    ends = packed.ends;
    pivotMask = withPivot ? -1 : 0;
    for (long left = ends; left != 0; left &= left - 1) {
      int vertex = Long.numberOfTrailingZeros(left);
      extract(table(0)[vertex], packed.table(0)[vertex], withPivot ? HALF_BITS : 0);
    }
  }

  /** Becomes the same as some walks that are not packed. */
  void copy(Walks other) {
    limbs = other.limbs;
    steps = other.steps;
    ends = other.ends;
    pivotMask = other.pivotMask;
    for (int limb = 0; limb < limbs; limb++) {
      long[][] rows = table(limb);
      for (long left = ends; left != 0; left &= left - 1) {
        int vertex = Long.numberOfTrailingZeros(left);
        System.arraycopy(other.table(limb)[vertex], 0, rows[vertex], 0, batches.lanes);
      }
    }
  }

  /** Lengthens walks that are not packed, until they have so many steps. */
  void lengthen(Step[] turns, int wanted) {
    while (steps < wanted) {
      take(turns[steps % 2]);
      for (int limb = 1; limb < limbs; limb++) {
        carryInto(limb);
      }
      if (largest() > LIMB) {
        for (long[] row : table(limbs)) {
          Arrays.fill(row, 0);
        }
        carryInto(limbs++);
      }
    }
  }

  private void take(Step step) {
    steps++;
    ends = step.targets;
    for (int limb = 0; limb < limbs; limb++) {
      step.apply(table(limb));
      clearAbsent(table(limb));
    }
  }

  /** Drops the walks that have just reached a vertex which their set lacks. */
  private void clearAbsent(long[][] rows) {
    for (int i = 0; i < batches.laneVertices.length; i++) {
      if ((ends >>> batches.laneVertices[i] & 1) != 0) {
        mask(rows[batches.laneVertices[i]], batches.present[i]);
      }
    }
    if (pivotMask != -1) {
      mask(rows[batches.pivot], pivotMask);
    }
  }

  /** Returns the largest word, read without a sign, in the full lane of the highest limb. */
  private long largest() {
    long[][] rows = table(limbs - 1);
    long largest = Long.MIN_VALUE;
    for (long left = ends; left != 0; left &= left - 1) {
      long word = rows[Long.numberOfTrailingZeros(left)][batches.fullLane];
      largest = Math.max(largest, word ^ Long.MIN_VALUE);
    }
    return largest ^ Long.MIN_VALUE;
  }

  private void carryInto(int limb) {
    for (long left = ends; left != 0; left &= left - 1) {
      int vertex = Long.numberOfTrailingZeros(left);
      addCarries(table(limb)[vertex], table(limb - 1)[vertex]);
      mask(table(limb - 1)[vertex], LIMB);
    }
  }

  /** Returns the ways to join these walks to others that end on the same vertex, with signs. */
  BigInteger joinedTo(Walks others) {
    BigInteger total = BigInteger.ZERO;
    for (int limb = 0; limb < limbs; limb++) {
      for (int other = 0; other < others.limbs; other++) {
        ProductSum sum = new ProductSum();
        for (long left = ends & others.ends; left != 0; left &= left - 1) {
          int vertex = Long.numberOfTrailingZeros(left);
          sum.add(table(limb)[vertex], others.table(other)[vertex], batches.evenLanes);
        }
        total = total.add(sum.value().shiftLeft(LIMB_BITS * (limb + other)));
      }
    }
    return total;
  }

  /** Returns the walks that end on a vertex, with signs. Each sign has at most 2^7 lanes. */
  BigInteger endingOn(int vertex) {
    BigInteger total = BigInteger.ZERO;
    for (int limb = 0; limb < limbs && (ends >>> vertex & 1) != 0; limb++) {
      long[] row = table(limb)[vertex];
      long sum = sum(row, 0, batches.evenLanes) - sum(row, batches.evenLanes, row.length);
      total = total.add(BigInteger.valueOf(sum).shiftLeft(LIMB_BITS * limb));
    }
    return total;
  }

  private static long sum(long[] row, int start, int end) {
    long sum = 0;
    for (int i = start; i < end; i++) {
      sum += row[i];
    }
    return sum;
  }

  private static void extract(long[] row, long[] packed, int shift) {
    for (int i = 0; i < row.length; i++) {
      row[i] = packed[i] >>> shift & HALF;
    }
  }

  private static void addCarries(long[] high, long[] low) {
    for (int i = 0; i < high.length; i++) {
      high[i] += low[i] >>> LIMB_BITS;
    }
  }

  private static void mask(long[] row, long[] masks) {
    for (int i = 0; i < row.length; i++) {
      row[i] &= masks[i];
    }
  }

  private static void mask(long[] row, long mask) {
    for (int i = 0; i < row.length; i++) {
      row[i] &= mask;
    }
  }
}
