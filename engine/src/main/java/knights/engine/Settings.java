package knights.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongFunction;
import knights.engine.board.Question;
import knights.engine.internal.job.ClusterSettings;
import knights.engine.internal.job.Effort;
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
  @Nullable LongFunction<String> memoryWords;
  @Nullable Effort effort;
  @Nullable Consumer<Question> announcer;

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
    copy.memoryWords = memoryWords;
    copy.effort = effort;
    copy.announcer = announcer;
    return copy;
  }

  /** Returns these options for work whose progress is not reported. */
  Settings silent() {
    Settings copy = copy();
    copy.listener = null;
    return copy;
  }

  /** Returns these options for work that takes the progress only so far. */
  Settings reporting(double share) {
    Settings copy = copy();
    DoubleConsumer whole = listener;
    copy.listener = whole == null ? null : done -> whole.accept(done * share);
    return copy;
  }

  /** Returns these options with a method, and for a first count. */
  Settings with(Method chosen) {
    Settings copy = copy();
    copy.method = chosen;
    copy.earlier = null;
    return copy;
  }

  double limitSeconds() {
    return timeLimit == null ? Double.POSITIVE_INFINITY : timeLimit.toMillis() / 1e3;
  }

  void announce(Question question) {
    if (announcer != null) {
      announcer.accept(question);
    }
  }

  /** Starts the clock of one count. */
  Job startJob() {
    Watch watch = new Watch(timeLimit, cancelled, listener, effort);
    return new Job(
        pool == null ? EveryCore.POOL : pool, memory, disk, workDir, variant, watch, cluster);
  }

  /** Made on first use. The common pool would leave a core idle, as the caller only waits. */
  private static final class EveryCore {
    static final ForkJoinPool POOL = new ForkJoinPool();
  }
}
