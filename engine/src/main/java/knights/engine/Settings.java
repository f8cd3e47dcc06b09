package knights.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import knights.engine.internal.job.ClusterSettings;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/** A {@link Counter}'s options. Changed only between {@link #copy} and the next counter's birth. */
final class Settings {
  Method method = Method.AUTO;
  long memory = Runtime.getRuntime().maxMemory() / 4 * 3;
  long disk = Long.MAX_VALUE;
  int variant;
  boolean forced;
  @Nullable Method earlier;
  @Nullable ForkJoinPool pool;
  @Nullable ClusterSettings cluster;
  @Nullable Path workDir;
  @Nullable Duration timeLimit;
  @Nullable BooleanSupplier cancelled;
  @Nullable DoubleConsumer listener;

  Settings copy() {
    Settings copy = new Settings();
    copy.method = method;
    copy.earlier = earlier;
    copy.pool = pool;
    copy.cluster = cluster;
    copy.memory = memory;
    copy.disk = disk;
    copy.variant = variant;
    copy.forced = forced;
    copy.workDir = workDir;
    copy.timeLimit = timeLimit;
    copy.cancelled = cancelled;
    copy.listener = listener;
    return copy;
  }

  /** Starts the clock of one count. */
  Job startJob() {
    Watch watch = new Watch(timeLimit, cancelled, listener);
    return new Job(
        pool == null ? EveryCore.POOL : pool, memory, disk, workDir, variant, watch, cluster);
  }

  /** Made on first use. The common pool would leave a core idle, as the caller only waits. */
  private static final class EveryCore {
    static final ForkJoinPool POOL = new ForkJoinPool();
  }
}
