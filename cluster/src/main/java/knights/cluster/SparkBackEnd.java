package knights.cluster;

import java.util.Objects;
import java.util.function.Function;
import knights.engine.ClusterException;
import knights.engine.CountException;
import knights.engine.internal.frontier.store.ClusterBackEnd;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.job.ClusterSettings;
import knights.engine.internal.job.Job;
import org.jspecify.annotations.Nullable;

/** Counts on Spark, and goes back to the last checkpoint, or the start, when a cut is lost. */
public final class SparkBackEnd implements ClusterBackEnd {
  private static final String LOG = "log4j2.configurationFile";

  /** The most cuts that may be lost with no checkpoint between them. */
  private static final int MOST_LOSSES = 4;

  /** Spark allows a process one context. */
  private static volatile @Nullable Session session;

  private record Session(
      ClusterSettings cluster, SparkSetup setup, SparkDriver driver, @Nullable HadoopFolder files) {
    @Nullable WorkFolder folder(CountIdentity identity) {
      return files == null ? null : new WorkFolder(files, identity);
    }
  }

  static {
    // Under spark-submit the log has been set up already, and this changes nothing.
    System.setProperty(LOG, System.getProperty(LOG, "classpath:knights/cluster/silent.properties"));
  }

  @Override
  public boolean serves(ClusterSettings cluster) {
    return new SparkSetup(cluster).master().equals(cluster.master());
  }

  @Override
  public void connect(ClusterSettings cluster) {
    session(cluster);
  }

  private static synchronized Session session(ClusterSettings cluster) {
    if (session == null) {
      SparkSetup setup = new SparkSetup(cluster);
      SparkDriver driver = SparkDriver.connect(setup);
      try {
        String workDir = cluster.workDir();
        session =
            new Session(cluster, setup, driver, workDir == null ? null : driver.folder(workDir));
      } catch (RuntimeException e) {
        driver.close();
        throw e;
      }
    }
    if (!session.cluster.equals(cluster)) {
      throw new IllegalStateException("close the cluster " + session.cluster.master() + " first");
    }
    return session;
  }

  @Override
  public void disconnect(ClusterSettings cluster) {
    synchronized (SparkBackEnd.class) {
      if (session != null && session.cluster.equals(cluster)) {
        session.driver.close();
        session = null;
      }
    }
  }

  @Override
  public <R> R run(
      Job job, CountIdentity identity, MemorySplit split, Function<CutStore<?>, R> count) {
    Session spark = session(Objects.requireNonNull(job.cluster()));
    SparkJobs jobs = new SparkJobs(spark.driver, job.watch());
    int losses = 0;
    while (losses < MOST_LOSSES) {
      TaskSizes sizes = spark.setup.sizes(spark.driver.context().isLocal(), jobs.cores());
      try (SparkStore store = new SparkStore(jobs, sizes, spark.folder(identity))) {
        try {
          return count.apply(store);
        } catch (LostCut e) {
          losses = store.hasAdvanced() ? 1 : losses + 1;
        } catch (CountException e) {
          // Files that another driver has cleared away must not be called damaged.
          store.checkClaim();
          throw e;
        }
      }
    }
    throw new ClusterException(
        "executors were lost "
            + losses
            + " times with no checkpoint between; see their logs, and try --work-dir or more --memory");
  }

  @Override
  public boolean hasCheckpoint(Job job, CountIdentity identity) {
    // An estimate asks this too, and must not need the cluster.
    Session spark = session;
    WorkFolder folder = spark == null ? null : spark.folder(identity);
    return folder != null && folder.exists();
  }
}
