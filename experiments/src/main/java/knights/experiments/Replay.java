package knights.experiments;

import java.io.PrintStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.function.DoubleConsumer;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.internal.frontier.FrontierSolver;
import knights.engine.internal.frontier.stage.Share;
import knights.engine.internal.frontier.stage.Sink;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Workspace;
import knights.engine.internal.frontier.store.Budget;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.LocalCut;
import knights.engine.internal.frontier.store.LocalStore;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/**
 * Says how the cycles of 8x10 would scale to more cores than there are. The count is cut into the
 * tasks that so many workers would get, which are timed on one thread, and then dealt in order to
 * the first free core. All time outside the tasks is taken as serial. Memory bandwidth is left out.
 */
final class Replay implements CutStore<LocalCut> {
  private static final long MEMORY = 16L << 30;
  private static final double NANOS = 1e9;

  private final LocalStore store;
  private final int cores;
  private long taskNanos;
  private long replayedNanos;

  private record Timed(Transfer transfer, List<Long> nanos) implements Transfer {
    @Override
    public int buckets() {
      return transfer.buckets();
    }

    @Override
    public void apply(
        List<byte[]> pages,
        @Nullable List<byte[]> allowed,
        Share share,
        Workspace space,
        Sink sink) {
      long start = System.nanoTime();
      transfer.apply(pages, allowed, share, space, sink);
      nanos.add(System.nanoTime() - start);
    }
  }

  private record Outcome(BigInteger directed, double tasks, double serial, double replayed) {}

  private Replay(LocalStore store, int cores) {
    this.store = store;
    this.cores = cores;
  }

  /** Prints the replay for the number of cores that the arguments give. */
  static void print(String[] arguments, PrintStream out) throws ParseException {
    if (arguments.length != 1 || !arguments[0].matches("[1-9]\\d{0,3}")) {
      throw new ParseException("replay takes a number of cores, from 1 to 9999");
    }
    int cores = Integer.parseInt(arguments[0]);
    // The first run compiles the code, and makes the heap resident.
    measure(cores);
    Outcome one = measure(1);
    Outcome many = measure(cores);
    out.printf(Locale.ROOT, "8x10 has %s and %s directed cycles%n", one.directed, many.directed);
    out.printf(Locale.ROOT, "1 core: %.2f s%n", one.replayed + one.serial);
    out.printf(
        Locale.ROOT,
        "%d cores: %.2f s of tasks take %.3f s, and %.3f s is serial: a speed-up of %.1f%n",
        cores,
        many.tasks,
        many.replayed,
        many.serial,
        (one.replayed + one.serial) / (many.replayed + many.serial));
  }

  private static Outcome measure(int cores) {
    ForkJoinPool pool = new ForkJoinPool(1);
    long start = System.nanoTime();
    Job job = new Job(pool, MEMORY, 0, null, 0, new Watch(null, null, null));
    Problem problem = Problem.of(BoardGraph.of(Board.of(8, 10), Piece.KNIGHT), Problem.Goal.CYCLES);
    FrontierSolver solver = new FrontierSolver(problem, job);
    Budget budget = new Budget(cores, MEMORY, cores * MEMORY);
    try (Replay replay = new Replay(new LocalStore(job, solver.subject(), budget), cores)) {
      BigInteger directed = solver.solve(replay).get(0);
      long serial = System.nanoTime() - start - replay.taskNanos;
      return new Outcome(
          directed, replay.taskNanos / NANOS, serial / NANOS, replay.replayedNanos / NANOS);
    } finally {
      pool.shutdown();
    }
  }

  @Override
  public LocalCut apply(
      Transfer transfer,
      LocalCut input,
      @Nullable LocalCut allowed,
      boolean consume,
      DoubleConsumer progress) {
    List<Long> nanos = Collections.synchronizedList(new ArrayList<>());
    LocalCut output = store.apply(new Timed(transfer, nanos), input, allowed, consume, progress);
    PriorityQueue<Long> freeAt = new PriorityQueue<>(Collections.nCopies(cores, 0L));
    for (long task : nanos) {
      taskNanos += task;
      freeAt.add(freeAt.remove() + task);
    }
    replayedNanos += Collections.max(freeAt);
    return output;
  }

  @Override
  public int buckets(double bytes) {
    return store.buckets(bytes);
  }

  @Override
  public LocalCut of(byte[] record, int bucket, int buckets) {
    return store.of(record, bucket, buckets);
  }

  @Override
  public long bytes(LocalCut cut) {
    return store.bytes(cut);
  }

  @Override
  public BigInteger total(LocalCut cut) {
    return store.total(cut);
  }

  @Override
  public void release(LocalCut cut) {
    store.release(cut);
  }

  @Override
  public @Nullable Checkpoint<LocalCut> resume() {
    return store.resume();
  }

  @Override
  public void save(Checkpoint<LocalCut> checkpoint) {
    store.save(checkpoint);
  }

  @Override
  public void finish() {
    store.finish();
  }

  @Override
  public void close() {
    store.close();
  }
}
