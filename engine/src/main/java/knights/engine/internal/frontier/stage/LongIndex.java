package knights.engine.internal.frontier.stage;

import java.util.Arrays;
import knights.engine.internal.frontier.plan.Signatures;

/**
 * Numbers distinct longs from 0. Unlike a library map it is emptied in time proportional to its
 * next use, not its largest, which matters when a million tiny cohorts follow a huge one.
 */
final class LongIndex {
  static final int ABSENT = -1;

  private final ScratchMemory scratch;
  private int[] table = new int[0];
  private long[] keys = new long[0];
  private int size;
  private int mask;
  private int shift;

  LongIndex(ScratchMemory scratch) {
    this.scratch = scratch;
  }

  /** Forgets every key, and makes room for about so many. */
  void clear(int expected) {
    size = 0;
    resize(Integer.highestOneBit(Math.max(4, expected)) * 4L);
  }

  private void resize(long capacity) {
    if (table.length < capacity) {
      table = scratch.grow(table, capacity);
      keys = scratch.resize(keys, table.length / 2 + 1);
    }
    mask = (int) capacity - 1;
    shift = Long.numberOfLeadingZeros(mask);
    Arrays.fill(table, 0, mask + 1, ABSENT);
    for (int number = 0; number < size; number++) {
      table[place(keys[number])] = number;
    }
  }

  int size() {
    return size;
  }

  long key(int number) {
    return keys[number];
  }

  /** Returns a key's number, or {@link #ABSENT}. */
  int find(long key) {
    return table[place(key)];
  }

  /** Returns a key's number, which is the next one if the key is new. */
  int add(long key) {
    int place = place(key);
    int number = table[place];
    if (number != ABSENT) {
      return number;
    }
    table[place] = size;
    keys[size++] = key;
    if (2 * size > mask) {
      resize(2 * (mask + 1L));
    }
    return size - 1;
  }

  private int place(long key) {
    int place = (int) (Signatures.hash(key) >>> shift);
    while (table[place] != ABSENT && keys[table[place]] != key) {
      place = (place + 1) & mask;
    }
    return place;
  }
}
