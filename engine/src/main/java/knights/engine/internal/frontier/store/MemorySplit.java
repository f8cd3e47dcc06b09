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

  /** With this little, a worker takes small slices and caches few blocks, but gets there. */
  private static final long LEAST_DIAGRAM_BYTES = 8 * MB;

  /** With fewer pages there would be too few buckets, and their slices would bloat the cuts. */
  private static final double MOST_FOR_SCRATCH = 0.75;

  /** Blocks kept beyond this have left the processor's cache, and are as quickly unpacked again. */
  private static final long MOST_CACHED = 64 * MB;

  /** A record's share of a worker's index and diagram, if it is all one group. */
  private static final int BYTES_PER_RECORD = 600;

  /**
   * Returns the least budget in which a count is expected to finish.
   *
   * @param blockBytes what a worker is likely to need for its largest blocks
   */
  public static long leastMemory(double blockBytes) {
    return FIXED + (long) ((blockBytes + LEAST_DIAGRAM_BYTES) / MOST_FOR_SCRATCH);
  }

  /** Divides a budget. Where the scratch turns out too small, it borrows from the pages. */
  public static MemorySplit of(long memory, int threads, double blockBytes) {
    long free = Math.max(memory - FIXED, memory / 2);
    double each = blockBytes + DIAGRAM_BYTES;
    int workers = (int) Math.max(1, Math.min(threads, free / 2.0 / each));
    long scratch =
        (long) Math.min(free * MOST_FOR_SCRATCH, Math.max(free / 4.0, 1.5 * workers * each));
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
