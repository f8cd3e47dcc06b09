package knights.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import knights.dist.Unpacked.Result;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class PackageTest {
  private static Unpacked unpacked;

  @BeforeAll
  static void unpack(@TempDir Path scratch) throws Exception {
    unpacked = Unpacked.into(scratch);
  }

  @Test
  void archiveRunsThroughALinkInAnyLocale() throws Exception {
    Result count = unpacked.run("LC_ALL=C ./knights count \"$(printf '6\\303\\2276')\"");
    assertThat(count.err()).isEmpty();
    assertThat(count.out()).startsWith("Closed tours").contains(" 9862 undirected");
    assertThat(unpacked.run("./knights generate --size 4 | ./knights journey -").out())
        .contains(",ok,");
    assertThat(unpacked.home().toFile().list()).contains("LICENSE", "NOTICE", "classes.jsa");
    assertThat(unpacked.home().resolve("licenses").toFile().list())
        .contains("LGPL-2.1.txt", "progressbar-MIT.txt", "JLine-BSD-3-Clause.txt");
    assertThat(unpacked.home().resolve("bin/knights.bat")).content().contains("\r\n");
  }

  @Test
  void jarRunsAlone() throws Exception {
    Path jar = Unpacked.TARGET.resolve(Unpacked.NAME + ".jar");
    assertThat(
            unpacked.run("\"$JAVA_HOME/bin/java\" -jar '" + jar + "' count 5x6 --format csv").out())
        .contains(",8,16,ok,", System.getProperty("knights.version"));
  }

  @ParameterizedTest
  @CsvSource({"--memory 1g, 1024", "--memory=0.080GB, 100", "--memory 0300M, 300"})
  void heapIsMostOfTheMemoryOption(String option, long megabytes) throws Exception {
    Result run =
        unpacked.run("KNIGHTS_JAVA_OPTS=-XX:+PrintCommandLineFlags ./knights count 3x4 " + option);
    assertThat(run.exit()).isZero();
    String bytes = (run.out() + run.err()).replaceFirst("(?s).*MaxHeapSize=(\\d+).*", "$1");
    assertThat(Long.parseLong(bytes) >> 20).isBetween(megabytes / 5, megabytes - 60);
  }

  @Test
  @Tag("slow")
  void killedSweepEndsAsOneLeftAlone() throws Exception {
    String sweep = "exec ./knights sweep --rows 3..6 --cols 3..7 --kind cycles,paths -o ";
    long started = System.nanoTime();
    assertThat(unpacked.run(sweep + "alone.csv").exit()).isZero();
    int millis = (int) ((System.nanoTime() - started) / 1_000_000);
    Random random = new Random(5);
    for (int round = 0; round < 4; round++) {
      String name = round + ".csv";
      for (int kill = 0; kill < 4; kill++) {
        Process process = unpacked.start(sweep + name);
        Thread.sleep(random.nextInt(millis * 2 / 3));
        (random.nextBoolean() ? process.destroyForcibly() : process).destroy();
        process.waitFor();
      }
      assertThat(unpacked.run(sweep + name).exit()).isZero();
      assertThat(counts(name)).isEqualTo(counts("alone.csv"));
    }
  }

  private static List<String> counts(String name) throws Exception {
    return Files.readAllLines(unpacked.folder().resolve(name)).stream()
        .map(line -> line.replaceFirst(",ok,.*", ""))
        .toList();
  }
}
