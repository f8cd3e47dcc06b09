package knights.engine.internal.frontier;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import knights.engine.internal.frontier.plan.SavedPlan;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;

/**
 * Keeps a solved problem's counts in the work folder while the other problems of its question are
 * counted. They are saved as a checkpoint with no plan, and with the counts as its tails.
 */
public final class SavedCounts {
  private SavedCounts() {}

  /** Returns the saved counts, or else gets and saves them. The job must have a work folder. */
  public static List<BigInteger> get(Problem problem, Job job, Supplier<List<BigInteger>> solve) {
    return inStore(problem, job, store -> get(store, solve));
  }

  private static <C> List<BigInteger> get(CutStore<C> store, Supplier<List<BigInteger>> solve) {
    Checkpoint<C> saved = store.resume();
    if (saved != null) {
      return saved.tails();
    }
    List<BigInteger> counts = solve.get();
    store.save(new Checkpoint<>(SavedPlan.NONE, 0, 1, counts, store.of(Records.first(), 0, 1)));
    return counts;
  }

  /** Removes the saved counts. */
  public static void remove(Problem problem, Job job) {
    inStore(
        problem,
        job,
        store -> {
          if (store.resume() != null) {
            store.finish();
          }
          return true;
        });
  }

  private static <R> R inStore(Problem problem, Job job, Function<CutStore<?>, R> work) {
    return BackEnd.of(job)
        .run(job, new CountIdentity(problem, "solved"), new MemorySplit(1, 0, 0), work);
  }
}
