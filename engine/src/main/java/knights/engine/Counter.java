package knights.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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

  /**
   * Returns a counter whose refusals name the least budget in these words, for a program whose
   * users give something other than the bytes of {@link #withMemory}.
   */
  public Counter withMemoryWording(LongFunction<String> words) {
    Settings next = settings.copy();
    next.memoryWords = words;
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

  /** Returns a counter that adds its work to these statistics. */
  public Counter withStatistics(Statistics statistics) {
    Settings next = settings.copy();
    next.effort = statistics.effort;
    return new Counter(next);
  }

  /** Returns a counter whose batches name, from any thread, each question that they take up. */
  public Counter withStartListener(Consumer<Question> listener) {
    Settings next = settings.copy();
    next.announcer = listener;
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
      throw new BadInputException(name + " must be 0 or more, not " + value);
    }
    return value;
  }

  /** Counts the tours that a question asks about. */
  public Count count(Question question) {
    if (!Compound.isNeeded(question)) {
      Receipt receipt = new Receipt();
      Count count = new Inquiry(settings, question).count(receipt);
      receipt.release();
      return count;
    }
    List<Answer> answers = new ArrayList<>();
    answerAll(List.of(question), answers::add);
    return answers.get(0).orElseThrow();
  }

  /** Counts the tours from each square, in reading order, whatever start the question fixes. */
  public SortedMap<Square, Count> countFromEach(Question question) {
    SortedMap<Square, Count> counts = new TreeMap<>();
    countFromEach(question, counts::putAll);
    return counts;
  }

  /** Does the same, and keeps the counts in the work folder until the consumer has stored them. */
  public void countFromEach(Question question, Consumer<SortedMap<Square, Count>> counts) {
    Receipt receipt = new Receipt();
    counts.accept(new Inquiry(settings, question).countFromEach(receipt));
    receipt.release();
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
    Planner.answerAll(settings, questions, answers);
  }

  /**
   * Does the same, but hands the answers over in the order of the questions. Unless those are a
   * {@link java.util.Collection}, they are read a few thousand at a time, so there may be any
   * number; work is then shared only among those read together. If reading one throws, those before
   * it are answered first.
   */
  public void answerInOrder(Iterable<Question> questions, Consumer<Answer> answers) {
    Planner.answerInOrder(settings, questions, answers);
  }

  /** Does what {@link #answerInOrder} does, except that the first failure ends the call. */
  public void countAll(List<Question> questions, BiConsumer<Question, Count> answers) {
    answerInOrder(questions, answer -> answers.accept(answer.question(), answer.orElseThrow()));
  }

  /**
   * Returns a hash of the split that a question's part belongs to. Parts of one question add up to
   * its count only if they have the same. Threads, budgets and variants do not change it, but
   * another release may. It takes as long as an estimate.
   */
  public long splitFingerprint(Question part) {
    return new Inquiry(settings, part).split();
  }

  /** Predicts what {@link #count} will take, without counting. */
  public Estimate estimate(Question question) {
    Compound compound = Compound.isNeeded(question) ? Compound.of(question) : null;
    if (compound == null) {
      return new Inquiry(settings, question).estimate(false);
    }
    Estimate sum = Estimate.NOTHING;
    for (Question term : compound.terms()) {
      sum = sum.then(estimate(term));
    }
    return sum;
  }

  /** Predicts what {@link #countFromEach} will take, without counting. */
  public Estimate estimateFromEach(Question question) {
    return new Inquiry(settings, question).estimate(true);
  }
}
