package knights.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongFunction;
import knights.engine.board.BadInputException;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.batch.Batch;
import knights.engine.internal.count.Approximator;
import knights.engine.internal.count.Inquiry;
import knights.engine.internal.count.Settings;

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
    return new Counter(Settings.DEFAULTS);
  }

  /** Returns a counter that uses this method. */
  public Counter withMethod(Method method) {
    return new Counter(settings.with(Settings.METHOD, method));
  }

  /** Returns a counter that runs on this pool, which it never shuts down. */
  public Counter withPool(ForkJoinPool pool) {
    return new Counter(settings.with(Settings.POOL, pool));
  }

  /**
   * Returns a counter whose passes keep their cuts, and run their stages, on a cluster, which it
   * never closes. Backtracking stays on the pool.
   */
  public Counter withCluster(Cluster cluster) {
    return new Counter(settings.with(Settings.CLUSTER, cluster.settings));
  }

  /** Returns a counter that holds at most this many bytes of heap for a count. */
  public Counter withMemory(long bytes) {
    return new Counter(settings.with(Settings.MEMORY, notNegative("memory", bytes)));
  }

  /**
   * Returns a counter whose refusals name the least budget in these words, for a program whose
   * users give something other than the bytes of {@link #withMemory}.
   */
  public Counter withMemoryWording(LongFunction<String> words) {
    return new Counter(settings.with(Settings.MEMORY_WORDS, words));
  }

  /** Returns a counter that holds at most this many bytes of files for a count. */
  public Counter withDisk(long bytes) {
    return new Counter(settings.with(Settings.DISK, notNegative("disk", bytes)));
  }

  /** Returns a counter that keeps checkpoints in this folder, and goes on from those it finds. */
  public Counter withWorkDir(Path folder) {
    return new Counter(settings.with(Settings.WORK_DIR, folder));
  }

  /** Returns a counter that gives up on a board after this long. */
  public Counter withTimeLimit(Duration limit) {
    return new Counter(settings.with(Settings.TIME_LIMIT, limit));
  }

  /** Returns a counter that polls this flag, from any thread, and stops when it is true. */
  public Counter withCancellation(BooleanSupplier cancelled) {
    return new Counter(settings.with(Settings.CANCELLED, cancelled));
  }

  /**
   * Returns a counter that reports the fraction done, rising to 1, from any thread. A count that
   * goes on from a checkpoint first reports the fraction that it finds done.
   */
  public Counter withProgress(DoubleConsumer listener) {
    return new Counter(settings.with(Settings.PROGRESS, listener));
  }

  /** Returns a counter that adds its work to these statistics. */
  public Counter withStatistics(Statistics statistics) {
    return new Counter(settings.with(Settings.EFFORT, statistics.effort));
  }

  /** Returns a counter whose batches name, from any thread, each question that they take up. */
  public Counter withStartListener(Consumer<Question> listener) {
    return new Counter(settings.with(Settings.START_LISTENER, listener));
  }

  /**
   * Returns a counter that confirms a count by a different computation. Variant 0 is the usual one.
   * Variant 1 takes the squares in the next best order or, where that is far slower, cuts the best
   * order into other stages; and so on. Where the usual method has no such plan, AUTO takes another
   * method. A variant that could only repeat a lower one is a {@link BadInputException}.
   */
  public Counter withVariant(int variant) {
    return new Counter(settings.with(Settings.VARIANT, (int) notNegative("variant", variant)));
  }

  /**
   * Returns a counter for checking counts that an earlier method made. AUTO stands for an unknown
   * one, which is taken to be this counter's own choice, and {@link #withVariant} names its
   * variant. It takes another method if one is affordable, and else the next variant of the same
   * one; failing both, the count is marked as a {@linkplain Computation#repeat repeat}. It refuses
   * what looks far too long for the time limit.
   */
  public Counter recounting(Method earlier) {
    return new Counter(settings.with(Settings.EARLIER, earlier));
  }

  /** Returns a counter that starts even the counts that it estimates cannot finish. */
  public Counter forced() {
    return new Counter(settings.with(Settings.FORCED, true));
  }

  /** Returns the pool that it runs on. */
  public ForkJoinPool pool() {
    return settings.pool();
  }

  /** Returns the bytes of heap that a count may hold. */
  public long memory() {
    return settings.get(Settings.MEMORY);
  }

  /** Returns the bytes of files that a count may hold, if the disk has the room. */
  public long disk() {
    return settings.get(Settings.DISK);
  }

  /** Returns how long a count may take, if there is a limit. */
  public Optional<Duration> timeLimit() {
    return Optional.ofNullable(settings.find(Settings.TIME_LIMIT));
  }

  /** Returns whether its cancellation flag is true now. */
  public boolean isCancelled() {
    return settings.isCancelled();
  }

  private static long notNegative(String name, long value) {
    if (value < 0) {
      throw new BadInputException(name + " must be 0 or more, not " + value);
    }
    return value;
  }

  /** Counts the tours that a question asks about. */
  public Count count(Question question) {
    List<Answer> answers = new ArrayList<>();
    answerAll(List.of(question), answers::add);
    return answers.get(0).orElseThrow();
  }

  /** Counts the tours from each square, in reading order, whatever start the question fixes. */
  public SortedMap<Square, Count> countFromEach(Question question) {
    NavigableMap<Square, Count> counts = new TreeMap<>();
    countFromEach(question, counts::putAll);
    return counts;
  }

  /** Does the same, and keeps the counts in the work folder until the consumer has stored them. */
  public void countFromEach(Question question, Consumer<SortedMap<Square, Count>> counts) {
    Batch.answerFromEach(settings, question, counts);
  }

  /**
   * Answers many questions within one budget, and hands each answer over as soon as it is known, on
   * the caller's thread. Mirror images are counted once, the lengths of a strip and the starts of a
   * board share a pass, small counts run side by side, and the rest run the cheapest first.
   *
   * <p>A question that is too big or times out gets an answer that says so, and the batch goes on;
   * the time limit starts afresh after each answer. Any other failure ends the call, and so does an
   * exception of the consumer.
   *
   * <p>With a work folder, a finished count stays there until the consumer has returned from every
   * answer that follows from it. So store an answer inside the consumer: if that throws, the same
   * call gives the answer again without counting.
   */
  public void answerAll(List<Question> questions, Consumer<Answer> answers) {
    Batch.answerAll(settings, questions, answers);
  }

  /**
   * Does the same, but hands the answers over in the order of the questions. Unless those are a
   * {@link java.util.Collection}, they are read a few thousand at a time, so there may be any
   * number; work is then shared only among those read together. If reading one throws, those before
   * it are answered first.
   */
  public void answerInOrder(Iterable<Question> questions, Consumer<Answer> answers) {
    Batch.answerInOrder(settings, questions, answers);
  }

  /** Does what {@link #answerInOrder} does, except that the first failure ends the call. */
  public void countAll(List<Question> questions, BiConsumer<Question, Count> answers) {
    answerInOrder(questions, answer -> answers.accept(answer.question(), answer.orElseThrow()));
  }

  /**
   * Returns a hash of the split that a question's part belongs to. Parts of one question add up to
   * its count only if they have the same. Threads, budgets and variants do not change it, but
   * {@link Method#SUBSETS} has its own, and another release may. It takes as long as an estimate.
   */
  public long splitFingerprint(Question part) {
    return Inquiry.of(settings, part).split();
  }

  /**
   * Samples the number of tours without bias, on the pool, for the time limit or else 10 s. The
   * seed fixes the random choices, but how many are made depends on the machine's speed. Of the
   * other options only the memory, the cancellation and the progress apply.
   *
   * @throws CountException as timed out, if too few samples succeed to give an honest error
   * @throws BadInputException if the question has a symmetry or a part
   */
  public Approximation approximate(Question question, long seed) {
    return Approximator.approximate(settings, question, seed);
  }

  /** Predicts what {@link #count} will take, without counting. */
  public Estimate estimate(Question question) {
    return Batch.estimate(settings, question);
  }

  /** Predicts what {@link #countFromEach} will take, without counting. */
  public Estimate estimateFromEach(Question question) {
    return Inquiry.fromEach(settings, question).estimate();
  }
}
