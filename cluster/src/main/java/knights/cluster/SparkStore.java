package knights.cluster;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Workspace;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.Cut;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.Round;
import org.jspecify.annotations.Nullable;

/**
 * Runs each stage as one shuffle, or on the driver while the cuts are small. Spark tries a failed
 * task again; but a finished cut is never made twice, so the loss of one throws {@link LostCut},
 * and the count must go on in a new store.
 */
final class SparkStore implements CutStore<SparkCut> {
  /** Small cuts are saved at most this often, or a long strip would spend its time on files. */
  private static final long SMALL_SAVE_NANOS = 10_000_000_000L;

  private final SparkJobs jobs;
  private final TaskSizes sizes;
  private final @Nullable WorkFolder folder;
  private final Workspace space;
  private final Set<ShuffledCut> live = new HashSet<>();

  /** A saved cut is read from its files, which outlive any executor. */
  private final Map<SparkCut, FiledCut> filed = new HashMap<>();

  private long lastSave = System.nanoTime() - SMALL_SAVE_NANOS;
  private boolean advanced;

  /** Ends a stage on the driver whose output turns out not to be small. */
  private static final class Outgrown extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  SparkStore(SparkJobs jobs, TaskSizes sizes, @Nullable WorkFolder folder) {
    this.jobs = jobs;
    this.sizes = sizes;
    this.folder = folder;
    space = sizes.workspace(jobs::check);
  }

  @Override
  public int buckets(double bytes) {
    return sizes.buckets(bytes);
  }

  @Override
  public SparkCut of(byte[] record, int bucket, int buckets) {
    List<BucketPage> pages = new ArrayList<>();
    PageWriter writer = new PageWriter(buckets, 0, pages::add);
    writer.append(bucket, record, record.length, 1);
    writer.finish();
    return new SmallCut(buckets, pages);
  }

  @Override
  public SparkCut apply(
      Transfer transfer,
      SparkCut input,
      @Nullable SparkCut allowed,
      Round<SparkCut> round,
      boolean consume,
      DoubleConsumer progress) {
    jobs.check();
    StageWork work =
        new StageWork(
            transfer,
            current(input),
            allowed == null ? null : current(allowed),
            round.skipped(),
            sizes);
    boolean small = work.inputs().stream().allMatch(SmallCut.class::isInstance);
    SparkCut output = small || bytes(input) == 0 ? onDriver(work) : null;
    if (output == null) {
      output = onCluster(work, progress);
    }
    if (round.written() != null) {
      output = add(round.written(), output);
    }
    if (consume) {
      release(input);
    }
    progress.accept(1);
    return output;
  }

  /** Adds a round's output to the files of the rounds before, and releases both. */
  private FiledCut add(SparkCut written, SparkCut more) {
    FiledCut sum = file(written).plus(jobs, sizes, more);
    release(written);
    release(more);
    filed.put(sum, sum);
    return sum;
  }

  /** Returns the files of a cut, which are written if it has none yet. */
  private FiledCut file(SparkCut cut) {
    FiledCut files = filed.get(cut);
    if (files == null) {
      files =
          FiledCut.empty(cut.census.buckets(), requireNonNull(folder).files())
              .plus(jobs, sizes, cut);
      release(cut);
      filed.put(cut, files);
    }
    return files;
  }

  private @Nullable SparkCut onDriver(StageWork work) {
    List<BucketPage> pages = new ArrayList<>();
    long[] bytes = {0};
    PageWriter writer =
        work.writer(
            page -> {
              pages.add(page);
              bytes[0] += page.bytes().length;
              if (bytes[0] > sizes.small()) {
                throw new Outgrown();
              }
            });
    try {
      for (List<BucketWork> task : work.tasks(1)) {
        task.forEach(item -> work.load(item, space, writer).run());
      }
      writer.finish();
    } catch (Outgrown e) {
      return null;
    }
    return new SmallCut(work.transfer().buckets(), pages);
  }

  private SparkCut onCluster(StageWork work, DoubleConsumer progress) {
    List<List<BucketWork>> tasks = work.tasks(sizes.tasks(work.census().bytes(), jobs.cores()));
    ShuffledCut output = ShuffledCut.write(jobs, work, tasks, progress);
    live.add(output);
    if (bytes(output) > sizes.small()) {
      return output;
    }
    SparkCut fetched = output.fetch(jobs);
    release(output);
    return fetched;
  }

  private SparkCut current(SparkCut cut) {
    FiledCut files = filed.get(cut);
    return files == null || cut instanceof SmallCut ? cut : files;
  }

  @Override
  public long bytes(SparkCut cut) {
    return cut.census.bytes();
  }

  @Override
  public long bytes(SparkCut cut, int bucket) {
    return cut.census.bytes(bucket);
  }

  @Override
  public int leastRound(SparkCut cut) {
    boolean worthJobs = folder != null && bytes(cut) > sizes.small();
    return worthJobs ? TaskSizes.TASKS_PER_CORE * jobs.cores() : Integer.MAX_VALUE;
  }

  @Override
  public BigInteger total(SparkCut cut) {
    SparkCut source = current(cut);
    return source instanceof SmallCut
        ? sum(source)
        : jobs.run(source, 1, task -> sum(source), fraction -> {}).get(0);
  }

  private static BigInteger sum(SparkCut cut) {
    BigInteger total = BigInteger.ZERO;
    for (int bucket = 0; bucket < cut.census.buckets(); bucket++) {
      for (byte[] page : cut.whole(bucket)) {
        total = total.add(Records.total(page));
      }
    }
    return total;
  }

  @Override
  public void release(SparkCut cut) {
    filed.remove(cut);
    if (cut instanceof ShuffledCut shuffled && live.remove(shuffled)) {
      shuffled.release();
    }
  }

  @Override
  public @Nullable Checkpoint<SparkCut> resume() {
    Checkpoint<FiledCut> found = folder == null ? null : folder.resume();
    if (found == null) {
      return null;
    }
    found.handles().forEach(cut -> filed.put(cut, cut));
    return found.withHandles(Cut::handle);
  }

  @Override
  public void save(Checkpoint<SparkCut> checkpoint) {
    boolean small = checkpoint.handles().stream().allMatch(SmallCut.class::isInstance);
    if (folder == null || (small && System.nanoTime() - lastSave < SMALL_SAVE_NANOS)) {
      return;
    }
    folder.save(checkpoint.withHandles(cut -> file(cut.handle())));
    lastSave = System.nanoTime();
    // Every store saves its first cut, however small, so only a large one shows progress.
    advanced |= !small;
  }

  /** Stops the count if another driver has taken its folder over. */
  void checkClaim() {
    if (folder != null) {
      folder.checkClaim();
    }
  }

  /** Returns whether this store has saved a checkpoint of the cluster's making. */
  boolean hasAdvanced() {
    return advanced;
  }

  @Override
  public void finish() {
    if (folder != null) {
      folder.remove();
    }
  }

  @Override
  public void close() {
    List.copyOf(live).forEach(this::release);
    if (folder != null) {
      folder.leave();
    }
  }
}
