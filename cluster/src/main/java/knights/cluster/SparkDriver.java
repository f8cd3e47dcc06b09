package knights.cluster;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import knights.engine.ClusterException;
import knights.engine.board.BadInputException;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;

/** This process's Spark application. Where Spark would wait for ever, it gives up and says why. */
final class SparkDriver implements AutoCloseable {
  private static final int CONNECT_MILLIS = 5000;

  private final SparkSetup setup;
  private final JavaSparkContext context;

  private SparkDriver(SparkSetup setup, JavaSparkContext context) {
    this.setup = setup;
    this.context = context;
  }

  static SparkDriver connect(SparkSetup setup) {
    // Spark takes a minute to report a closed port.
    if (setup.isStandalone() && setup.masters().stream().noneMatch(SparkDriver::listens)) {
      throw silent(setup, ": nothing listens there");
    }
    FutureTask<JavaSparkContext> start = new FutureTask<>(() -> new JavaSparkContext(setup.conf()));
    Thread starter = new Thread(start, "spark-start");
    starter.setDaemon(true);
    starter.start();
    try {
      return new SparkDriver(setup, start.get(setup.patience().toSeconds(), TimeUnit.SECONDS));
    } catch (TimeoutException e) {
      start.cancel(true);
      throw silent(setup, " within " + setup.patience().toSeconds() + " s");
    } catch (ExecutionException e) {
      throw cannotStart(setup, e);
    } catch (InterruptedException e) {
      throw SparkJobs.interrupted();
    }
  }

  /** A Spark that is older than its Java may fail here, in words that do not name the cause. */
  private static ClusterException cannotStart(SparkSetup setup, Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    int java = Runtime.version().feature();
    String advice =
        java > 21
            ? "; if this Spark is too old for Java " + java + ", set JAVA_HOME to Java 17 or 21"
            : "";
    return new ClusterException(
        "Spark cannot start on " + setup.master() + ": " + SparkJobs.firstLine(cause) + advice);
  }

  private static boolean listens(URI master) {
    try (Socket socket = new Socket()) {
      socket.connect(new InetSocketAddress(master.getHost(), master.getPort()), CONNECT_MILLIS);
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private static ClusterException silent(SparkSetup setup, String how) {
    return new ClusterException(
        "the Spark master " + setup.master() + " does not answer" + how + "; check its address");
  }

  JavaSparkContext context() {
    return context;
  }

  /** The driver is listed among the executors. */
  boolean hasExecutors() {
    return context.isLocal() || context.sc().statusTracker().getExecutorInfos().length > 1;
  }

  /** Throws if this is too long to have been without executors. */
  void checkPatience(Duration waited) {
    if (waited.compareTo(setup.patience()) > 0) {
      throw new ClusterException(
          setup.master()
              + " has given no executor for "
              + waited.toSeconds()
              + " s; it needs a worker with "
              + setup.demand()
              + " free, which can reach this machine");
    }
  }

  /** Makes a folder on any Hadoop file system, if it is missing, and returns it. */
  HadoopFolder folder(String name) {
    try {
      Path path = new Path(name);
      Path root = path.getFileSystem(context.hadoopConfiguration()).makeQualified(path);
      HadoopFolder files =
          new HadoopFolder(
              root,
              context.broadcast(new SerializableConfiguration(context.hadoopConfiguration())));
      if (!files.system().mkdirs(root)) {
        throw new IOException("the folder cannot be made");
      }
      return files;
    } catch (IOException | RuntimeException e) {
      // A file system whose jar is missing throws an unchecked exception.
      throw new BadInputException("cannot use --work-dir " + name + ": " + SparkJobs.firstLine(e));
    }
  }

  @Override
  public void close() {
    context.stop();
  }
}
