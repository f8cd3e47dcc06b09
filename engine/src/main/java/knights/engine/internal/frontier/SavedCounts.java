package knights.engine.internal.frontier;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import knights.engine.CountException;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/**
 * A solved problem's counts in the work folder, where they stay until the caller has taken every
 * answer that follows from them. They are saved as a checkpoint with no plan.
 */
public final class SavedCounts {
  private static final MemorySplit NO_CUTS = new MemorySplit(1, 0, 0);

  private final CountIdentity identity;
  private final Job job;

  private SavedCounts(Problem problem, String name, Job job) {
    identity = new CountIdentity(problem, name);
    // A count that is finished must be saved even if its time is up.
    Watch endless = new Watch(null, null, null);
    this.job =
        new Job(job.pool(), job.memory(), job.disk(), job.workDir(), 0, endless, job.cluster());
  }

  /**
   * Names the counts of one method in the job's variant, so that no other takes them as its own.
   */
  public static SavedCounts by(String method, Problem problem, Job job) {
    return new SavedCounts(problem, "solved by " + method + ", variant " + job.variant(), job);
  }

  /** Names the counts that release 0.1.0 kept, with no method, while it solved a later problem. */
  public static SavedCounts unsigned(Problem problem, Job job) {
    return new SavedCounts(problem, "solved", job);
  }

  /** Returns whether their folder is there. */
  public boolean exists() {
    return job.keepsCheckpoints() && BackEnd.of(job).hasCheckpoint(job, identity);
  }

  /** Returns the counts, or null if none are saved. */
  public @Nullable List<BigInteger> read() {
    if (!exists()) {
      return null;
    }
    List<BigInteger> counts = BackEnd.of(job).run(job, identity, NO_CUTS, SavedCounts::read);
    return counts.isEmpty() ? null : counts;
  }

  private static List<BigInteger> read(CutStore<?> store) {
    Checkpoint<?> saved = store.resume();
    return saved == null ? List.of() : saved.counts();
  }

  /** Saves the counts, if it can. */
  public void write(List<BigInteger> counts) {
    attempt(store -> write(store, counts));
  }

  private static <C> void write(CutStore<C> store, List<BigInteger> counts) {
    if (store.resume() == null) {
      store.save(Checkpoint.ofCounts(counts));
    }
  }

  /** Removes the counts, if it can. */
  public void remove() {
    attempt(
        store -> {
          if (store.resume() != null) {
            store.finish();
          }
        });
  }

  private void attempt(Consumer<CutStore<?>> change) {
    if (!job.keepsCheckpoints()) {
      return;
    }
    try {
      BackEnd.of(job)
          .run(
              job,
              identity,
              NO_CUTS,
              store -> {
                change.accept(store);
                return true;
              });
    } catch (CountException | CancellationException | RejectedExecutionException failure) {
      // The counts are in hand, and a full disk or a busy folder must not keep them from the
      // caller.
    }
  }
}
