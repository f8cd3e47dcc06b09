package knights.engine.internal.frontier;

import java.util.BitSet;
import java.util.List;
import knights.engine.internal.frontier.store.Cut;
import knights.engine.internal.frontier.store.CutStore;
import org.jspecify.annotations.Nullable;

/**
 * Deals the buckets of a stage's input out to its rounds. The largest come first, so the tasks of a
 * round are alike, and its workers finish close together.
 */
final class Rounds {
  private final long[] bytes;
  private final long totalBytes;
  private final double roundBytes;
  private final int leastBuckets;
  private final BitSet read = new BitSet();

  /**
   * Plans the rounds of a stage.
   *
   * @param begun what an earlier run wrote of the stage, or null
   * @param fraction how much of the stage a round should be
   */
  <C> Rounds(CutStore<C> store, Cut<C> input, @Nullable Cut<C> begun, double fraction) {
    bytes = new long[input.buckets()];
    for (int bucket = 0; bucket < bytes.length; bucket++) {
      bytes[bucket] = store.bytes(input.handle(), bucket);
      read.set(bucket, bytes[bucket] == 0);
    }
    if (begun != null) {
      begun.read().forEach(read::set);
    }
    totalBytes = store.bytes(input.handle());
    roundBytes = totalBytes / Math.ceil(1 / fraction);
    leastBuckets = Math.max(1, store.leastRound(input.handle()));
  }

  /** Deals the next round, and returns the buckets that it skips. */
  BitSet next() {
    BitSet skipped = (BitSet) read.clone();
    int left = bytes.length - read.cardinality();
    long dealt = 0;
    for (int taken = 0; left >= leastBuckets; taken++, left--) {
      if (taken >= leastBuckets && dealt >= roundBytes) {
        for (int bucket = 0; bucket < bytes.length; bucket++) {
          skipped.set(bucket, skipped.get(bucket) || !read.get(bucket));
        }
        return skipped;
      }
      int largest = largestUnread();
      read.set(largest);
      dealt += bytes[largest];
    }
    // What is left is too little for a round of its own.
    read.set(0, bytes.length);
    return skipped;
  }

  private int largestUnread() {
    int largest = read.nextClearBit(0);
    for (int bucket = largest; bucket < bytes.length; bucket = read.nextClearBit(bucket + 1)) {
      largest = bytes[bucket] > bytes[largest] ? bucket : largest;
    }
    return largest;
  }

  /** Returns whether the round that was dealt last ends the stage. */
  boolean isLast() {
    return read.cardinality() == bytes.length;
  }

  /** Returns the buckets that have been dealt, or are empty. */
  List<Integer> read() {
    return read.stream().boxed().toList();
  }

  /** Returns the fraction of the input's bytes that has been dealt. */
  double fractionRead() {
    long dealt = 0;
    for (int bucket = 0; bucket < bytes.length; bucket++) {
      dealt += read.get(bucket) ? bytes[bucket] : 0;
    }
    return (double) dealt / Math.max(1, totalBytes);
  }
}
