package knights.engine.internal.frontier.store;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import knights.engine.internal.frontier.plan.Stage;
import knights.engine.internal.frontier.stage.Portion;
import knights.engine.internal.frontier.stage.RecordSink;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Walk;
import knights.engine.internal.job.Effort;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.TaskRunner;
import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/** Keeps cuts in memory, and what does not fit in files, and runs stages on the job's pool. */
public final class LocalStore implements CutStore<LocalCut> {
  /**
   * Cuts of one bucket are saved at most this often, or a long strip would spend its time syncing.
   */
  private static final long SMALL_SAVE_NANOS = 100_000_000;

  /** With this many tasks each in a round, the workers wait little for the last of them. */
  private static final int ROUND_TASKS = 4;

  private final Watch watch;
  private final MemorySplit budget;
  private final PagePool pool;
  private final Workers workers;
  private final CutFolder folder;
  private final @Nullable Checkpoints checkpoints;
  private long serial;
  private long lastSave = System.nanoTime() - SMALL_SAVE_NANOS;

  /**
   * One portion of one bucket. The largest buckets come first, however small their portions: they
   * hold the longest blocks, which no portion divides.
   */
  private record Task(int bucket, Portion portion, long bytes) implements Comparable<Task> {
    @Override
    public int compareTo(Task other) {
      return Long.compare(other.bytes * other.portion.count(), bytes * portion.count());
    }
  }

  /** Opens a store, and locks the count's folder if the job has a work folder. */
  public LocalStore(Job job, CountIdentity identity, MemorySplit budget) {
    this.budget = budget;
    watch = job.watch();
    pool = new PagePool(budget.pageBytes());
    TaskRunner runner = new TaskRunner(job.pool(), budget.workers());
    workers = new Workers(budget, pool, runner, watch);
    folder = new CutFolder(identity, job.workDir(), job.disk());
    checkpoints = folder.isKept() ? new Checkpoints(folder, pool, runner) : null;
  }

  @Override
  public int buckets(double bytes) {
    return budget.buckets(bytes);
  }

  @Override
  public LocalCut of(byte[] record, int bucket, int buckets) {
    LocalCut cut = newCut(buckets);
    cut.append(bucket, record, record.length, 1);
    cut.buckets.get(bucket).seal();
    return cut;
  }

  @Override
  public LocalCut apply(
      Transfer transfer,
      LocalCut input,
      @Nullable LocalCut allowed,
      Round<LocalCut> round,
      boolean consume,
      DoubleConsumer progress) {
    watch.check();
    workers.dropLargeScratch();
    pool.expect(transfer.buckets());
    LocalCut output = round.written() == null ? newCut(transfer.buckets()) : round.written();
    output.synced = false;
    List<Task> tasks = tasks(input, round.skipped());
    AtomicIntegerArray portionsDone = new AtomicIntegerArray(input.buckets.size());
    AtomicLong bytesDone = new AtomicLong();
    double total = (double) input.bytes(round.skipped());
    RecordSink sink = counted(output, tasks.size());
    BiConsumer<Task, BucketFeeder> work =
        (task, worker) -> {
          Bucket pruning = allowed == null ? null : allowed.buckets.get(task.bucket);
          if (pruning == null || pruning.bytes() > 0) {
            worker.run(transfer, input.buckets.get(task.bucket), pruning, task.portion, sink);
          }
          if (portionsDone.incrementAndGet(task.bucket) == task.portion.count()) {
            if (consume) {
              input.release(task.bucket);
            }
            input.buckets.get(task.bucket).unpin();
            if (pruning != null) {
              pruning.unpin();
            }
          }
          progress.accept(bytesDone.addAndGet(task.bytes) / total);
        };
    if (transfer.needsWholeBucket()) {
      List<LocalCut> read = allowed == null ? List.of(input) : List.of(input, allowed);
      workers.runMakingRoom(tasks, work, () -> read.forEach(LocalCut::unpin));
    } else {
      workers.run(tasks, work);
    }
    if (consume) {
      input.release();
    }
    for (Bucket bucket : output.buckets) {
      bucket.seal();
    }
    return output;
  }

