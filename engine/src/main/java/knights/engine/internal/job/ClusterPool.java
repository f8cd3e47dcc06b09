package knights.engine.internal.job;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.ForkJoinPool;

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

  /** Does what the frontier method's {@link Solver#solve} does, on the cluster. */
  public abstract List<BigInteger> solve(Problem problem, Job job);
}
