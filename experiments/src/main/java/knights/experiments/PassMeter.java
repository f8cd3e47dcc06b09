package knights.experiments;

import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.function.ToLongFunction;
import knights.engine.internal.frontier.plan.SavedPlan;
import knights.engine.internal.frontier.stage.Advance;
import knights.engine.internal.frontier.stage.Portion;
import knights.engine.internal.frontier.stage.RecordSink;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.stage.ScratchMemory;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Workspace;
import knights.engine.internal.frontier.store.LocalStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/** Makes {@link Measurement}s. A sweep runs on one thread, and that thread's own time is taken. */
final class PassMeter {
  private static final long MEMORY = 1L << 30;
  private static final long CACHE_BYTES = 4 << 20;
  private static final String WARM_UP = "knight:7x8:plain:cycles";

  private final List<Gauge> stages = new ArrayList<>();

  /** Runs a stage in a workspace of its own, and adds up what it writes. */
  @SuppressWarnings("serial")
  private static final class Gauge implements Transfer {
    private final Transfer stage;
    private final long started = micros();
    private final ScratchMemory scratch = new ScratchMemory(Long.MAX_VALUE);
    private @Nullable Workspace space = new Workspace(scratch, CACHE_BYTES, () -> {});
    private long micros;
    private long records;
    private long entries;
    private long bytes;

    Gauge(Transfer stage) {
      this.stage = stage;
    }

    @Override
    public int buckets() {
      return stage.buckets();
    }

    @Override
    public void apply(
        List<byte[]> pages,
        @Nullable List<byte[]> allowed,
        Portion share,
        Workspace shared,
        RecordSink sink) {
      RecordSink counting =
          (bucket, record, length, count) -> {
            records += count;
            entries += Records.entriesOf(record);
            bytes += length;
            sink.append(bucket, record, length, count);
          };
      stage.apply(pages, allowed, share, Objects.requireNonNull(space), counting);
    }

    void stop() {
      micros = micros() - started;
      space = null;
    }
  }

  private PassMeter() {}

  /** Prints a row for each of the named counts. */
  static void print(String[] names, PrintStream out) {
    ForkJoinPool pool = new ForkJoinPool(1);
    pool.submit(() -> new PassMeter().measure(WARM_UP, pool)).join();
    out.println(Measurement.HEADER);
    for (String name : names) {
      out.println(pool.submit(() -> new PassMeter().measure(name, pool)).join().row());
    }
  }

  private Measurement measure(String name, ForkJoinPool pool) {
    Problem problem = Measurement.problem(name);
    SavedPlan plan = Measurement.plan(name).savedPlan();
    Job job = new Job(pool, MEMORY, Long.MAX_VALUE, null, 0, new Watch(null, null, null));
    FrontierSolver solver = new FrontierSolver(problem, job);
    LocalStore local = new LocalStore(job, solver.identity(), new MemorySplit(1, MEMORY, MEMORY));
    try (WatchedStore store = new WatchedStore(local, this::instrument)) {
      solver.solve(store);
    }
    stages.get(stages.size() - 1).stop();
    return new Measurement(
        name,
        plan,
        each(gauge -> gauge.records),
        each(gauge -> gauge.entries),
        each(gauge -> gauge.bytes),
        each(gauge -> gauge.micros),
        each(gauge -> gauge.scratch.peak()));
  }

  /** The pass that makes the pruning sets is left out, as it is of the forecast. */
  private Transfer instrument(Transfer transfer) {
    if (!(transfer instanceof Advance)) {
      return transfer;
    }
    if (!stages.isEmpty()) {
      stages.get(stages.size() - 1).stop();
    }
    stages.add(new Gauge(transfer));
    return stages.get(stages.size() - 1);
  }

  private List<Long> each(ToLongFunction<Gauge> figure) {
    return stages.stream().map(figure::applyAsLong).toList();
  }

  private static long micros() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1000;
  }
}
