package knights.engine.internal.frontier.plan;

import java.io.Serializable;

/** Moves a signature's degrees to other slots, and may turn each degree d into 2 - d on the way. */
public final class SlotMap implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final int BYTE_VALUES = 1 << Byte.SIZE;

  /** The map is a sum over the slots, so each byte of a signature has a table of what it adds. */
  private final long[] byByte = new long[Long.BYTES * BYTE_VALUES];

  private long ofEmpty;

  /**
   * Creates the map that takes slot {@code from[i]} to slot {@code to[i]}, and drops all others. A
   * vertex with no slot is given as 0, and has no edge.
   */
  public SlotMap(long[] from, long[] to, boolean complement) {
    for (int i = 0; i < from.length; i++) {
      ofEmpty += complement ? 2 * to[i] : 0;
      int shift = Long.numberOfTrailingZeros(from[i]);
      for (int value = 0; value < BYTE_VALUES && from[i] != 0; value++) {
        int degree = (value >>> (shift % Byte.SIZE)) & 3;
        byByte[shift / Byte.SIZE * BYTE_VALUES + value] += (complement ? -degree : degree) * to[i];
      }
    }
  }

  /** Returns the image of a signature. */
  public long apply(long signature) {
    long image = ofEmpty;
    for (int i = 0; i < Long.BYTES; i++) {
      image += byByte[i * BYTE_VALUES + ((int) (signature >>> (Byte.SIZE * i)) & 0xFF)];
    }
    return image;
  }
}
