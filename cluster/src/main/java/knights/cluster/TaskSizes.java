package knights.cluster;

import java.io.Serializable;
import knights.engine.internal.frontier.stage.Pages;
import knights.engine.internal.frontier.stage.ScratchMemory;
import knights.engine.internal.frontier.stage.Workspace;
import knights.engine.internal.frontier.store.MemorySplit;

/**
 * How large buckets, tasks and pieces are.
 *
 * @param heap the bytes of an executor's heap for each task that it runs at once
 * @param small no less is given to a task, and a cut of no more stays with the driver
 * @param piece the most bytes of a bucket that a task holds
 */
record TaskSizes(long heap, long small, long piece) implements Serializable {
  private static final long MB = 1 << 20;

  /** A census takes 24 bytes for each bucket from each task, and a shuffle a block. */
  private static final int MOST_BUCKETS = 8192;

  /** Bytes are a rough guide to time, so each core gets several tasks to even things out. */
  static final int TASKS_PER_CORE = 4;

  /** With this fraction of the heap as input, a task's output is sorted without a spill to disk. */
  private static final int HEAP_PER_TASK_BYTE = 24;

  /** Beyond this many tasks, a shuffle's blocks are too small to be read well. */
  private static final int MOST_TASKS = 4096;

  /** However large the heap, the counts of one signature must fit a Java array. */
  private static final long LARGEST_PIECE = 1024 * MB;

  /** Returns the sizes for a heap. */
  static TaskSizes of(long heap) {
    return new TaskSizes(heap, MB, Math.min(LARGEST_PIECE, heap / 6));
  }

  /**
   * Small buckets stay in the cache, and few make few shuffle blocks; the root serves both. The
   * cores play no part, since they come and go, and a cut's buckets must not.
   */
  int buckets(double bytes) {
    double even = Math.sqrt(16 * bytes / small);
    return (int) Math.max(1, Math.min(MOST_BUCKETS, Math.max(even, 8 * bytes / piece)));
  }

  int tasks(long bytes, int cores) {
    long wanted =
        Math.max(
            (long) TASKS_PER_CORE * cores, Math.min(MOST_TASKS, HEAP_PER_TASK_BYTE * bytes / heap));
    return (int) Math.min(wanted, 1 + bytes / small);
  }

  /** Returns 0 for an empty bucket. */
  int pieces(long bytes, long records) {
    return (int)
        Math.ceil(Math.max((double) bytes / piece, (double) records / worker().sliceRecords()));
  }

  /** Returns the length of the page that a task keeps open for each of so many buckets. */
  int pageLength(int buckets) {
    return (int) Math.min(Pages.SIZE, piece / 2 / buckets);
  }

  /** Returns a workspace for one task, whose poll throws when the work is no longer wanted. */
  Workspace workspace(Runnable poll) {
    return new Workspace(new ScratchMemory(worker().scratchBytes()), worker().cacheBytes(), poll);
  }

  /** A task is a local worker with half of the heap; its pages and Spark have the rest. */
  private MemorySplit worker() {
    return new MemorySplit(1, 0, heap / 2);
  }
}
