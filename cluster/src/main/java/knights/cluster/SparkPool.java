package knights.cluster;

import java.math.BigInteger;
import java.util.List;
import knights.cli.Failure;
import knights.engine.internal.frontier.FrontierSolver;
import knights.engine.internal.job.ClusterPool;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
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
    Driver connected = driver();
    Jobs jobs = new Jobs(connected, job.watch());
    Sizes sizes = setup.sizes(connected.context().isLocal(), jobs.cores());
    FrontierSolver solver = new FrontierSolver(problem, job);
    int losses = 0;
    while (losses < MOST_LOSSES) {
      WorkFolder folder = files == null ? null : new WorkFolder(files, solver.subject());
      SparkStore store = new SparkStore(jobs, sizes, folder);
      try (store) {
        return solver.solve(store);
      } catch (LostCut e) {
        losses = store.hasAdvanced() ? 1 : losses + 1;
      }
    }
    throw Failure.notDone(
        "executors were lost "
            + losses
            + " times with no checkpoint between; see their logs, and try --work-dir or more --memory");
  }

  @Override
  public synchronized List<Runnable> shutdownNow() {
    if (driver != null) {
      driver.close();
    }
    return super.shutdownNow();
  }
}
