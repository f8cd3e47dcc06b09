package knights.engine.internal.frontier;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import knights.engine.internal.frontier.plan.SavedPlan;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.Cut;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.frontier.store.Round;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/**
 * Runs the stages of one count in a store, reports its progress, and keeps its checkpoint.
 *
 * <p>A <i>line</i> is a run of stages with a name, such as the trunk, a start's tail or a part's
 * near half. The runner holds the latest cut of each line, and the counts that are finished. That
 * is all that a checkpoint has. So an ending goes on after a kill by asking what the runner holds
 * before it runs a stage.
 *
 * <p>A stage adds up what each bucket of its input gives. If checkpoints are kept, a long stage
 * therefore runs in <i>rounds</i> of some buckets each, and is saved after every round.
 *
 * <p>All times are the forecast's, in seconds on one core, so no clock decides what is saved.
 *
 * @param <C> the store's handle of a cut
 */
public final class Runner<C> {
  /** A checkpoint is due after this fraction of a count, or after so many seconds if sooner. */
  private static final double SAVE_FRACTION = 0.02;

  private static final double SAVE_SECONDS = 1;

  /** A round is about this fraction of a count, or so many seconds if that is less. */
  private static final double ROUND_FRACTION = 0.05;

  private static final double ROUND_SECONDS = 240;

  /** Added to a line's name, it names the cut that the line's next stage is writing. */
  private static final String NEXT = "-next";

  private final CutStore<C> store;
  private final Watch watch;
  private final @Nullable Checkpoint<C> resumed;
  private final Map<String, Cut<C>> cuts = new HashMap<>();
  private final SortedMap<Integer, BigInteger> finished = new TreeMap<>();
  private @Nullable String interrupted;
  private SavedPlan plan = SavedPlan.NONE;
  private int parts = 1;
  private double totalSeconds;
  private double doneSeconds;
  private double unsavedSeconds;

  /**
   * What a stage does to a cut.
   *
   * @param allowed a pruning set or a meeting's far half, with the buckets of that cut; or null
   */
  public record Work<C>(Transfer transfer, @Nullable C allowed, double seconds) {}

  /** Takes up the store's checkpoint, if it has one. */
  public Runner(CutStore<C> store, Watch watch) {
    this.store = store;
    this.watch = watch;
    resumed = store.resume();
    if (resumed != null) {
      cuts.putAll(resumed.cuts());
      finished.putAll(resumed.finished());
      cuts.forEach((name, cut) -> interrupted = cut.isFinished() ? interrupted : name);
    }
  }

  /** Runs a count on the job's back end, and then removes its checkpoint. */
  public static <R> R run(
      Job job, CountIdentity identity, double workerBytes, Function<Runner<?>, R> ending) {
    return BackEnd.of(job)
        .run(job, identity, MemorySplit.of(job, workerBytes), store -> run(store, job, ending));
  }

  /** Runs a count in a store, and then removes its checkpoint. */
  public static <R> R run(CutStore<?> store, Job job, Function<Runner<?>, R> ending) {
    R result = ending.apply(new Runner<>(store, job.watch()));
    store.finish();
    return result;
  }

  /** Returns the checkpoint that an earlier run left, whose plan holds; or null. */
  public @Nullable Checkpoint<C> resumed() {
    return resumed;
  }

  /** Takes the plan that checkpoints will keep, and the time of the whole count. */
  public void begin(SavedPlan savedPlan, int partCount, double seconds) {
    plan = savedPlan;
    parts = partCount;
    totalSeconds = seconds;
  }

  /** Counts the time of stages that an earlier run did as done. */
  public void skip(double seconds) {
    doneSeconds += seconds;
  }

  /** Reports the progress so far. */
  public void report() {
    watch.progress(doneSeconds / totalSeconds);
  }

  /** Returns the store, for work that no checkpoint keeps. */
  public CutStore<C> store() {
    return store;
  }

  /** Returns the cut that every pass starts from. */
  public Cut<C> first() {
    return new Cut<>(store.of(Records.first(), 0, 1), 0, 1);
  }

  /** Returns the latest cut of a line, or null if it has none. */
  public @Nullable Cut<C> held(String line) {
    return cuts.get(line);
  }

