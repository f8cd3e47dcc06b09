package knights.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
  @CsvSource({"--memory 1g, 1024", "--memory=0.080GB, 100", "--memory 0300M, 300"})
  void heapIsMostOfTheMemoryOption(String option, long megabytes) throws Exception {
    Result run =
        unpacked.run("KNIGHTS_JAVA_OPTS=-XX:+PrintCommandLineFlags ./knights count 3x4 " + option);
    assertThat(run.exit()).isZero();
    String bytes = (run.out() + run.err()).replaceFirst("(?s).*MaxHeapSize=(\\d+).*", "$1");
    assertThat(Long.parseLong(bytes) >> 20).isBetween(megabytes / 5, megabytes - 60);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aLimitOnAddressesLimitsTheHeap() throws Exception {
    for (String memory : List.of("", " --memory 500m", " --memory 8g")) {
      Result run = unpacked.run("ulimit -v 2000000; ./knights count 6x7" + memory);
      assertThat(run.out()).as(run.err()).contains(" 1067638 undirected");
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aJavaThatCannotStartIsNoDifference() throws Exception {
    for (String hindrance : List.of("ulimit -v 200000;", "KNIGHTS_JAVA_OPTS=-Xmx1k")) {
      Result run = unpacked.run(hindrance + " ./knights count 5x6");
      assertThat(run.exit()).isEqualTo(3);
      assertThat(run.err()).contains("knights: Java cannot start");
    }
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
    Path archive = unpacked.home().resolve("classes.jsa");
    Files.writeString(archive.resolveSibling("stale"), "stale");
    Files.move(archive.resolveSibling("stale"), archive, StandardCopyOption.REPLACE_EXISTING);
    assertThat(unpacked.run("./knights --version").out()).startsWith("knights ");
    assertThat(archive).hasContent("stale");
    Path record = archive.resolveSibling("classes.jsa.for");
    Files.write(record, List.of("/bin/sh", Files.readAllLines(record).get(1)));
    unpacked.run("./knights --version");
    assertThat(Files.size(archive)).isGreaterThan(100_000);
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
  void aCheckoutBuildsOnceAndAgainAfterAChange(@TempDir Path checkout) throws Exception {
    String files = "knights .mvn pom.xml */pom.xml */src/main dist/src/bin";
    Path root = Path.of("..").toAbsolutePath();
    unpacked.run("cd '%s' && tar cf - %s | tar xf - -C '%s'".formatted(root, files, checkout));
    // This stands in for Maven, and delivers what Maven has just built.
    String build = "mkdir cli/target && cp -R '%1$s/knights.jar' '%1$s/lib' cli/target";
    Path maven = checkout.resolve("mvn");
    Files.writeString(maven, "#!/bin/sh\n" + build.formatted(unpacked.home()));
    assertThat(maven.toFile().setExecutable(true)).isTrue();
    String count = "cd '" + checkout + "' && PATH=$PWD:$PATH ./knights count 5x6";

    Result first = unpacked.run(count);
    assertThat(first.err()).isEqualTo("knights: building, once...\n");
    assertThat(first.out()).contains(" 8 undirected");
    assertThat(unpacked.run(count)).isEqualTo(new Result(0, first.out(), ""));

    Files.writeString(checkout.resolve("cli/src/main/java/Slip.java"), "slip");
    Files.writeString(maven, "#!/bin/sh\necho cannot compile; exit 1");
    Result failed = unpacked.run(count);
    assertThat(failed.exit()).isEqualTo(3);
    assertThat(failed.err()).contains("cannot compile", "the build failed");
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
