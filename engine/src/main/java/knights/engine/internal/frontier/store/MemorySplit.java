package knights.engine.internal.frontier.store;

import knights.engine.internal.frontier.stage.Pages;
import knights.engine.internal.job.Job;

/**
 * How a count's memory is divided between the pages of its cuts and its workers.
 *
 * @param workers how many threads work; fewer than the pool has if memory is short
 * @param pageBytes for pages; those beyond it go to files
 * @param scratchBytes for all the workers together
 * @param workerBytes what one worker must hold at once
 * @param tight whether a worker has little room beside what it must hold at once
 */
public record MemorySplit(
    int workers, long pageBytes, long scratchBytes, long workerBytes, boolean tight) {
  private static final long MB = 1 << 20;

  /** The tables of the matchings, and the plan. */
  private static final long FIXED = 8 * MB;

  /** What a worker needs for signatures, links and cached blocks. */
  private static final long DIAGRAM_BYTES = 20 * MB;

  /** Beside its blocks a worker needs this much again, for its slices and their diagram. */
  private static final double LEAST_OVERHEAD = 0.2;

  /** A bucket of this size is still in the cache when its cohorts are taken out of it. */
  private static final int BUCKET_BYTES = 1 << 20;

  /** No task is made smaller: it would not be worth handing to another thread. */
  static final int LEAST_TASK_BYTES = 1 << 13;

  /** With this many tasks each, taken largest first, the workers finish close together. */
  static final int TASKS_PER_WORKER = 8;

  /** With fewer pages there would be too few buckets, and their slices would bloat the cuts. */
  private static final double MOST_FOR_SCRATCH = 0.75;

  /**
   * Small blocks kept beyond this have left the processor's cache, and are as quickly built again.
   */
  private static final long SMALL_BLOCKS_CACHED = 32 * MB;

  /** What a record takes of a worker's index and diagram, if it is all one cohort. */
  private static final int BYTES_PER_RECORD = 600;

  /** Creates a split that is not tight. */
  public MemorySplit(int workers, long pageBytes, long scratchBytes) {
    this(workers, pageBytes, scratchBytes, 0, false);
  }

  /**
   * Returns the least budget in which a count is expected to finish.
   *
   * @param workerBytes what one worker must hold at once: its largest blocks, and any whole bucket
   */
  public static long leastMemory(double workerBytes) {
    long scratch = (long) (workerBytes * (1 + LEAST_OVERHEAD));
    return scratch + Math.min(FIXED, scratch);
  }

  /**
   * Returns what a worker needs to read any bucket of a cut whole. A small budget has about one
   * bucket for each megabyte, so this goes by the root; the largest is several times the mean.
   */
  public static double forWholeBuckets(double cutBytes) {
    return 3 * Math.sqrt(cutBytes * MB);
  }

  /** Divides a job's budget. Where the scratch turns out too small, it borrows from the pages. */
  public static MemorySplit of(Job job, double workerBytes) {
    return of(job.memory(), job.pool().getParallelism(), workerBytes);
  }

  /** Divides a budget among at most so many threads. */
  public static MemorySplit of(long memory, int threads, double workerBytes) {
    long free = Math.max(memory - FIXED, memory / 2);
    double each = workerBytes + DIAGRAM_BYTES;
    int workers = (int) Math.max(1, Math.min(threads, free / 2.0 / each));
    long scratch =
        (long) Math.min(free * MOST_FOR_SCRATCH, Math.max(free / 4.0, 1.5 * workers * each));
    return new MemorySplit(
        workers,
        free - scratch,
        scratch,
        (long) workerBytes,
        scratch < each && workerBytes > DIAGRAM_BYTES);
  }

  /** Returns what a worker spends on blocks that may be needed again. */
  public long cacheBytes() {
    long useful = Math.max(SMALL_BLOCKS_CACHED, workerBytes / 4);
    return Math.min(useful, scratchBytes / workers / (tight ? 32 : 8));
  }

  /** Returns the most bytes of a bucket that a worker reads from a file at once. */
  long sliceBytes() {
    return Math.max(Pages.SIZE, scratchBytes / workers / (tight ? 8 : 4));
  }

  /** Returns the most records that a worker takes at once. */
  public long sliceRecords() {
    return scratchBytes / workers / 2 / BYTES_PER_RECORD;
  }

  /** Returns how many buckets suit a cut of about so many bytes. */
  public int buckets(double bytes) {
    double forWorkers = Math.min(bytes / LEAST_TASK_BYTES, TASKS_PER_WORKER * workers);
    return (int) Math.max(1, Math.min(maxBuckets(), Math.max(forWorkers, bytes / BUCKET_BYTES)));
  }

  /** Returns the most buckets that a cut can have, each with a page being filled. */
  int maxBuckets() {
    return (int) Math.max(1, Math.min(1024, pageBytes / 4 / Pages.SIZE));
  }
}
