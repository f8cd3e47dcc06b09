package knights.engine.internal.job;

import java.nio.file.Path;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/**
 * The means that one count may use.
 *
 * @param pool where it runs
 * @param memory the bytes of heap that it may hold
 * @param disk the bytes of files that it may hold
 * @param workDir where it keeps checkpoints, if anywhere
 * @param variant 0 for the best way to count; other values ask for another order, or other stages
 * @param watch what stops it, and hears of its progress
 * @param cluster where its cuts live, if not on this machine
 */
public record Job(
    ForkJoinPool pool,
    long memory,
    long disk,
    @Nullable Path workDir,
    int variant,
    Watch watch,
    @Nullable ClusterSettings cluster) {
  /** Creates a job for this machine. */
  public Job(
      ForkJoinPool pool, long memory, long disk, @Nullable Path workDir, int variant, Watch watch) {
    this(pool, memory, disk, workDir, variant, watch, null);
  }

  /** Returns this job with another variant. */
  public Job withVariant(int other) {
    return new Job(pool, memory, disk, workDir, other, watch, cluster);
  }

  /** Returns whether the cuts must fit this job's own memory and disk. */
  public boolean isLocal() {
    return cluster == null;
  }

  /** Returns whether there is a work folder, here or on the cluster. */
  public boolean keepsCheckpoints() {
    return cluster == null ? workDir != null : cluster.workDir() != null;
  }
}
