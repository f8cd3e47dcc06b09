package knights.engine.internal.count;

import java.nio.file.Path;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongFunction;
import knights.engine.Method;
import knights.engine.board.Question;
import knights.engine.internal.job.ClusterSettings;
import knights.engine.internal.job.Effort;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/** A counter's options, each under a typed key. The counter's methods explain them. Immutable. */
public final class Settings {
  /** Names an option whose values are of type {@code T}. */
  @SuppressWarnings("UnusedTypeParameter")
  public static final class Key<T> {
    private Key() {}
  }

  // These always have a value.
  public static final Key<Method> METHOD = new Key<>();
  public static final Key<Long> MEMORY = new Key<>();
  public static final Key<Long> DISK = new Key<>();
  public static final Key<Integer> VARIANT = new Key<>();
  public static final Key<Boolean> FORCED = new Key<>();

  // These may have none.
  public static final Key<Method> EARLIER = new Key<>();
  public static final Key<ForkJoinPool> POOL = new Key<>();
  public static final Key<ClusterSettings> CLUSTER = new Key<>();
  public static final Key<Path> WORK_DIR = new Key<>();
  public static final Key<Duration> TIME_LIMIT = new Key<>();
  public static final Key<BooleanSupplier> CANCELLED = new Key<>();
  public static final Key<DoubleConsumer> PROGRESS = new Key<>();
  public static final Key<LongFunction<String>> MEMORY_WORDS = new Key<>();
  public static final Key<Effort> EFFORT = new Key<>();
  public static final Key<Consumer<Question>> START_LISTENER = new Key<>();

  public static final Settings DEFAULTS =
      new Settings(new IdentityHashMap<>())
          .with(METHOD, Method.AUTO)
          .with(MEMORY, Runtime.getRuntime().maxMemory() / 4 * 3)
          .with(DISK, Long.MAX_VALUE)
          .with(VARIANT, 0)
          .with(FORCED, false);

  private final IdentityHashMap<Key<?>, @Nullable Object> values;

  private Settings(IdentityHashMap<Key<?>, @Nullable Object> values) {
    this.values = values;
  }

  /** Returns these options with one changed, or for null taken away. */
  public <T> Settings with(Key<T> key, @Nullable T value) {
    if (value == null && !has(key)) {
      return this;
    }
    Settings next = new Settings(new IdentityHashMap<>(values));
    next.values.put(key, value);
    return next;
  }

  /** Returns an option's value, if it has one. */
  @SuppressWarnings("unchecked") // Only a T is ever put under a key of T.
  public <T> @Nullable T find(Key<T> key) {
    return (T) values.get(key);
  }

  /** Returns the value of an option that has one. */
  public <T> T get(Key<T> key) {
    return Objects.requireNonNull(find(key));
  }

  /** Returns whether an option has a value. */
  public boolean has(Key<?> key) {
    return values.get(key) != null;
  }

  /** Returns these options for work whose progress is not reported. */
  public Settings silent() {
    return with(PROGRESS, null);
  }

  /** Returns these options for work that takes the progress only to this fraction. */
  public Settings reporting(double fraction) {
    DoubleConsumer whole = find(PROGRESS);
    return whole == null || fraction == 1
        ? this
        : with(PROGRESS, done -> whole.accept(done * fraction));
  }

  /** Returns these options with a method, and for a count that checks no earlier one. */
  public Settings firstCountBy(Method method) {
    return with(METHOD, method).with(EARLIER, null);
  }

  /** Returns the time limit, which may be infinite. */
  public double limitSeconds() {
    return has(TIME_LIMIT) ? get(TIME_LIMIT).toMillis() / 1e3 : Double.POSITIVE_INFINITY;
  }

  /** Returns whether the caller wants the work to stop. */
  public boolean isCancelled() {
    return has(CANCELLED) && get(CANCELLED).getAsBoolean();
  }

  /** Tells the caller which question is taken up. */
  public void announce(Question question) {
    if (has(START_LISTENER)) {
      get(START_LISTENER).accept(question);
    }
  }

  /** Returns the pool that was given, or the one that all counters share. */
  public ForkJoinPool pool() {
    return has(POOL) ? get(POOL) : EveryCore.SHARED;
  }

  /** Returns how many cores a count can keep busy. */
  public int cores() {
    return Math.min(pool().getParallelism(), Runtime.getRuntime().availableProcessors());
  }

  /** Starts the clock of one count. */
  public Job startJob() {
    Watch watch = new Watch(find(TIME_LIMIT), find(CANCELLED), find(PROGRESS), find(EFFORT));
    return new Job(
        pool(), get(MEMORY), get(DISK), find(WORK_DIR), get(VARIANT), watch, find(CLUSTER));
  }

  /** Made on first use. The common pool would leave a core idle, as the caller only waits. */
  private static final class EveryCore {
    static final ForkJoinPool SHARED = new ForkJoinPool();
  }
}
