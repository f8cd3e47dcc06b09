package knights.engine;

import knights.engine.internal.frontier.store.ClusterBackEnd;
import knights.engine.internal.job.ClusterSettings;
import org.jspecify.annotations.Nullable;

/**
 * A cluster for {@link Counter#withCluster}. It needs the cluster module and Spark on the class
 * path. A process can be connected to one cluster at a time.
 */
public final class Cluster implements AutoCloseable {
  final ClusterSettings settings;
  private final ClusterBackEnd backEnd;

  private Cluster(ClusterSettings settings) {
    this.settings = settings;
    backEnd = ClusterBackEnd.serving(settings);
  }

  /**
   * Names an Apache Spark cluster, and does not try to reach it yet.
   *
   * @param master such as {@code spark://HOST:7077} or {@code local[4]}
   * @param workDir a folder for checkpoints on any Hadoop file system, or null
   * @param memory the bytes of each executor's heap, or 0 for Spark's own setting
   * @param cores the most cores to take, or 0 for Spark's own setting
   * @throws IllegalArgumentException if Spark would not take the master or the memory
   * @throws UnsupportedOperationException if the cluster module is missing
   */
  public static Cluster spark(String master, @Nullable String workDir, long memory, int cores) {
    return new Cluster(new ClusterSettings(master, workDir, memory, cores));
  }

  /**
   * Reaches the cluster, so that the choice of method sees its checkpoints. Otherwise the first
   * pass does.
   */
  public void connect() {
    backEnd.connect(settings);
  }

  /** Leaves the cluster. */
  @Override
  public void close() {
    backEnd.disconnect(settings);
  }
}
