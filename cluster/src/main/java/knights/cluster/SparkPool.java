package knights.cluster;

import java.math.BigInteger;
import java.util.List;
import knights.cli.terminal.Failure;
import knights.engine.internal.frontier.ClusterPool;
import knights.engine.internal.frontier.FrontierSolver;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Stop;
import org.jspecify.annotations.Nullable;

/** Counts on Spark, and goes back to the last checkpoint, or the start, when a cut is lost. */
final class SparkPool extends ClusterPool {
  /** The most cuts that may be lost with no checkpoint between them. */
  private static final int MOST_LOSSES = 4;

  private final Setup setup;
  private final @Nullable String workDir;
  private @Nullable Driver driver;
  private @Nullable Files files;

  SparkPool(int threads, Setup setup, @Nullable String workDir) {
    super(threads);
    this.setup = setup;
    this.workDir = workDir;
  }

  @Override
  public void connect() {
    driver();
  }

  private synchronized Driver driver() {
    if (driver == null) {
      driver = Driver.connect(setup);
    }
    if (files == null && workDir != null) {
      files = driver.folder(workDir);
    }
    return driver;
  }

  @Override
  public List<BigInteger> solve(Problem problem, Job job) {
    FrontierSolver solver = new FrontierSolver(problem, job);
    int losses = 0;
    while (losses < MOST_LOSSES) {
      SparkStore store = open(solver.subject(), job);
      try (store) {
        return solve(solver, store);
      } catch (LostCut e) {
        losses = store.hasAdvanced() ? 1 : losses + 1;
      }
    }
    throw Failure.notDone(
        "executors were lost "
            + losses
            + " times with no checkpoint between; see their logs, and try --work-dir or more --memory");
  }

  private static List<BigInteger> solve(FrontierSolver solver, SparkStore store) {
    try {
      return solver.solve(store);
    } catch (Stop e) {
      // Files that another driver has cleared away must not be called damaged.
      store.checkClaim();
      throw e;
    }
  }

  @Override
  public boolean keepsCheckpoints() {
    return workDir != null;
  }

  @Override
  public SparkStore open(CountIdentity subject, Job job) {
    Driver connected = driver();
    Jobs jobs = new Jobs(connected, job.watch());
    Sizes sizes = setup.sizes(connected.context().isLocal(), jobs.cores());
    return new SparkStore(jobs, sizes, files == null ? null : new WorkFolder(files, subject));
  }

  @Override
  public synchronized List<Runnable> shutdownNow() {
    if (driver != null) {
      driver.close();
    }
    return super.shutdownNow();
  }
}