  /** Returns the latest cut of a line that starts from the first cut. */
  public Cut<C> heldOrFirst(String line) {
    Cut<C> cut = cuts.get(line);
    return cut == null ? first() : cut;
  }

  /**
   * Returns, by stage, the buckets of the cuts that a line has finished or begun. They must stay as
   * they are, though other threads and memory would choose others.
   */
  public Map<Integer, Integer> bucketsHeld(String line) {
    Map<Integer, Integer> buckets = new HashMap<>();
    for (String name : List.of(line, line + NEXT)) {
      Cut<C> cut = cuts.get(name);
      if (cut != null) {
        buckets.put(cut.stage(), cut.buckets());
      }
    }
    return buckets;
  }

  /**
   * Runs one stage, whose result becomes the latest cut of a line.
   *
   * @param from the first cut, or the latest of any line
   * @param consume whether that cut is released
   */
  public Cut<C> advance(String line, Cut<C> from, boolean consume, Work<C> work) {
    Transfer transfer = work.transfer();
    Cut<C> begun = takeBegun(line, from.stage() + 1, transfer.buckets());
    Rounds rounds =
        new Rounds(
            store,
            from,
            begun,
            Math.min(ROUND_FRACTION * totalSeconds, ROUND_SECONDS) / work.seconds());
    C written = begun == null ? null : begun.handle();
    while (true) {
      double start = (doneSeconds + rounds.fractionRead() * work.seconds()) / totalSeconds;
      Round<C> round = new Round<>(rounds.next(), written);
      double end = (doneSeconds + rounds.fractionRead() * work.seconds()) / totalSeconds;
      watch.progress(start);
      written =
          store.apply(
              transfer,
              from.handle(),
              work.allowed(),
              round,
              consume && rounds.isLast(),
              fraction -> watch.progress(start + fraction * (end - start)));
      if (rounds.isLast()) {
        break;
      }
      cuts.put(
          line + NEXT, new Cut<>(written, from.stage() + 1, transfer.buckets(), rounds.read()));
      save();
    }
    if (consume) {
      forget(from);
    }
    Cut<C> cut = new Cut<>(written, from.stage() + 1, transfer.buckets());
    cuts.remove(line + NEXT);
    cuts.put(line, cut);
    doneSeconds += work.seconds();
    unsavedSeconds += work.seconds();
    if (unsavedSeconds >= Math.min(SAVE_FRACTION * totalSeconds, SAVE_SECONDS)) {
      save();
    }
    return cut;
  }

  /**
   * Returns what an earlier run wrote of a stage, or null. Only a run's first stage can go on from
   * that: after any other, the input might have been made again in other buckets.
   */
  private @Nullable Cut<C> takeBegun(String line, int stage, int buckets) {
    String name = interrupted;
    interrupted = null;
    Cut<C> begun = name == null ? null : cuts.get(name);
    if (begun == null
        || ((line + NEXT).equals(name) && begun.stage() == stage && begun.buckets() == buckets)) {
      return begun;
    }
    release(begun);
    return null;
  }

  /** Returns the sum of a line's last cut, and releases it. */
  public BigInteger total(Cut<C> last) {
    BigInteger total = store.total(last.handle());
    release(last);
    return total;
  }

  /** Frees a cut, if there is one, and so ends its line. */
  public void release(@Nullable Cut<C> cut) {
    if (cut != null) {
      forget(cut);
      store.release(cut.handle());
    }
  }

  private void forget(Cut<C> cut) {
    cuts.values().removeIf(held -> held.handle().equals(cut.handle()));
  }

  /** Frees all cuts, and keeps the finished counts. */
  public void releaseAll() {
    List.copyOf(cuts.values()).forEach(this::release);
  }

  /**
   * Returns the finished counts, by the number of their part or start. What an ending adds to them
   * goes into the next checkpoint, in place of the line that it came from.
   */
  public SortedMap<Integer, BigInteger> finished() {
    return finished;
  }

  private void save() {
    store.save(new Checkpoint<>(plan, parts, finished, cuts));
    unsavedSeconds = 0;
  }
}
