package knights.engine.internal.frontier.store;

import knights.engine.internal.frontier.stage.Pages;

/**
 * How a count's memory is divided between the pages of its cuts and its workers.
 *
 * @param workers how many threads work; fewer than the pool has if memory is short
 * @param pageBytes for pages; those beyond it go to files
 * @param scratchBytes for all the workers together
 */
public record MemorySplit(int workers, long pageBytes, long scratchBytes) {
  private static final long MB = 1 << 20;

  /** The tables of the matchings, and the plan. */
  private static final long FIXED = 8 * MB;

  /** A worker's share for signatures, links and cached blocks. */
  private static final long DIAGRAM_BYTES = 20 * MB;

  /** Blocks kept beyond this have left the processor's cache, and are as quickly unpacked again. */
  private static final long MOST_CACHED = 64 * MB;

  /** A record's share of a worker's index and diagram, if it is all one group. */
  private static final int BYTES_PER_RECORD = 600;

  /**
   * Divides a budget.
   *
   * @param workerBytes the least that a worker is likely to need for its largest blocks
   */
  public static MemorySplit of(long memory, int threads, double workerBytes) {
    long free = Math.max(memory - FIXED, memory / 2);
    double least = workerBytes + DIAGRAM_BYTES;
    int workers = (int) Math.max(1, Math.min(threads, free / 2.0 / least));
    long scratch = (long) Math.min(free * 0.75, Math.max(free / 4.0, 1.5 * workers * least));
    return new MemorySplit(workers, free - scratch, scratch);
  }

  /** Returns what a worker spends on blocks that may be needed again. */
  public long cacheBytes() {
    return Math.min(MOST_CACHED, scratchBytes / workers / 8);
  }

  /** Returns the most bytes of a bucket that a worker reads from a file at once. */
  long sliceBytes() {
    return Math.max(Pages.SIZE, scratchBytes / workers / 4);
  }

  /** Returns the most records that a worker takes at once. */
  public long sliceRecords() {
    return scratchBytes / workers / 2 / BYTES_PER_RECORD;
  }

  /** Returns the most buckets that a cut can have, each with a page being filled. */
  int maxBuckets() {
    return (int) Math.max(1, Math.min(1024, pageBytes / 4 / Pages.SIZE));
  }
}
