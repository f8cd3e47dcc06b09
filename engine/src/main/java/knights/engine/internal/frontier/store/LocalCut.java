package knights.engine.internal.frontier.store;

import java.util.BitSet;
import java.util.List;
import knights.engine.internal.frontier.stage.RecordSink;

/** A cut, or a pruning set, of a {@link LocalStore}. */
public final class LocalCut implements RecordSink {
  /** Tells its files from those of other cuts. */
  final long serial;

  final List<Bucket> buckets;

  /** Whether a checkpoint needs its files. */
  boolean saved;

  /** Whether the disk has all of its pages. */
  boolean synced;

  boolean released;

  LocalCut(long serial, List<Bucket> buckets) {
    this.serial = serial;
    this.buckets = buckets;
  }

  @Override
  public void append(int bucket, byte[] records, int length, int count) {
    buckets.get(bucket).append(records, length, count);
  }

  long bytes() {
    return bytes(new BitSet());
  }

  /** Returns the bytes of all buckets but these. */
  long bytes(BitSet skipped) {
    long total = 0;
    for (int number = 0; number < buckets.size(); number++) {
      total += skipped.get(number) ? 0 : buckets.get(number).bytes();
    }
    return total;
  }

  void unpin() {
    buckets.forEach(Bucket::unpin);
  }

  void release(int number) {
    Bucket bucket = buckets.get(number);
    bucket.releasePages();
    if (!saved) {
      bucket.file().delete();
    }
  }

  void release() {
    released = true;
    for (int number = 0; number < buckets.size(); number++) {
      release(number);
    }
  }
}
