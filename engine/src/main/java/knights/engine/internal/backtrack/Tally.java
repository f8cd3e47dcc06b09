package knights.engine.internal.backtrack;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountedCompleter;
import java.util.concurrent.ForkJoinPool;
import knights.engine.internal.backtrack.Hunt.Opening;
import knights.engine.internal.job.Effort;
import knights.engine.internal.job.Job;
import org.jspecify.annotations.Nullable;

/** Runs one hunt on the pool, and gathers what its tasks find. */
final class Tally {
  /** So small a search is often over sooner than another thread would wake. */
  private static final int FEW_VERTICES = 16;

  private final Hunt hunt;
  private final Job job;
  private final BigInteger[] byStart;
  private final @Nullable BitBoard bits;
  private volatile @Nullable Throwable failure;
  private double done;

  /**
   * Prepares a hunt.
   *
   * @param byStart where it adds the paths from each vertex
   * @param done the share of the count that earlier hunts have done
   */
  Tally(Hunt hunt, Job job, BigInteger[] byStart, double done) {
    this.hunt = hunt;
    this.job = job;
    this.byStart = byStart;
    this.done = done;
    bits =
        hunt.graph.size() <= Long.SIZE && hunt.graph.isSimple()
            ? new BitBoard(hunt, job.memory())
            : null;
  }

  /** Returns, or throws, when every task has ended. The hunt is this share of the count. */
  void run(double share) {
    CountedCompleter<@Nullable Void> root =
        new CountedCompleter<>() {
          @Override
          public void compute() {}
        };
    try {
      for (Opening opening : hunt.openings) {
        int[] path = {opening.start(), opening.second()};
        Branch branch =
            new Branch(root, this, path, opening.weight(), share / hunt.openings.size());
        if (hunt.graph.size() <= FEW_VERTICES) {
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
  long search(Branch branch) {
    return bits != null
        ? new BitSearch(bits, branch).count()
        : new TrailSearch(hunt, branch, this).count();
  }

  synchronized void add(int start, BigInteger paths, double share) {
    byStart[start] = byStart[start].add(paths);
    done += share;
    job.watch().progress(done);
  }

  synchronized void fail(Throwable cause) {
    if (failure == null) {
      failure = cause;
    }
  }
}
