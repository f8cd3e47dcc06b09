package knights.engine.internal.frontier.stage;

import java.util.Arrays;
import java.util.List;

/** The records in some pages, sorted into their cohorts. The counts stay in the pages. */
public final class Cohorts {
  /** Ends a cohort's chain of records. */
  static final int END = -1;

  // A record's row in the table.
  private static final int SIGNATURE = 0;
  private static final int SHAPE = 1;
  private static final int PLACE = 2;
  private static final int ROW = 3;

  private final ScratchMemory scratch;
  private final LongIndex keys;
  private List<byte[]> pages = List.of();
  private long[] table = new long[0];
  private int[] next = new int[0];
  private int[] first = new int[0];
  private long[] entries = new long[0];
  private int records;
  private int row;

  Cohorts(ScratchMemory scratch) {
    this.scratch = scratch;
    keys = new LongIndex(scratch);
  }

  /** Reads the records of a cut. */
  public void readCounts(List<byte[]> source, long keyMask) {
    start(source, ROW);
    for (int number = 0; number < source.size(); number++) {
      byte[] page = source.get(number);
      int end = Pages.end(page);
      int at = Pages.FIRST;
      while (at < end) {
        long shape = Records.shapeAt(page, at);
        int record = add(Pages.get(page, at), keyMask, Records.entries(shape));
        table[record * ROW + SHAPE] = shape;
        table[record * ROW + PLACE] = (long) number << Integer.SIZE | at;
        at += Records.length(shape);
      }
    }
  }

  /** Reads the records of a pruning set. */
  void readSignatures(List<byte[]> source, long keyMask) {
    start(source, 1);
    for (byte[] page : source) {
      int end = Pages.end(page);
      for (int at = Pages.FIRST; at < end; at += Long.BYTES) {
        add(Pages.get(page, at), keyMask, 1);
      }
    }
  }

  private void start(List<byte[]> source, int rowLength) {
    pages = source;
    row = rowLength;
    records = 0;
    keys.clear(keys.size());
  }

  private int add(long signature, long keyMask, int recordEntries) {
    if (records == next.length) {
      next = scratch.grow(next, records + 64L);
    }
    if ((records + 1L) * row > table.length) {
      table = scratch.grow(table, (records + 64L) * row);
    }
    int known = keys.size();
    int cohort = keys.add(signature & keyMask);
    if (cohort == known) {
      if (cohort == first.length) {
        first = scratch.grow(first, cohort + 64L);
        entries = scratch.resize(entries, first.length);
      }
      first[cohort] = END;
      entries[cohort] = 0;
    }
    table[records * row + SIGNATURE] = signature;
    next[records] = first[cohort];
    first[cohort] = records;
    entries[cohort] += recordEntries;
    return records++;
  }

  /** Returns the keys in rising order, which does not depend on the order of the pages. */
  public long[] sortedKeys() {
    long[] sorted = new long[keys.size()];
    for (int cohort = 0; cohort < sorted.length; cohort++) {
      sorted[cohort] = keys.key(cohort);
    }
    Arrays.sort(sorted);
    return sorted;
  }

  /** Returns the entries of a cohort, or 0 if there is none with this key. */
  public long entries(long key) {
    int cohort = keys.find(key);
    return cohort == LongIndex.ABSENT ? 0 : entries[cohort];
  }

  long totalEntries() {
    long total = 0;
    for (int cohort = 0; cohort < keys.size(); cohort++) {
      total += entries[cohort];
    }
    return total;
  }

  /** Returns the first record of a cohort, or {@link #END}. */
  int first(long key) {
    int cohort = keys.find(key);
    return cohort == LongIndex.ABSENT ? END : first[cohort];
  }

  int next(int record) {
    return next[record];
  }

  long signature(int record) {
    return table[record * row + SIGNATURE];
  }

  long shape(int record) {
    return table[record * ROW + SHAPE];
  }

  byte[] page(int record) {
    return pages.get((int) (table[record * ROW + PLACE] >>> Integer.SIZE));
  }

  int offset(int record) {
    return (int) table[record * ROW + PLACE];
  }
}
