package knights.engine.internal.frontier.store;

import java.util.function.Function;
import knights.engine.internal.job.ClusterSettings;
import knights.engine.internal.job.Job;

/**
 * Where cuts live and stages run: on this machine, or on a cluster. A solver that does all its work
 * through the {@link CutStore} it is handed runs on either.
 */
public interface BackEnd {
  /** Returns the back end that a job names. */
  static BackEnd of(Job job) {
    ClusterSettings cluster = job.cluster();
    return cluster == null ? LocalBackEnd.INSTANCE : ClusterBackEnd.serving(cluster);
  }

  /**
   * Opens a store, runs a count in it, and closes it. If a cluster loses a cut, the count is called
   * again with a new store, so it must start from {@link CutStore#resume}.
   *
   * @param split how the job's memory is divided, if the cuts are held in it
   */
  <R> R run(Job job, CountIdentity identity, MemorySplit split, Function<CutStore<?>, R> count);

  /** Returns whether an earlier run of a count has left its folder. */
  boolean hasCheckpoint(Job job, CountIdentity identity);
}
