package knights.cluster;

import knights.cli.option.Arguments;
import knights.cli.option.Cluster;
import knights.cli.option.Flags;
import knights.cli.option.Quantities;
import knights.engine.internal.frontier.ClusterPool;

/** Puts the command line's options in Spark's terms. */
public final class Spark implements Cluster {
  private static final String LOG = "log4j2.configurationFile";

  @Override
  public ClusterPool pool(Arguments arguments, int threads) {
    // Under spark-submit the log has been set up already, and this changes nothing.
    System.setProperty(LOG, System.getProperty(LOG, "classpath:knights/cluster/silent.properties"));
    Setup setup = new Setup(arguments.value(Flags.SPARK).orElseThrow());
    arguments
        .value(Flags.MEMORY)
        .ifPresent(word -> setup.setMemory(Quantities.bytes("--memory", word)));
    if (arguments.has(Flags.THREADS)) {
      setup.setCores(threads);
    }
    return new SparkPool(threads, setup, arguments.value(Flags.WORK_DIR).orElse(null));
  }
}
