package knights.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import knights.engine.board.Question;
import knights.engine.board.Square;

/**
 * Answers questions exactly. A counter is immutable, and may run several counts at once; each has
 * the whole budget and time limit. A count that does not finish throws {@link CountException}.
 */
public final class Counter {
  private final Settings settings;

  private Counter(Settings settings) {
    this.settings = settings;
  }

  /** Returns a counter that uses every core, and most of the heap and of the free disk. */
  public static Counter create() {
    return new Counter(new Settings());
  }

  /** Returns a counter that uses this method. */
  public Counter withMethod(Method method) {
    Settings next = settings.copy();
    next.method = method;
    return new Counter(next);
  }

  /** Returns a counter that runs on this pool, which it never shuts down. */
  public Counter withPool(ForkJoinPool pool) {
    Settings next = settings.copy();
    next.pool = pool;
    return new Counter(next);
  }

  /**
   * Returns a counter whose sweeps keep their cuts, and run their stages, on a cluster, which it
   * never closes. Backtracking stays on the pool.
   */
  public Counter withCluster(Cluster cluster) {
    Settings next = settings.copy();
    next.cluster = cluster.settings;
    return new Counter(next);
  }

  /** Returns a counter that holds at most this many bytes of heap for a count. */
  public Counter withMemory(long bytes) {
    Settings next = settings.copy();
    next.memory = notNegative("memory", bytes);
    return new Counter(next);
  }

  /** Returns a counter that holds at most this many bytes of files for a count. */
  public Counter withDisk(long bytes) {
    Settings next = settings.copy();
    next.disk = notNegative("disk", bytes);
    return new Counter(next);
  }

  /** Returns a counter that keeps checkpoints in this folder, and goes on from those it finds. */
  public Counter withWorkDir(Path folder) {
    Settings next = settings.copy();
    next.workDir = folder;
    return new Counter(next);
  }

  /** Returns a counter that gives up on a board after this long. */
  public Counter withTimeLimit(Duration limit) {
    Settings next = settings.copy();
    next.timeLimit = limit;
    return new Counter(next);
  }

  /** Returns a counter that polls this flag, from any thread, and stops when it is true. */
  public Counter withCancellation(BooleanSupplier cancelled) {
    Settings next = settings.copy();
    next.cancelled = cancelled;
    return new Counter(next);
  }

  /**
   * Returns a counter that reports the share done, rising to 1, from any thread. A count that goes
   * on from a checkpoint first reports the share that it finds done.
   */
  public Counter withProgress(DoubleConsumer listener) {
    Settings next = settings.copy();
    next.listener = listener;
    return new Counter(next);
  }

  /**
   * Returns a counter whose frontier method follows another plan, to confirm a count by a different
   * computation. Variant 0 is the usual plan. Variant 1 takes the squares in the next best order
   * or, where that is far slower, cuts the best order into other stages; and so on round.
   */
  public Counter withVariant(int variant) {
    Settings next = settings.copy();
    next.variant = (int) notNegative("variant", variant);
    return new Counter(next);
  }

  /**
   * Returns a counter for checking counts that an earlier method made, or AUTO if that is unknown.
   * Where it is free to choose, it takes another method if one is affordable, and else the next
   * variant of the same one. In a batch it refuses what looks far too long for the time limit.
   */
  public Counter recounting(Method earlier) {
    Settings next = settings.copy();
    next.earlier = earlier;
    return new Counter(next);
  }

  /** Returns a counter that starts even the counts that it estimates cannot finish. */
  public Counter forced() {
    Settings next = settings.copy();
    next.forced = true;
    return new Counter(next);
  }

  private static long notNegative(String name, long value) {
    if (value < 0) {
      throw new IllegalArgumentException(name + " must be 0 or more, not " + value);
    }
    return value;
  }

  /** Counts the tours that a question asks about. */
  public Count count(Question question) {
    return new Inquiry(settings, question).count();
  }

  /** Counts the tours from each square, in reading order, whatever start the question fixes. */
  public SortedMap<Square, Count> countFromEach(Question question) {
    return new Inquiry(settings, question).countFromEach();
  }

  /**
   * Counts several questions, in their order, and hands each answer over as soon as it is known.
   * Lengths of one plain strip, given shortest first, share one pass. The time limit starts afresh
   * after each answer. The first question that fails ends the call.
   */
  public void countAll(List<Question> questions, BiConsumer<Question, Count> answers) {
    Strip.countAll(settings, questions, answers);
  }

  /** Predicts what {@link #count} will take, without counting. */
  public Estimate estimate(Question question) {
    return new Inquiry(settings, question).estimate(false);
  }

  /** Predicts what {@link #countFromEach} will take, without counting. */
  public Estimate estimateFromEach(Question question) {
    return new Inquiry(settings, question).estimate(true);
  }
}
