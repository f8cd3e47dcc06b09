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
 */
public record Job(
    ForkJoinPool pool, long memory, long disk, @Nullable Path workDir, int variant, Watch watch) {
  /** Returns this job with another variant. */
  public Job withVariant(int other) {
    return new Job(pool, memory, disk, workDir, other, watch);
  }
}
