package knights.engine.internal.frontier.stage;

import java.util.Arrays;

/** Adds a record into a block. */
final class Unpacker {
  private final int[] places = new int[Records.MAX_ENTRIES];
  private byte[] counts = new byte[0];

  void add(byte[] page, int at, long shape, Block to) {
    int entries = Records.entries(shape);
    int width = Records.width(shape);
    boolean scattered = to.dense && Records.rankBytes(shape) > 0;
    int first = to.dense ? Records.base(shape) : to.size;
    if (scattered) {
      readPlaces(page, at + Records.HEADER, Records.rankBytes(shape), entries);
    } else if (!to.dense) {
      extendList(page, at + Records.HEADER, shape, to);
    }
    boolean whole = to.blank && !scattered && entries == to.size && to.limbs == 1;
    if (!whole) {
      to.clearIfBlank();
    }
    to.blank = false;
    // One copy fetches all the record's cache lines at once; the loops would wait for each in turn.
    if (counts.length < entries * width + Pages.SPARE) {
      counts = new byte[2 * entries * width + Pages.SPARE];
    }
    System.arraycopy(page, at + Records.countsOffset(shape), counts, 0, entries * width);
    for (int limb = 0; limb * to.limbBytes < width; limb++) {
      int low = limb * to.limbBytes;
      long mask = Records.lowBytes(Math.min(to.limbBytes, width - low));
      if (scattered) {
        addScattered(counts, low, width, mask, entries, to.cells, to.plane(limb) + first);
      } else if (whole) {
        putRun(counts, low, width, mask, entries, to.cells, to.plane(limb) + first);
      } else {
        addRun(counts, low, width, mask, entries, to.cells, to.plane(limb) + first);
      }
    }
  }

  private void readPlaces(byte[] page, int at, int rankBytes, int entries) {
    long mask = Records.lowBytes(rankBytes);
    for (int i = 0; i < entries; i++) {
      places[i] = (int) (Pages.get(page, at + i * rankBytes) & mask);
    }
  }

  private static void extendList(byte[] page, int at, long shape, Block to) {
    int entries = Records.entries(shape);
    int rankBytes = Records.rankBytes(shape);
    int base = Records.base(shape);
    int into = to.ranksAt() + to.size;
    for (int i = 0; i < entries; i++) {
      long rank =
          rankBytes == 0 ? i : Pages.get(page, at + i * rankBytes) & Records.lowBytes(rankBytes);
      to.cells[into + i] = base + rank;
    }
    for (int limb = 0; limb < to.limbs; limb++) {
      Arrays.fill(to.cells, to.plane(limb) + to.size, to.plane(limb) + to.size + entries, 0);
    }
    to.size += entries;
  }

  private static void putRun(
      byte[] page, int at, int width, long mask, int entries, long[] cells, int into) {
    int next = at;
    for (int i = 0; i < entries; i++) {
      cells[into + i] = Pages.get(page, next) & mask;
      next += width;
    }
  }

  private static void addRun(
      byte[] page, int at, int width, long mask, int entries, long[] cells, int into) {
    int next = at;
    for (int i = 0; i < entries; i++) {
      cells[into + i] += Pages.get(page, next) & mask;
      next += width;
    }
  }

  private void addScattered(
      byte[] page, int at, int width, long mask, int entries, long[] cells, int into) {
    for (int i = 0; i < entries; i++) {
      cells[into + places[i]] += Pages.get(page, at + i * width) & mask;
    }
  }
}
