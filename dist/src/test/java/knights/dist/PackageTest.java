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
import org.junit.jupiter.api.condition.EnabledOnOs;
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
  @CsvSource({
    "--memory 1g, 1024",
    "--memory=0.080GB, 100",
    "--memory 0300M, 300",
    "-memory300m, 300"
  })
  void heapIsMostOfTheMemoryOption(String option, long megabytes) throws Exception {
    Result run =
        unpacked.run("KNIGHTS_JAVA_OPTS=-XX:+PrintCommandLineFlags ./knights count 3x4 " + option);
    assertThat(run.exit()).isZero();
    String bytes = (run.out() + run.err()).replaceFirst("(?s).*MaxHeapSize=(\\d+).*", "$1");
    assertThat(Long.parseLong(bytes) >> 20).isBetween(megabytes / 5, megabytes - 60);
  }

  @Test
  void aUsersCollectorReplacesOurs() throws Exception {
    for (String variable : List.of("KNIGHTS_JAVA_OPTS", "JAVA_TOOL_OPTIONS")) {
      assertThat(unpacked.run(variable + "=-XX:+UseG1GC ./knights count 5x6").out())
          .contains(" 8 ");
    }
  }

  @Test
  void anotherJavasArchiveIsMadeAgain() throws Exception {
    unpacked.run("./knights --version");
    Path record = unpacked.home().resolve("classes.jsa.for");
    String made = Files.readString(record);
    unpacked.run("./knights --version");
    assertThat(record).hasContent(made);
    Files.writeString(record, made.replace(System.getProperty("java.vm.version"), "11"));
    assertThat(Files.readString(record)).isNotEqualTo(made);
    unpacked.run("./knights --version && ./knights --version");
    assertThat(record).hasContent(made);
  }

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @CsvSource({
    "0::/job/step, job/memory.max",
    "4:memory:/job/step, memory/job/memory.limit_in_bytes"
  })
  void aParentCgroupLimitsTheHeap(String membership, String limit, @TempDir Path root)
      throws Exception {
    Files.writeString(root.resolve("cgroup"), membership + "\n");
    Files.createDirectories(root.resolve(limit).getParent());
    Files.writeString(root.resolve(limit), (500 << 20) + "\n");
    Path launcher = unpacked.home().resolve("bin/knights");
    Path copy = launcher.resolveSibling("in-cgroup");
    Files.writeString(
        copy,
        Files.readString(launcher)
            .replace("/proc/self/cgroup", root + "/cgroup")
            .replace("/sys/fs/cgroup", root.toString()));
    Result run =
        unpacked.run("KNIGHTS_JAVA_OPTS=-XX:+PrintCommandLineFlags sh '" + copy + "' --version");
    assertThat(run.out() + run.err()).contains("MaxHeapSize=" + (400 << 20));
  }

  @Test
  void aSignalSaysWhatIsKept() throws Exception {
    Process sweep =
        unpacked.start("exec ./knights sweep --size 5,8 --method backtrack --force -o stopped.csv");
    Path table = unpacked.folder().resolve("stopped.csv");
    while (sweep.isAlive() && !(Files.exists(table) && Files.readString(table).contains(",ok,"))) {
      Thread.sleep(50);
    }
    sweep.destroy();
    sweep.waitFor();
    assertThat(unpacked.folder().resolveSibling("err"))
        .content()
        .endsWith(
            "stopped; the rows so far are in stopped.csv, and the same command counts the rest\n");
  }

  @Test
  void aCheckoutBuildsWithoutLinksAndPastADeadLock(@TempDir Path checkout) throws Exception {
    Files.copy(Path.of("../knights"), checkout.resolve("knights"));
    Files.writeString(
        Files.createDirectories(checkout.resolve("cli/target/launch")).resolve("lock"), "");
    for (String tool : List.of("ln", "mvn")) {
      Files.writeString(checkout.resolve(tool), "#!/bin/sh\nexit 1\n").toFile().setExecutable(true);
    }
    Result run = unpacked.run("cd '" + checkout + "' && PATH=$PWD:$PATH sh knights count 5");
    assertThat(run.err()).isEqualTo("knights: building, once...\nknights: the build failed\n");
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
