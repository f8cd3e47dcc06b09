package knights.engine.internal.frontier;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;

/**
 * A pool that has a cluster behind it. A counter on such a pool sends the frontier method there,
 * and keeps all else on the pool's own threads. So the API needs no word for a cluster.
 */
public abstract class ClusterPool extends ForkJoinPool {
  /** Creates a pool with so many threads of its own. */
  protected ClusterPool(int threads) {
    super(threads);
  }

  /** Reaches the cluster now; otherwise the first count does. Shutting down leaves it. */
  public abstract void connect();

  /** Does what {@link FrontierSolver#solve()} does, on the cluster. */
  public abstract List<BigInteger> solve(Problem problem, Job job);

  /** Returns whether the cluster has a work folder, which takes the place of a job's. */
  public abstract boolean keepsCheckpoints();

  /** Opens a store on the cluster. */
  public abstract CutStore<?> open(CountIdentity subject, Job job);
}
