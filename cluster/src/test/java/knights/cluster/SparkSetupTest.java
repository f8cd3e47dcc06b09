package knights.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import knights.engine.internal.job.ClusterSettings;
import org.junit.jupiter.api.Test;

class SparkSetupTest {
  private static final String USERS_OPTIONS = "spark.executor.extraJavaOptions";

  @Test
  void theUsersCollectorTakesThePlaceOfOurs() {
    assertThat(executorOptions()).contains("-XX:+UseSerialGC");
    System.setProperty(USERS_OPTIONS, "-Dx=1 -XX:+UseG1GC");
    try {
      assertThat(executorOptions()).doesNotContain("GC", "-Xmn");
    } finally {
      System.clearProperty(USERS_OPTIONS);
    }
  }

  @Test
  void localThreadsShareTheMemoryThatIsGiven() {
    SparkSetup setup = new SparkSetup(new ClusterSettings("local[2]", null, 512 << 20, 0));
    assertThat(setup.sizes(true, 2).heap()).isEqualTo(256 << 20);
  }

  private static String executorOptions() {
    SparkSetup setup = new SparkSetup(new ClusterSettings("spark://127.0.0.1:7077", null, 0, 0));
    return setup.conf().get("spark.executor.defaultJavaOptions");
  }
}
