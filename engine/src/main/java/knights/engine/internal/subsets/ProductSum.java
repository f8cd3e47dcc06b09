package knights.engine.internal.subsets;

import java.math.BigInteger;

/**
 * An exact sum of products of limbs, with signs, that needs no carry while it grows.
 *
 * <p>It takes at most 2^6 rows of 2^8 lanes. A product is below 2^112, so the high words add up to
 * less than 2^62. The low words' upper halves add up to less than 2^46, and so do their lower
 * halves, whose sum therefore follows from that of the whole low words modulo 2^64.
 */
final class ProductSum {
  private long high;
  private long middle;
  private long wrapped;

  /** Adds the products of two rows in the lanes below a bound, and subtracts the others. */
  void add(long[] left, long[] right, int bound) {
    add(left, right, 0, bound, 1);
    add(left, right, bound, left.length, -1);
  }

  private void add(long[] left, long[] right, int start, int end, int sign) {
    long highs = 0;
    long middles = 0;
    long lows = 0;
    for (int i = start; i < end; i++) {
      long low = left[i] * right[i];
      highs += Math.multiplyHigh(left[i], right[i]);
      middles += low >>> Integer.SIZE;
      lows += low;
    }
    high += sign * highs;
    middle += sign * middles;
    wrapped += sign * lows;
  }

  BigInteger value() {
    return BigInteger.valueOf(high)
        .shiftLeft(Integer.SIZE)
        .add(BigInteger.valueOf(middle))
        .shiftLeft(Integer.SIZE)
        .add(BigInteger.valueOf(wrapped - (middle << Integer.SIZE)));
  }
}
