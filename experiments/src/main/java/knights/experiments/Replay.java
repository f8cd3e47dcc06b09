package knights.experiments;

import java.io.PrintStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import knights.engine.internal.frontier.stage.Portion;
import knights.engine.internal.frontier.stage.RecordSink;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Workspace;
import knights.engine.internal.frontier.store.LocalStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Watch;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/**
 * Says how the cycles of 8x10 would scale to more cores than there are. The count is cut into the
 * tasks that so many workers would get, which are timed on one thread, and then dealt in order to
 * the first free core. All time outside the tasks is taken as serial. Memory bandwidth is left out.
 *
 * <p>One stall of the machine would hold up all the replayed cores, so each task's time is its
 * median over several runs; and so is each task's in the run for one core.
 */
final class Replay {
  private static final long MEMORY = 16L << 30;
  private static final double NANOS = 1e9;
  private static final int RUNS = 3;

  /** On one thread, a task lasts until the next begins. */
  private record Timed(Transfer transfer, List<Long> moments) implements Transfer {
    @Override
    public int buckets() {
      return transfer.buckets();
    }

    @Override
    public void apply(
        List<byte[]> pages,
        @Nullable List<byte[]> allowed,
        Portion share,
        Workspace space,
        RecordSink sink) {
      moments.set(moments.size() - 1, System.nanoTime());
      transfer.apply(pages, allowed, share, space, sink);
      moments.add(System.nanoTime());
    }

    double[] seconds() {
      double[] seconds = new double[moments.size() - 1];
      Arrays.setAll(seconds, task -> (moments.get(task + 1) - moments.get(task)) / NANOS);
      return seconds;
    }
  }

  private record TimedPass(BigInteger directed, List<double[]> stages, double serial) {}

  private Replay() {}

  /** Prints the replay for the number of cores that the arguments give. */
  static void print(String[] arguments, PrintStream out) throws ParseException {
    if (arguments.length != 1 || !arguments[0].matches("[1-9]\\d{0,3}")) {
      throw new ParseException("replay takes a number of cores, from 1 to 9999");
    }
    int cores = Integer.parseInt(arguments[0]);
    // The first run compiles the code, and makes the heap resident.
    measure(cores);
    List<TimedPass> one = new ArrayList<>();
    List<TimedPass> many = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      one.add(measure(1));
      many.add(measure(cores));
    }
    double speedUp = report(one, 1, out) / report(many, cores, out);
    out.printf(Locale.ROOT, "speed-up: %.1f%n", speedUp);
  }

  private static double report(List<TimedPass> runs, int cores, PrintStream out) {
    double tasks = 0;
    double replayed = 0;
    for (int stage = 0; stage < runs.get(0).stages.size(); stage++) {
      double[] seconds = taskSeconds(runs, stage);
      tasks += Arrays.stream(seconds).sum();
      replayed += deal(seconds, cores);
    }
    double serial = median(runs, TimedPass::serial);
    out.printf(
        Locale.ROOT,
        "on %d: %.2f s of tasks take %.3f s, and %.3f s is serial (%s directed cycles)%n",
        cores,
        tasks,
        replayed,
        serial,
        runs.get(0).directed);
    return replayed + serial;
  }

  private static double[] taskSeconds(List<TimedPass> runs, int stage) {
    double[] seconds = new double[runs.get(0).stages.get(stage).length];
    Arrays.setAll(seconds, task -> median(runs, run -> run.stages.get(stage)[task]));
    return seconds;
  }

  private static double median(List<TimedPass> runs, ToDoubleFunction<TimedPass> figure) {
    return Bench.median(runs.stream().mapToDouble(figure).sorted().toArray());
  }

  /** Returns when the last task ends, if each goes to the first free core. */
  private static double deal(double[] tasks, int cores) {
    PriorityQueue<Double> freeAt = new PriorityQueue<>(Collections.nCopies(cores, 0.0));
    for (double task : tasks) {
      freeAt.add(freeAt.remove() + task);
    }
    return Collections.max(freeAt);
  }

  private static TimedPass measure(int cores) {
    // The next run then uses the memory that the last one made resident.
    System.gc();
    ForkJoinPool pool = new ForkJoinPool(1);
    long start = System.nanoTime();
    Job job = new Job(pool, MEMORY, 0, null, 0, new Watch(null, null, null));
    FrontierSolver solver =
        new FrontierSolver(Measurement.problem("knight:8x10:plain:cycles"), job);
    MemorySplit budget = new MemorySplit(cores, MEMORY, cores * MEMORY);
    List<Timed> timed = new ArrayList<>();
    UnaryOperator<Transfer> timer =
        transfer -> {
          timed.add(new Timed(transfer, new ArrayList<>(List.of(0L))));
          return timed.get(timed.size() - 1);
        };
    try (WatchedStore store =
        new WatchedStore(new LocalStore(job, solver.identity(), budget), timer)) {
      BigInteger directed = solver.solve(store).get(0);
      double all = (System.nanoTime() - start) / NANOS;
      List<double[]> stages = timed.stream().map(Timed::seconds).toList();
      return new TimedPass(
          directed, stages, all - stages.stream().flatMapToDouble(Arrays::stream).sum());
    } finally {
      pool.shutdown();
    }
  }
}
