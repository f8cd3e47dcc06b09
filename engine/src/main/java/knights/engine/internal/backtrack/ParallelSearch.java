package knights.engine.internal.backtrack;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountedCompleter;
import java.util.concurrent.ForkJoinPool;
import knights.engine.internal.backtrack.SearchTree.Opening;
import knights.engine.internal.job.Effort;
import knights.engine.internal.job.Job;
import org.jspecify.annotations.Nullable;

/** Searches one tree on the pool, and gathers what its tasks find. */
final class ParallelSearch {
  /** So small a search is often over sooner than another thread would wake. */
  private static final int FEW_VERTICES = 16;

  private final SearchTree tree;
  private final Job job;
  private final BigInteger[] byStart;
  private final @Nullable BitGraph bits;
  private volatile @Nullable Throwable failure;
  private double done;

  /**
   * Prepares the search.
   *
   * @param byStart where it adds the paths from each vertex
   * @param done the fraction of the count that earlier trees have done
   */
  ParallelSearch(SearchTree tree, Job job, BigInteger[] byStart, double done) {
    this.tree = tree;
    this.job = job;
    this.byStart = byStart;
    this.done = done;
    bits =
        tree.graph.size() <= Long.SIZE && tree.graph.isSimple()
            ? new BitGraph(tree, job.memory())
            : null;
  }

  /** Returns, or throws, when every task has ended. The tree is this fraction of the count. */
  void run(double fraction) {
    CountedCompleter<@Nullable Void> root =
        new CountedCompleter<>() {
          @Override
          public void compute() {}
        };
    try {
      for (Opening opening : tree.openings) {
        int[] path = {opening.start(), opening.second()};
        SubtreeTask branch =
            new SubtreeTask(root, this, path, opening.weight(), fraction / tree.openings.size());
        if (tree.graph.size() <= FEW_VERTICES) {
          branch.runHere();
        } else {
          branch.launch();
        }
      }
    } catch (RuntimeException | Error error) {
      fail(error);
    }
    root.tryComplete();
    root.quietlyJoin();
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
  }

  /** Returns false once any task has failed; throws if the job's watch says to stop. */
  boolean isRunning() {
    if (failure != null) {
      return false;
    }
    if (job.pool().isTerminating()) {
      throw new CancellationException();
    }
    job.watch().check();
    return true;
  }

  ForkJoinPool pool() {
    return job.pool();
  }

  void searched(long nodes) {
    Effort effort = job.watch().effort();
    if (effort != null) {
      effort.nodes.add(nodes);
      effort.tasks.increment();
    }
  }

  /** Counts the paths of a branch that it does not hand over. */
  long count(SubtreeTask branch) {
    return bits != null
        ? new BitSearch(bits, branch).count()
        : new StackSearch(tree, branch, this).count();
  }

  synchronized void add(int start, BigInteger paths, double fraction) {
    byStart[start] = byStart[start].add(paths);
    done += fraction;
    job.watch().progress(done);
  }

  synchronized void fail(Throwable cause) {
    if (failure == null) {
      failure = cause;
    }
  }
}
