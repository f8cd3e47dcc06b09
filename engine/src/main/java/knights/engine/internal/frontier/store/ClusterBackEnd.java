package knights.engine.internal.frontier.store;

import java.util.ServiceLoader;
import knights.engine.internal.job.ClusterSettings;

/**
 * A back end that another module provides as a service. A process drives one cluster at a time, so
 * the connection is the provider's static state, and any instance of it will do.
 */
public interface ClusterBackEnd extends BackEnd {
  /**
   * Returns the provider for a cluster.
   *
   * @throws UnsupportedOperationException if there is none on the class path
   * @throws IllegalArgumentException if the settings are wrong
   */
  static ClusterBackEnd serving(ClusterSettings cluster) {
    for (ClusterBackEnd provider :
        ServiceLoader.load(ClusterBackEnd.class, ClusterBackEnd.class.getClassLoader())) {
      if (provider.serves(cluster)) {
        return provider;
      }
    }
    throw new UnsupportedOperationException("the cluster module is not on the class path");
  }

  /** Returns whether this is the provider for a cluster, without trying to reach it. */
  boolean serves(ClusterSettings cluster);

  /** Reaches the cluster now; otherwise the first count does. */
  void connect(ClusterSettings cluster);

  /** Leaves the cluster, if it has been reached. */
  void disconnect(ClusterSettings cluster);
}
