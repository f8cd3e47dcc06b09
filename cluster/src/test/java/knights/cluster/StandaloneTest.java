package knights.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real master and two workers of one core each. The last test leaves only one. */
@Timeout(1200)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class StandaloneTest {
  private static Process cluster;
  private static String master;
  private static Path secondFolder;
  private static ProcessHandle second;

  @TempDir Path scratch;

  @BeforeAll
  static void start() throws Exception {
    String report = "echo $MASTER; echo ${WORKERS#* }; echo $SCRATCH/second; cat";
    cluster =
        new ProcessBuilder("./with-workers", "sh", "-c", report)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    BufferedReader lines = cluster.inputReader();
    master = lines.readLine();
    second = ProcessHandle.of(Long.parseLong(lines.readLine())).orElseThrow();
    secondFolder = Path.of(lines.readLine());
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.getOutputStream().close();
    assertThat(cluster.waitFor()).isZero();
  }

  @Test
  void sparkSubmitPrintsWhatALocalCountDoes() throws Exception {
    String line = "count 6x7 --from all --method frontier";
    try (Launch run = Launch.submit(scratch, master, line)) {
      run.agreesWith(line);
      assertThat(run.err()).content().contains("ShuffleMapStage");
    }
  }

  @Test
  void executorsThatNoWorkerHasRoomForEndTheCount() throws Exception {
    String line = "count 7x8 --memory 1t --spark " + master;
    try (Launch run = Launch.knights(scratch, "-Dspark.knights.patience=10s", line)) {
      run.failsWith(3, "has given no executor");
    }
  }

  @Test
  void aNewDriverGoesOnFromTheLastCut() throws Exception {
    killDriver("count 7x8 --method frontier");
  }

  /** The executor alone dies in these, and its worker starts another. */
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"count 8x8 --method meet", "count 7x7 --from all"})
  void largerCountsOutliveAnExecutorAndADriver(String line) throws Exception {
    String options = " --spark " + master + " --work-dir " + scratch.resolve("lost").toUri();
    try (Launch run = Launch.knights(scratch, "", line + options)) {
      awaitMiddleOfStage(run);
      second.descendants().forEach(ProcessHandle::destroyForcibly);
      run.agreesWith(line);
    }
    killDriver(line);
  }

  /** A worker can die but once, so other counts are tried with -Dknights.killed=LINE. */
  @Test
  @Order(Integer.MAX_VALUE)
  void aCountOutlivesAWorker() throws Exception {
    String line = System.getProperty("knights.killed", "count 7x8 --method frontier");
    try (Launch run = Launch.knights(scratch, "", line + " --spark " + master)) {
      awaitMiddleOfStage(run);
      List<ProcessHandle> executors = second.descendants().toList();
      second.destroyForcibly();
      executors.forEach(ProcessHandle::destroyForcibly);
      run.agreesWith(line);
    }
  }

  private void killDriver(String line) throws Exception {
    Path work = scratch.resolve("work");
    String command = line + " --spark " + master + " --work-dir " + work.toUri();
    try (Launch run = Launch.knights(scratch, "", command)) {
      run.await(() -> lastCheckpoint(work) >= 3);
    }
    int last = lastCheckpoint(work);
    int stage = lastStage(work);
    try (Launch run = Launch.knights(scratch, "", command)) {
      run.await(() -> lastCheckpoint(work) > last);
      assertThat(lastStage(work)).isGreaterThanOrEqualTo(stage);
      run.agreesWith(line);
    }
    assertThat(work).isEmptyDirectory();
  }

  private static int lastStage(Path work) throws IOException {
    Path folder = inside(work.toFile()).findFirst().orElseThrow().toPath();
    return Files.readAllLines(folder.resolve("checkpoint-" + lastCheckpoint(work))).stream()
        .filter(line -> line.startsWith("trunk.stage "))
        .mapToInt(line -> Integer.parseInt(line.substring("trunk.stage ".length())))
        .sum();
  }

  private static int lastCheckpoint(Path work) {
    return inside(work.toFile())
        .flatMap(StandaloneTest::inside)
        .map(File::getName)
        .filter(name -> name.startsWith("checkpoint-"))
        .mapToInt(name -> Integer.parseInt(name.substring("checkpoint-".length())))
        .max()
        .orElse(0);
  }

  /** Waits until the second worker's new executor has written to shuffles, and is at a task. */
  private static void awaitMiddleOfStage(Launch run) throws Exception {
    List<File> old = executorLogs();
    run.await(
        () -> {
          for (File log : executorLogs()) {
            String text = old.contains(log) ? "" : Files.readString(log.toPath());
            int finished = text.split("Finished task", -1).length - 1;
            if (finished >= 4
                && text.lastIndexOf("Running task") > text.lastIndexOf("Finished task")) {
              return true;
            }
          }
          return false;
        });
  }

  private static List<File> executorLogs() {
    return inside(secondFolder.resolve("work").toFile())
        .flatMap(StandaloneTest::inside)
        .flatMap(StandaloneTest::inside)
        .filter(file -> file.getName().equals("stderr"))
        .toList();
  }

  private static Stream<File> inside(File folder) {
    return Stream.ofNullable(folder.listFiles()).flatMap(Arrays::stream);
  }
}
