package knights.engine.internal.backtrack;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountedCompleter;
import org.jspecify.annotations.Nullable;

/**
 * The task of counting the paths that begin in one way. It hands parts of its subtree to new tasks
 * as it goes, and never waits for them: all add to the {@link ParallelSearch}.
 */
final class SubtreeTask extends CountedCompleter<@Nullable Void> {
  private static final long serialVersionUID = 1L;

  /** A queue this short may leave a thief with nothing. */
  private static final int SHORT_QUEUE = 2;

  /** A task with more of the tree than this would hold the progress reports still. */
  private static final double COARSE_FRACTION = 1e-4;

  private final transient ParallelSearch search;
  private final int[] path;
  private final int weight;
  private double fraction;

  /** Creates a task for a fraction of the search, each of whose paths stands for {@code weight}. */
  SubtreeTask(
      CountedCompleter<?> root, ParallelSearch search, int[] path, int weight, double fraction) {
    super(root);
    this.search = search;
    this.path = path;
    this.weight = weight;
    this.fraction = fraction;
  }

  /** Returns the vertices that its paths begin with, at least two. */
  int[] path() {
    return path;
  }

  /** Returns the fraction of the whole search that it has not handed over. */
  double fraction() {
    return fraction;
  }

  /** Returns whether it should hand over some work. */
  boolean isWanted() {
    return fraction > COARSE_FRACTION || getQueuedTaskCount() < SHORT_QUEUE;
  }

  /** Forks a task for the paths with a longer beginning, which the caller must then leave out. */
  void handOver(int[] longer, double itsFraction) {
    fraction -= itsFraction;
    new SubtreeTask(getCompleter(), search, longer, weight, itsFraction).launch();
  }

  /** Forks this task, and makes the root wait for it. */
  void launch() {
    getCompleter().addToPendingCount(1);
    try {
      search.pool().execute(this);
    } catch (RuntimeException | Error failure) {
      // The pool could not grow, and may never run this task.
      getCompleter().addToPendingCount(-1);
      throw failure;
    }
  }

  /** Adds paths that it has found, and the fraction of the search that is thereby done. */
  void add(BigInteger found, double done) {
    search.add(path[0], found.multiply(BigInteger.valueOf(weight)), done);
  }

  /** Searches it on the calling thread. What it hands over goes to the pool as ever. */
  void runHere() {
    getCompleter().addToPendingCount(1);
    compute();
  }

  /** Notes the nodes of its own search. */
  void searched(long nodes) {
    search.searched(nodes);
  }

  /** A pool that is shut down drops its waiting tasks so, and the root must not wait for them. */
  @Override
  public boolean cancel(boolean mayInterruptIfRunning) {
    search.fail(new CancellationException());
    tryComplete();
    return true;
  }

  @Override
  public void compute() {
    try {
      if (search.isRunning()) {
        long found = search.count(this);
        add(BigInteger.valueOf(found), fraction);
      }
    } catch (RuntimeException | Error failure) {
      // Completing abruptly would let the count return while other tasks still run.
      search.fail(failure);
    }
    tryComplete();
  }
}