  /** Adds a stage to the job's effort, if that is wanted. */
  private RecordSink counted(RecordSink output, int tasks) {
    Effort effort = watch.effort();
    if (effort == null) {
      return output;
    }
    effort.tasks.add(tasks);
    return (bucket, records, length, count) -> {
      effort.states.add(Records.entriesOf(records, length, count));
      output.append(bucket, records, length, count);
    };
  }

  /** Takes walks back through a stage, to the cut that it read; each bucket has a list of them. */
  public void walkBack(Stage stage, LocalCut input, List<List<Walk>> walks) {
    workers.dropLargeScratch();
    workers.run(
        IntStream.range(0, walks.size()).filter(at -> !walks.get(at).isEmpty()).boxed().toList(),
        (bucket, worker) -> {
          worker.walkBack(stage, input.buckets.get(bucket), walks.get(bucket));
          input.buckets.get(bucket).unpin();
        });
  }

  private List<Task> tasks(LocalCut input, BitSet skipped) {
    long even =
        Math.min(input.bytes() / MemorySplit.TASKS_PER_WORKER, input.bytes(skipped) / ROUND_TASKS)
            / budget.workers();
    long most =
        budget.workers() == 1 ? Long.MAX_VALUE : Math.max(4 * MemorySplit.LEAST_TASK_BYTES, even);
    List<Task> tasks = new ArrayList<>();
    for (int bucket = 0; bucket < input.buckets.size(); bucket++) {
      long bytes = skipped.get(bucket) ? 0 : bytes(input, bucket);
      int portions = bytes == 0 ? 0 : (int) Math.max(1, bytes / most);
      for (int portion = 0; portion < portions; portion++) {
        tasks.add(new Task(bucket, new Portion(portion, portions), bytes / portions));
      }
    }
    Collections.sort(tasks);
    return tasks;
  }

  private LocalCut newCut(int count) {
    serial++;
    List<Bucket> buckets = new ArrayList<>(count);
    for (int bucket = 0; bucket < count; bucket++) {
      buckets.add(new Bucket(pool, new PageFile(folder, serial, bucket, 0)));
    }
    return new LocalCut(serial, buckets);
  }

  @Override
  public long bytes(LocalCut cut) {
    return cut.bytes();
  }

  @Override
  public long bytes(LocalCut cut, int bucket) {
    return cut.buckets.get(bucket).bytes();
  }

  @Override
  public int leastRound(LocalCut cut) {
    return checkpoints == null ? Integer.MAX_VALUE : ROUND_TASKS * (budget.workers() - 1);
  }

  @Override
  public BigInteger total(LocalCut cut) {
    BigInteger total = BigInteger.ZERO;
    for (Bucket bucket : cut.buckets) {
      for (byte[] page : workers.get(0).readWhole(bucket)) {
        total = total.add(Records.total(page));
      }
    }
    return total;
  }

  @Override
  public void release(LocalCut cut) {
    cut.release();
  }

  @Override
  public @Nullable Checkpoint<LocalCut> resume() {
    Checkpoint<LocalCut> found = checkpoints == null ? null : checkpoints.resume(watch);
    for (LocalCut cut : found == null ? List.<LocalCut>of() : found.handles()) {
      serial = Math.max(serial, cut.serial);
    }
    return found;
  }

  @Override
  public void save(Checkpoint<LocalCut> checkpoint) {
    if (checkpoints == null) {
      return;
    }
    boolean large = checkpoint.cuts().values().stream().anyMatch(cut -> cut.buckets() > 1);
    if (large || System.nanoTime() - lastSave >= SMALL_SAVE_NANOS) {
      checkpoints.save(checkpoint);
      lastSave = System.nanoTime();
    }
  }

  @Override
  public void finish() {
    if (checkpoints != null) {
      checkpoints.finish();
    }
  }

  @Override
  public void close() {
    try (folder) {
      if (checkpoints != null) {
        checkpoints.removeUnsaved();
      }
    }
  }
}
