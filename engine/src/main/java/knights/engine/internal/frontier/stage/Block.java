package knights.engine.internal.frontier.stage;

import java.math.BigInteger;

/**
 * A view of the counts of one signature. A count is the sum of its limbs, limb l times 256 to the
 * power l * limbBytes, and each limb has a plane of its own, so limbs are added without carries.
 *
 * <pre>
 * dense:  | bin | plane 0, by rank | bin | plane 1, by rank | ...
 * listed: | ranks | plane 0 | plane 1 | ...
 * </pre>
 *
 * A bin is the place of rank -1: it takes what a join drops, and is never read. A list may name a
 * rank more than once.
 */
final class Block {
  long[] cells = new long[0];

  /** Where plane 0 starts. */
  int at;

  /** The distance between planes. */
  int stride;

  /** The number of ranks, or of entries in the list. */
  int size;

  int ends;
  boolean dense;
  int limbs;
  int limbBytes;

  int plane(int limb) {
    return at + limb * stride;
  }

  int ranksAt() {
    return at - stride;
  }

  /** Returns whether all limbs of an entry are zero. */
  boolean isZero(int entry) {
    long any = 0;
    for (int limb = 0; limb < limbs; limb++) {
      any |= cells[plane(limb) + entry];
    }
    return any == 0;
  }

  /** Returns the count of a rank. */
  BigInteger count(long rank) {
    if (dense) {
      return value((int) rank);
    }
    BigInteger sum = BigInteger.ZERO;
    for (int entry = 0; entry < size; entry++) {
      if (cells[ranksAt() + entry] == rank) {
        sum = sum.add(value(entry));
      }
    }
    return sum;
  }

  private BigInteger value(int entry) {
    BigInteger value = BigInteger.ZERO;
    for (int limb = limbs - 1; limb >= 0; limb--) {
      BigInteger part = BigInteger.valueOf(cells[plane(limb) + entry]);
      value = value.shiftLeft(Byte.SIZE * limbBytes).add(part);
    }
    return value;
  }
}
