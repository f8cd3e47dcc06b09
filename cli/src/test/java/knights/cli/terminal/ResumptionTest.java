package knights.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumptionTest {
  private static String said(boolean quiet, double... fractions) {
    var err = new ByteArrayOutputStream();
    var streams =
        new Streams(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false, false);
    streams.setQuiet(quiet);
    try (Progress progress = Progress.start(streams, "test")) {
      var resumption = progress.resuming();
      for (double fraction : fractions) {
        resumption.accept(fraction);
      }
    }
    return err.toString(UTF_8);
  }

  @Test
  void onlyAFirstReportPartWayIsAnnounced() {
    assertThat(said(false, 0.685, 0.7, 1))
        .isEqualTo("knights: going on from a checkpoint, 68% done\n");
    assertThat(said(false, 0, 0.7, 1)).isEmpty();
    assertThat(said(false, 1)).isEmpty();
    assertThat(said(true, 0.685)).isEmpty();
  }

  @Test
  void anotherCountsFolderIsNoCheckpoint(@TempDir Path work) throws Exception {
    Files.createDirectory(work.resolve("9x10-cycles-0123456789abcdef"));
    for (String options :
        new String[] {
          "5x6 --method backtrack",
          "5x6 --method frontier",
          "5x5 --from all --method frontier",
          "3x3 --kind cycles"
        }) {
      Cli run = Cli.line("count " + options + " --work-dir", work);
      assertThat(run.exit()).isZero();
      assertThat(run.err()).as(options).isEmpty();
    }
  }

  @Test
  void theTimeLeftGoesByThisRunsPace() {
    var outset = new Progress.Outset(0.5, 1000);
    assertThat(outset.timeLeft(0.5, 2000)).isEmpty();
    assertThat(outset.timeLeft(0.625, 2000)).contains(Duration.ofNanos(3000));
  }
}
