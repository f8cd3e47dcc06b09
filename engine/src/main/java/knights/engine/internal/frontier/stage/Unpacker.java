package knights.engine.internal.frontier.stage;

import java.util.Arrays;

/**
 * Adds the records of one signature into its block. A dense block is not cleared beforehand: the
 * first record for a stretch of ranks usually fills all of it.
 */
final class Unpacker {
  private static final int STRETCH = Records.MAX_ENTRIES;

  private final long[] ranks = new long[Records.MAX_ENTRIES];
  private final long[] values = new long[Records.MAX_ENTRIES];
  private byte[] bytes = new byte[0];
  private boolean[] written = new boolean[0];

  void begin(Block to) {
    int stretches = stretches(to);
    if (written.length < stretches) {
      written = new boolean[stretches];
    }
    Arrays.fill(written, 0, stretches, false);
  }

  void end(Block to) {
    clearUnwritten(to, 0, stretches(to));
    to.blank = false;
  }

  private static int stretches(Block block) {
    return block.dense ? (block.size + STRETCH - 1) / STRETCH : 0;
  }

  void add(byte[] page, int at, long shape, Block to) {
    // One copy fetches all the record's cache lines at once; the loops would wait for each in turn.
    int length = Records.length(shape);
    if (bytes.length < length + Pages.SPARE) {
      bytes = new byte[2 * length + Pages.SPARE];
    }
    System.arraycopy(page, at, bytes, 0, length);
    int entries = Records.entries(shape);
    int base = Records.base(shape);
    int rankBytes = Records.rankBytes(shape);
    if (rankBytes > 0) {
      Pages.read(bytes, Records.HEADER, rankBytes, rankBytes, entries, ranks, 0);
    }
    if (!to.dense) {
      extendList(shape, to);
    } else if (rankBytes == 0 && fillsNewStretch(base, entries, to)) {
      written[base / STRETCH] = true;
      for (int limb = 0; limb < to.limbs; limb++) {
        readLimb(shape, limb, to, to.cells, to.plane(limb) + base);
      }
    } else {
      int last = base == 0 && rankBytes > 0 ? to.size : Math.min(to.size, base + STRETCH);
      clearUnwritten(to, base / STRETCH, (last + STRETCH - 1) / STRETCH);
      for (int limb = 0; limb < to.limbs; limb++) {
        readLimb(shape, limb, to, values, 0);
        addValues(entries, rankBytes > 0, to.cells, to.plane(limb) + base);
      }
    }
  }

  private boolean fillsNewStretch(int base, int entries, Block to) {
    return base % STRETCH == 0
        && entries == Math.min(STRETCH, to.size - base)
        && !written[base / STRETCH];
  }

  private void clearUnwritten(Block to, int from, int until) {
    for (int stretch = from; stretch < until; stretch++) {
      for (int limb = 0; limb < to.limbs && !written[stretch]; limb++) {
        int end = Math.min(to.size, (stretch + 1) * STRETCH);
        Arrays.fill(to.cells, to.plane(limb) + stretch * STRETCH, to.plane(limb) + end, 0);
      }
      written[stretch] = true;
    }
  }

  private void extendList(long shape, Block to) {
    int entries = Records.entries(shape);
    boolean listed = Records.rankBytes(shape) > 0;
    for (int i = 0; i < entries; i++) {
      to.cells[to.ranksAt() + to.size + i] = Records.base(shape) + (listed ? ranks[i] : i);
    }
    for (int limb = 0; limb < to.limbs; limb++) {
      readLimb(shape, limb, to, to.cells, to.plane(limb) + to.size);
    }
    to.size += entries;
  }

  private void readLimb(long shape, int limb, Block to, long[] cells, int into) {
    int width = Records.width(shape);
    int low = limb * to.limbBytes;
    int entries = Records.entries(shape);
    if (low < width) {
      int taken = Math.min(to.limbBytes, width - low);
      Pages.read(bytes, Records.countsOffset(shape) + low, width, taken, entries, cells, into);
    } else {
      Arrays.fill(cells, into, into + entries, 0);
    }
  }

  private void addValues(int entries, boolean listed, long[] cells, int into) {
    if (listed) {
      for (int i = 0; i < entries; i++) {
        cells[into + (int) ranks[i]] += values[i];
      }
    } else {
      for (int i = 0; i < entries; i++) {
        cells[into + i] += values[i];
      }
    }
  }
}
