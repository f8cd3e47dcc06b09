package knights.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchTest {
  @Test
  void commandsAndPeersTakeTurns(@TempDir Path folder) throws Exception {
    assumeTrue(Files.isExecutable(Stopwatch.GNU_TIME));
    Path log = folder.resolve("log");
    String[] args = {"echo a >>" + log, "--peer", "other=echo b=1 >>" + log, "--runs", "2"};
    ByteArrayOutputStream table = new ByteArrayOutputStream();
    new Bench(args, new PrintStream(table)).commands();
    assertThat(Files.readAllLines(log)).containsExactly("a", "b=1", "a", "b=1");
    assertThat(table.toString()).contains("| 1.00 |", "| `other` |");
  }

  @Test
  void aFailureOrAWrongAnswerIsNotTimed() throws Exception {
    assumeTrue(Files.isExecutable(Stopwatch.GNU_TIME));
    try (Stopwatch stopwatch = new Stopwatch()) {
      assertThatThrownBy(() -> stopwatch.time("echo why >&2; exit 3", ""))
          .hasMessageEndingWith("exit code 3: why");
      assertThatThrownBy(() -> stopwatch.time("echo 41", "42")).hasMessageEndingWith("print 42");
    }
  }

  @Test
  void theMedianIsTheMiddle() {
    assertThat(Bench.median(new double[] {1, 2, 9})).isEqualTo(2);
    assertThat(Bench.median(new double[] {1, 2, 4, 9})).isEqualTo(3);
  }

  @Test
  void badUsageIsNamed() {
    assertThatThrownBy(() -> new Bench(new String[] {"nope"}, System.out).suites())
        .hasMessage("unknown suite 'nope'");
    assertThatThrownBy(() -> new Bench(new String[] {"search", "--peer", "x"}, System.out))
        .hasMessageContaining("NAME=COMMAND");
  }
}
