package knights.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

class ProgressDrawsTest {
  /** The bar's library swallows its own failures, such as a class missing from the build. */
  @Test
  void aBarAppearsOnATerminal() throws InterruptedException {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams =
        new Streams(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false, true);
    try (Progress progress = Progress.start(streams, "work")) {
      progress.accept(0.5);
      for (int waits = 0; waits < 1200 && err.size() == 0; waits++) {
        Thread.sleep(50);
      }
    }
    assertThat(err.toString(UTF_8)).contains("work", "50%", " left").doesNotContain("/1000");
  }
}
