package knights.engine.internal.count;

import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.SavedSums;

/** Keeps sums in a job's work folder, if it has one, as a checkpoint with no cuts. */
record WorkFolderSums(Problem problem, Job job) implements SavedSums {
  @Override
  public boolean exists(String plan) {
    return job.keepsCheckpoints()
        && BackEnd.of(job).hasCheckpoint(job, new CountIdentity(problem, plan));
  }

  @Override
  public List<BigInteger> run(
      String plan, Resumable count, UnaryOperator<List<BigInteger>> keeper) {
    if (!job.keepsCheckpoints()) {
      return keeper.apply(count.count(List.of(), state -> {}));
    }
    CountIdentity identity = new CountIdentity(problem, plan);
    return BackEnd.of(job)
        .run(job, identity, new MemorySplit(1, 0, 0), store -> runIn(store, count, keeper));
  }

  private static <C> List<BigInteger> runIn(
      CutStore<C> store, Resumable count, UnaryOperator<List<BigInteger>> keeper) {
    Checkpoint<C> saved = store.resume();
    List<BigInteger> state = saved == null ? List.of() : saved.counts();
    List<BigInteger> counts =
        keeper.apply(count.count(state, later -> store.save(Checkpoint.ofCounts(later))));
    store.finish();
    return counts;
  }
}
