package knights.cluster;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(600)
class NoClusterTest {
  @TempDir Path scratch;

  @Test
  void aMasterThatIsMuteOrGoneEndsTheCount() throws Exception {
    String line;
    try (ServerSocket mute = new ServerSocket(0, 8, InetAddress.getByName("127.0.0.1"))) {
      line = "count 6x6 --spark spark://127.0.0.1:" + mute.getLocalPort();
      try (Launch run = Launch.knights(scratch, "-Dspark.knights.patience=4s", line)) {
        run.failsWith(3, "does not answer within 4 s");
      }
    }
    try (Launch run = Launch.knights(scratch, "", line)) {
      run.failsWith(3, "nothing listens there");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--spark 127.0.0.1:7077, must be spark://HOST:PORT",
    "--spark spark://127.0.0.1, must be spark://HOST:PORT",
    "--spark local --memory 100m, at least 512m",
    "--spark local --work-dir nosuch:/work, cannot use --work-dir"
  })
  void badOptionsAreNamed(String options, String words) throws Exception {
    try (Launch run = Launch.knights(scratch, "", "count 6x6 " + options)) {
      run.failsWith(2, words);
    }
  }
}
