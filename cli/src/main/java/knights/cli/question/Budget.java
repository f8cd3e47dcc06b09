package knights.cli.question;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.LongFunction;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Streams;
import knights.engine.Cluster;
import knights.engine.Counter;
import knights.engine.Method;
import org.jspecify.annotations.Nullable;

/** What a command may use: a pool of --threads, and --memory, --disk and --time-limit. */
public final class Budget implements AutoCloseable {
  /** The most threads that a command takes. */
  public static final int MAX_THREADS = 4096;

  private static final int MAX_VARIANT = 99;
  private static final long MEGABYTE = 1 << 20;

  /** What the JVM holds outside its heap, and the program's own objects inside it. */
  private static final long OUTSIDE_HEAP = 64 * MEGABYTE;

  private static final long OWN_OBJECTS = 4 * MEGABYTE;

  private final Arguments arguments;
  private final ForkJoinPool pool;
  private final @Nullable Cluster cluster;
  private @Nullable Usage usage;

  /** Starts a pool of this many threads, and names the cluster of --spark. */
  public Budget(Arguments arguments, int threads) {
    this.arguments = arguments;
    cluster = arguments.has(Flags.SPARK) ? spark(arguments, threads) : null;
    pool = new ForkJoinPool(threads);
  }

  private static Cluster spark(Arguments arguments, int threads) {
    try {
      return Cluster.spark(
          arguments.value(Flags.SPARK).orElseThrow(),
          arguments.value(Flags.WORK_DIR).orElse(null),
          arguments.value(Flags.MEMORY).map(word -> Quantities.bytes("--memory", word)).orElse(0L),
          arguments.has(Flags.THREADS) ? threads : 0);

    } catch (UnsupportedOperationException e) {
      throw Failure.notDone(
          "--spark needs the cluster module and Spark, and this installation lacks them;"
              + " docs/cluster.md says how to add them");
    }
  }

  /** Starts a pool of --threads. */
  public static Budget of(Arguments arguments) {
    return new Budget(arguments, threads(arguments));
  }

  /** Returns --method, or auto. */
  public static Method method(Arguments arguments) {
    return Words.method(arguments.value(Flags.METHOD).orElse("auto"));
  }

  /** Returns the default number of threads. */
  public static int cores() {
    return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
  }

  /** Returns --threads, or the default. */
  public static int threads(Arguments arguments) {
    return arguments.whole(Flags.THREADS, 1, MAX_THREADS, cores());
  }

  public int threads() {
    return pool.getParallelism();
  }

  /** Returns the pool, which {@link #close} shuts down. */
  public ForkJoinPool pool() {
    return pool;
  }

  /** Reaches the cluster of --spark, if one is named. */
  public void connect() {
    if (cluster != null) {
      cluster.connect();
    }
  }

  /** Returns the bytes of heap that long-lived data may fill. */
  public long memory() {
    // Such data ends up in the old generation. The launcher sizes the heap from --memory, and says
    // how much of it is young; a bare JVM gives up to a third to the young.
    long heap = Runtime.getRuntime().maxMemory();
    Long youngMegabytes = Long.getLong("knights.young");
    long old = youngMegabytes == null ? heap / 3 * 2 : heap - youngMegabytes * MEGABYTE;
    long usable = Math.max(old - old / 16 - OWN_OBJECTS, heap / 8);
    Optional<String> word = arguments.value(Flags.MEMORY);
    if (word.isEmpty()) {
      return usable;
    }
    long process = Quantities.bytes("--memory", word.get());
    if (process < MEGABYTE) {
      throw Failure.badInput(
          "--memory must be at least 1m, such as 512m or 8g, not '" + word.get() + "'");
    }
    long inside =
        youngMegabytes == null ? (process - OUTSIDE_HEAP) / 3 * 2 : process - OUTSIDE_HEAP;
    return Math.min(usable, Math.max(inside, process / 8));
  }

  /** The inverse of {@link #memory}. A lambda would cost every count some start-up. */
  private static final class LeastOption implements LongFunction<String> {
    @Override
    public String apply(long usable) {
      double old = (usable + OWN_OBJECTS) * 16.0 / 15;
      // The launcher's young generation is at most an eighth of the heap, and its heap 96% of the
      // rest.
      double heap = old + Math.min(old / 6, 40.0 * MEGABYTE);
      double inside = Long.getLong("knights.young") == null ? 1.5 * old : heap / 0.96;
      return "--memory " + 10 * (long) Math.ceil((inside + OUTSIDE_HEAP) / MEGABYTE / 10) + "m";
    }
  }

  /** Returns --disk in bytes, if it was given. */
  public Optional<Long> disk() {
    Optional<String> word = arguments.value(Flags.DISK);
    return word.isEmpty() ? Optional.empty() : Optional.of(Quantities.bytes("--disk", word.get()));
  }

  /** Returns --work-dir, unless it is for a cluster, where it may be on any Hadoop file system. */
  public Optional<Path> localWorkDir() {
    Optional<String> name = arguments.value(Flags.WORK_DIR);
    if (name.isEmpty() || arguments.has(Flags.SPARK)) {
      return Optional.empty();
    }
    if (name.get().contains("://")) {
      throw Failure.badInput(
          "--work-dir " + name.get() + " is a URL: add --spark, or name a local folder");
    }
    return Optional.of(Path.of(name.get()));
  }

  /** Returns a counter on the pool, within the budgets, with --method, --work-dir and --force. */
  public Counter counter() {
    return counterOfAnyMethod().withMethod(method(arguments));
  }

  /** Returns the same without reading --method, for a command that takes a list of them. */
  public Counter counterOfAnyMethod() {
    Counter counter =
        Counter.create().withPool(pool).withMemory(memory()).withMemoryWording(new LeastOption());
    if (cluster != null) {
      counter = counter.withCluster(cluster);
    }
    if (disk().isPresent()) {
      counter = counter.withDisk(disk().get());
    }
    if (localWorkDir().isPresent()) {
      counter = counter.withWorkDir(localWorkDir().get());
    }
    Optional<String> limit = arguments.value(Flags.TIME_LIMIT);
    if (limit.isPresent()) {
      counter = counter.withTimeLimit(Quantities.duration("--time-limit", limit.get()));
    }
    counter = counter.withVariant(arguments.whole(Flags.VARIANT, 0, MAX_VARIANT, 0));
    if (arguments.has(Flags.STATS)) {
      usage = new Usage();
      counter = usage.watching(counter);
    }
    return arguments.has(Flags.FORCE) ? counter.forced() : counter;
  }

  /** With --stats, shows what the latest counter has done. */
  public void showStats(Streams streams) {
    if (usage != null) {
      usage.show(pool, streams);
    }
  }

  /** Returns the likely size of the whole process when a count holds this much of the heap. */
  public static double processBytes(double heap) {
    // What is allocated passes through the young generation, which stays resident.
    return heap
        + OUTSIDE_HEAP
        + Math.min(heap, (double) (Long.getLong("knights.young", 0) * MEGABYTE));
  }

  @Override
  public void close() {
    pool.shutdownNow();
    if (cluster != null) {
      cluster.close();
    }
  }
}
