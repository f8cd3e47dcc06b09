package knights.cli.option;

import java.util.ServiceLoader;
import knights.cli.terminal.Failure;
import knights.engine.internal.frontier.ClusterPool;

/** What the cluster module offers. It is looked for only when --spark is given. */
public interface Cluster {
  /** Returns a pool for the master of --spark, which it does not try to reach yet. */
  ClusterPool pool(Arguments arguments, int threads);

  /** Returns the one on the class path. */
  static Cluster installed() {
    return ServiceLoader.load(Cluster.class, Cluster.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                Failure.notDone(
                    "--spark needs the cluster module and Spark, and this installation lacks them;"
                        + " docs/cluster.md says how to add them"));
  }
}
