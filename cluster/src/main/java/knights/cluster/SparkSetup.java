package knights.cluster;

import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import knights.engine.board.BadInputException;
import knights.engine.internal.job.ClusterSettings;
import org.apache.spark.SparkConf;

/** Spark's settings for a count. What the user has set, as spark.* properties, is left alone. */
final class SparkSetup {
  private static final String STANDALONE = "spark://";
  private static final String LOOPBACK = "127.0.0.1";
  private static final String MEMORY = "spark.executor.memory";
  private static final String CORES = "spark.executor.cores";
  private static final long MB = 1 << 20;

  /** Spark refuses less. */
  private static final long LEAST_MEMORY = 512 * MB;

  private final SparkConf conf = new SparkConf();
  private final String master;
  private final List<URI> masters = new ArrayList<>();

  SparkSetup(ClusterSettings cluster) {
    master = cluster.master();
    if (master.startsWith(STANDALONE)) {
      for (String address : master.substring(STANDALONE.length()).split(",", -1)) {
        masters.add(parse(address));
      }
    } else if (!master.matches("local(-cluster)?(\\[.+])?|yarn|k8s://.+")) {
      throw badMaster();
    }
    conf.setMaster(master).setIfMissing("spark.app.name", "knights");
    if (!conf.contains("spark.submit.deployMode") && ownJar().endsWith(".jar")) {
      // This is not spark-submit, which ships the jar itself.
      conf.setIfMissing("spark.jars", ownJar());
    }
    boolean here =
        masters.stream().allMatch(uri -> List.of(LOOPBACK, "localhost").contains(uri.getHost()));
    if (master.startsWith("local") || (isStandalone() && here)) {
      conf.setIfMissing("spark.driver.host", LOOPBACK);
    }
    conf.setIfMissing("spark.ui.enabled", "false")
        .setIfMissing("spark.ui.showConsoleProgress", "false")
        // Otherwise one executor takes all of a worker's cores, and they share one heap of 1 GB.
        .setIfMissing(CORES, "1")
        // Pages are packed already, and have checksums of their own.
        .setIfMissing("spark.shuffle.compress", "false")
        .setIfMissing("spark.shuffle.spill.compress", "false")
        .setIfMissing("spark.shuffle.checksum.enabled", "false")
        // With few buckets Spark would write a file for each, and then copy them all into one.
        .setIfMissing("spark.shuffle.sort.bypassMergeThreshold", "0")
        .setIfMissing("spark.shuffle.file.buffer", "256k")
        // Nothing is cached, and the heap is needed for the stage.
        .setIfMissing("spark.memory.fraction", "0.2")
        .setIfMissing("spark.executor.defaultJavaOptions", javaOptions());
    if (cluster.memory() > 0) {
      setMemory(cluster.memory());
    }
    if (cluster.cores() > 0) {
      conf.set("spark.cores.max", Integer.toString(cluster.cores()));
    }
  }

  /** Spark reads a URL, so that the path may hold a space. */
  private static String ownJar() {
    return SparkSetup.class.getProtectionDomain().getCodeSource().getLocation().toString();
  }

  /** An executor's JVM would size its thread pools and its young generation for the machine. */
  private String javaOptions() {
    int cores = conf.getInt(CORES, 1);
    List<String> options = new ArrayList<>();
    options.add("-XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages");
    options.add("-XX:ActiveProcessorCount=" + cores);
    // A JVM that is given two collectors does not start.
    if (!conf.get("spark.executor.extraJavaOptions", "").matches("(?s).*-XX:\\+Use\\w+GC\\b.*")) {
      options.add(cores == 1 ? "-XX:+UseSerialGC" : "-XX:+UseParallelGC");
      // Pages pass through it, and memory that is touched for the first time is slow.
      options.add("-Xmn" + 96 * cores + "m");
    }
    // The launcher has tuned this JVM's inlining for the stage code, which executors run too.
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.matches("-XX:\\w*Inline\\w*=\\d+"))
        .forEach(options::add);
    return String.join(" ", options);
  }

  private URI parse(String address) {
    try {
      URI uri = new URI(STANDALONE + address);
      if (uri.getHost() == null || uri.getPort() < 1 || uri.getPort() > Character.MAX_VALUE) {
        throw badMaster();
      }
      return uri;
    } catch (URISyntaxException e) {
      throw badMaster();
    }
  }

  private BadInputException badMaster() {
    return new BadInputException(
        "--spark must be spark://HOST:PORT, local[N], yarn or k8s://URL, not '" + master + "'");
  }

  /** Sets the heap of each executor. */
  private void setMemory(long bytes) {
    if (bytes < LEAST_MEMORY) {
      throw new BadInputException("with --spark, --memory must be at least 512m");
    }
    conf.set(MEMORY, bytes / MB + "m");
  }

  SparkConf conf() {
    return conf;
  }

  String master() {
    return master;
  }

  boolean isStandalone() {
    return !masters.isEmpty();
  }

  /** Returns the addresses of a standalone master and its standbys. */
  List<URI> masters() {
    return masters;
  }

  /** Returns how long to wait for the master or an executor. Other managers have queues. */
  Duration patience() {
    return Duration.ofSeconds(
        conf.getTimeAsSeconds("spark.knights.patience", isStandalone() ? "40s" : "365d"));
  }

  /** Returns what one executor asks for, in words. */
  String demand() {
    return conf.get(MEMORY, "1g") + " of memory and " + conf.get(CORES) + " of its cores";
  }

  /** Returns the sizes that suit the executors; in local mode, so many threads share this heap. */
  TaskSizes sizes(boolean local, int threads) {
    if (local) {
      long heap = Runtime.getRuntime().maxMemory();
      return TaskSizes.of(Math.min(heap, conf.getSizeAsBytes(MEMORY, heap)) / threads);
    }
    int tasks = Math.max(1, conf.getInt(CORES, 1) / conf.getInt("spark.task.cpus", 1));
    return TaskSizes.of(conf.getSizeAsMb(MEMORY, "1g") * MB / tasks);
  }
}
