package knights.engine.internal.frontier;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import knights.engine.internal.frontier.plan.SavedPlan;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.LocalStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;

/**
 * Keeps a solved problem's counts in the work folder while the other problems of its question are
 * counted. They are saved as a checkpoint with no plan, and with the counts as its tails.
 */
public final class SavedCounts {
  private static final SavedPlan NO_PLAN =
      new SavedPlan(List.of(), List.of(), List.of(), List.of());

  private SavedCounts() {}

  /** Returns whether a job has a work folder, here or on its cluster. */
  public static boolean arePossible(Job job) {
    return job.pool() instanceof ClusterPool cluster
        ? cluster.keepsCheckpoints()
        : job.workDir() != null;
  }

  /** Returns the saved counts, or else gets and saves them. The job must have a work folder. */
  public static List<BigInteger> get(Problem problem, Job job, Supplier<List<BigInteger>> solve) {
    try (CutStore<?> store = open(problem, job)) {
      return get(store, solve);
    }
  }

  private static <C> List<BigInteger> get(CutStore<C> store, Supplier<List<BigInteger>> solve) {
    Checkpoint<C> saved = store.resume();
    if (saved != null) {
      return saved.tails();
    }
    List<BigInteger> counts = solve.get();
    store.save(new Checkpoint<>(NO_PLAN, 0, 1, counts, store.of(Records.first(), 0, 1)));
    return counts;
  }

  /** Removes the saved counts. */
  public static void remove(Problem problem, Job job) {
    try (CutStore<?> store = open(problem, job)) {
      if (store.resume() != null) {
        store.finish();
      }
    }
  }

  private static CutStore<?> open(Problem problem, Job job) {
    CountIdentity subject = new CountIdentity(problem, "solved");
    return job.pool() instanceof ClusterPool cluster
        ? cluster.open(subject, job)
        : new LocalStore(job, subject, new MemorySplit(1, 0, 0));
  }
}
