package knights.engine.internal.sample;

import static java.math.MathContext.DECIMAL64;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import knights.engine.Amounts;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.CountException.Remedy;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;

/**
 * Samples one problem by independent runs on every core.
 *
 * <p>A time limit could favour quick runs, such as those that fail. So the size of a run is fixed
 * beforehand, by trials that are thrown away. Each worker then finishes its first run whatever the
 * time, drops the one that the limit cuts short, and takes the mean of its own; and the workers
 * count equally. That mean has no bias, however a run's time and value are related (Glynn and
 * Heidelberger, "Bias properties of budget constrained simulations", 1990).
 */
public final class Sampling {
  /** The runs to aim for. Fewer and larger ones are less skewed, but tell less of the error. */
  private static final int RUNS = 150;

  /** With fewer runs than this to carry the sum, their spread says too little of the error. */
  private static final int FEWEST_CARRIERS = 40;

  /**
   * Skewed runs look even enough when they happen to miss their rare heavy ones, and then both the
   * value and the error are too low. So this fraction of them must carry the sum, or very many.
   */
  private static final double CARRYING_FRACTION = 0.45;

  private static final int AMPLE_CARRIERS = 300;
  private static final int FEWEST_RUNS_EACH = 8;

  /** The trials that find the size of a run take as long as so many runs. */
  private static final int TRIAL_RUNS = 3;

  /** They also give the compiler this long, if there is the time. */
  private static final double WARMING_SECONDS = 0.3;

  private static final int LEAST_SIZE = 16;
  private static final int MOST_SIZE = 1 << 18;

  /** The most that the course may hold, and the most that all the populations may. */
  private static final long MOST_BYTES = 256L << 20;

  /** About what a course holds for each end of an edge, while it is made. */
  private static final long END_BYTES = 80;

  /** A sampled number of directed tours, with the square of its standard error. */
  public record Result(BigDecimal mean, BigDecimal variance, long runs) {}

  private final Course course;
  private final Job job;
  private final int workers;
  private final int mostSize;
  private final SplittableRandom random;

  /** Prepares a problem of cycles or paths on a simple graph. */
  public Sampling(Problem problem, Job job, int workers, SplittableRandom random) {
    this.job = job;
    this.workers = workers;
    this.random = random;
    long bytes = 0;
    for (int vertex = 0; vertex < problem.graph().size(); vertex++) {
      bytes += END_BYTES * (problem.graph().neighbours(vertex).length + 4);
    }
    if (bytes > Math.min(job.memory(), MOST_BYTES)) {
      throw bytes > MOST_BYTES
          ? new CountException(Reason.TOO_BIG, "there are too many moves to sample")
          : new CountException(
              "sampling needs " + Amounts.bytes(bytes) + " of memory", Set.of(Remedy.MORE_MEMORY));
    }
    course = new Course(problem);
    long room = Math.min(MOST_BYTES, job.memory() - bytes) / workers;
    mostSize = (int) Math.max(1, Math.min(MOST_SIZE, room / Population.bytesEach(course)));
  }

  /**
   * Samples for so long.
   *
   * @throws CountException if too few runs carry the sum
   */
  public Result forSeconds(double seconds) {
    long started = System.nanoTime();
    BooleanSupplier late =
        () -> {
          double done = (System.nanoTime() - started) / 1e9 / Math.max(seconds, 1e-9);
          job.watch().progress(done);
          return isCancelled() || done > 1;
        };
    int size = sizeFor(seconds, late);
    return late.getAsBoolean() ? result(List.of(), size) : sample(size, Long.MAX_VALUE, late);
  }

  /** Returns the size of a population that leaves time for enough runs within a limit. */
  private int sizeFor(double limit, BooleanSupplier late) {
    double each = limit / Math.max(FEWEST_RUNS_EACH, (double) RUNS / workers);
    double trying = Math.max(TRIAL_RUNS * each, Math.min(WARMING_SECONDS, limit / 4));
    int least = Math.min(LEAST_SIZE, mostSize);
    int size = least;
    double tours = 0;
    double seconds = 0;
    for (double spent = 0; size < mostSize && spent < trying && !late.getAsBoolean(); ) {
      long started = System.nanoTime();
      Population trial = new Population(course, size, random.split());
      trial.run(late);
      double took = (System.nanoTime() - started + 1) / 1e9;
      spent += took;
      // One trial may be lucky, so earlier ones count too, but the less the longer ago they were.
      double kept = Math.exp(-4 * took / trying);
      tours = kept * tours + size * trial.reached();
      seconds = kept * seconds + took;
      size = (int) Math.max(least, Math.min(Math.min(mostSize, 4 * size), each * tours / seconds));
    }
    return size;
  }

  /** Has each worker make runs of a size, until it has so many or it is late. */
  Result sample(int size, long runsEach, BooleanSupplier late) {
    List<CompletableFuture<Tally>> tasks = new ArrayList<>();
    for (int worker = 0; worker < workers; worker++) {
      SplittableRandom seeds = random.split();
      Supplier<Tally> task = () -> work(size, runsEach, late, seeds);
      tasks.add(CompletableFuture.supplyAsync(task, job.pool()));
    }
    try {
      CompletableFuture.allOf(tasks.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof CountException cause ? cause : e;
    }
    return result(tasks.stream().map(CompletableFuture::join).toList(), size);
  }

  private Tally work(int size, long runs, BooleanSupplier late, SplittableRandom seeds) {
    // The generator is made on its own thread, so that no two share a cache line.
    Population population = new Population(course, size, seeds.split());
    Tally tally = new Tally();
    double log = population.run(this::isCancelled);
    while (!Double.isNaN(log)) {
      tally.add(log);
      log = tally.runs() < runs ? population.run(late) : Double.NaN;
    }
    return tally;
  }

  /** Throws if the caller has cancelled, or the pool is gone. */
  private boolean isCancelled() {
    job.watch().check();
    if (job.pool().isShutdown()) {
      throw new CountException(Reason.CANCELLED, "the pool was shut down");
    }
    return false;
  }

  private static Result result(List<Tally> tallies, int size) {
    Tally all = new Tally();
    tallies.forEach(all::add);
    long needed =
        Math.max(
            FEWEST_CARRIERS, Math.min(AMPLE_CARRIERS, (long) (CARRYING_FRACTION * all.runs())));
    if (all.carriers() < needed) {
      throw new CountException(Reason.TIMED_OUT, tooFew(all, needed));
    }
    BigDecimal mean = BigDecimal.ZERO;
    double relativeVariance = 0;
    for (Tally tally : tallies) {
      mean =
          mean.add(tally.mean().divide(BigDecimal.valueOf(tallies.size()), DECIMAL64), DECIMAL64);
      relativeVariance += all.relativeVariance() / tally.runs() / Math.pow(tallies.size(), 2);
    }
    // Even if all runs agree, they may have missed what befalls one tour in as many as were tried.
    relativeVariance += Math.pow((double) size * all.runs(), -2);
    return new Result(mean, mean.pow(2).multiply(BigDecimal.valueOf(relativeVariance)), all.runs());
  }

  private static String tooFew(Tally all, long needed) {
    if (all.runs() > 0 && all.carriers() == 0) {
      return "no sample was a tour, so there are none or they are too rare to find in this time";
    }
    return "too few samples for an honest error: %s runs of %s count for much, and %s are needed"
        .formatted((long) all.carriers(), all.runs(), needed);
  }
}
