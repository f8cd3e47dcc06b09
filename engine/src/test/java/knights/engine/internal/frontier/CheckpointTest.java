package knights.engine.internal.frontier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.board.Square;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;
import knights.engine.internal.job.Watch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A count that is killed, or whose files are harmed, gives the right digits or a clear refusal. */
class CheckpointTest {
  private static final Problem STARTS = Jobs.knight(5, 12, Goal.PATHS_FROM_EACH);
  private static final Problem CYCLES = Jobs.knight(6, 10, Goal.CYCLES);

  /** Directed, from OEIS A175881. */
  private static final BigInteger CYCLES_6X10 = BigInteger.valueOf(2 * 239_187_240_144L);

  @TempDir Path folder;

  /** The process that gets killed. It prints its progress. */
  public static void main(String[] args) {
    solve(STARTS, Path.of(args[0]), Long.MAX_VALUE, new Watch(null, null, System.out::println));
  }

  @Test
  void goesOnAfterKills() throws Exception {
    Random random = new Random(1);
    for (int kill = 0; kill < 4; kill++) {
      Process process = startCount();
      awaitProgress(process, 0.15 * (kill + 0.3 + random.nextDouble()));
      Thread.sleep(random.nextInt(20));
      process.destroyForcibly().waitFor();
    }
    assertThat(files().keySet()).anyMatch(file -> file.endsWith("checkpoint"));
    assertThat(resume(STARTS)).isEqualTo(new FrontierSolver(STARTS, Jobs.roomy()).solve());
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aResumedCountDoesOnlyWhatWasLeft() {
    AtomicInteger afresh = new AtomicInteger();
    solve(CYCLES, folder, Long.MAX_VALUE, listening(done -> afresh.incrementAndGet()));
    stopAt(CYCLES, 0.8);
    AtomicInteger resumed = new AtomicInteger();
    assertThat(solve(CYCLES, folder, Long.MAX_VALUE, listening(done -> resumed.incrementAndGet())))
        .containsExactly(CYCLES_6X10);
    assertThat(resumed.get()).isLessThan(afresh.get() / 2);
  }

  @Test
  void harmedFilesAreNamedAndLeftAlone() throws IOException {
    Random random = new Random(2);
    stopAt(CYCLES, 0.4);
    Map<Path, byte[]> sound = files();
    List<Path> names = List.copyOf(sound.keySet());
    for (int trial = 0; trial < 60; trial++) {
      Path file = names.get(trial % 3 == 0 ? 0 : random.nextInt(names.size()));
      harm(file, sound.get(names.get((names.indexOf(file) + 1) % names.size())), random);
      Map<Path, byte[]> harmed = files();
      assertThatThrownBy(() -> resume(CYCLES))
          .isInstanceOfSatisfying(
              CountException.class,
              stop -> assertThat(stop.reason()).isEqualTo(Reason.BAD_WORK_DIR))
          .hasMessageContaining(file + " is damaged");
      assertThat(files()).containsExactlyEntriesOf(harmed);
      Files.write(file, sound.get(file));
    }
    assertThat(resume(CYCLES)).containsExactly(CYCLES_6X10);
  }

  private static void harm(Path file, byte[] another, Random random) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    switch (random.nextInt(file.endsWith("checkpoint") ? 4 : 5)) {
      case 0 -> Files.write(file, Arrays.copyOf(bytes, random.nextInt(bytes.length)));
      case 1 -> Files.write(file, Arrays.copyOf(bytes, bytes.length + 1));
      case 2 -> Files.write(file, another);
      case 3 -> {
        int within = random.nextBoolean() ? Math.min(80, bytes.length) : bytes.length;
        bytes[random.nextInt(within)] ^= (byte) (1 << random.nextInt(8));
        Files.write(file, bytes);
      }
      default -> Files.delete(file);
    }
  }

  @Test
  void goesOnAfterAFullDisk() throws IOException {
    assertThatThrownBy(() -> solve(CYCLES, folder, 600_000, listening(null)))
        .hasMessageContaining("of disk");
    assertThat(files().keySet()).anyMatch(file -> file.endsWith("checkpoint"));
    assertThat(resume(CYCLES)).containsExactly(CYCLES_6X10);
  }

  @Test
  void aFolderThatARunningCountHoldsIsRefused() throws Exception {
    Process process = startCount();
    try {
      awaitProgress(process, 0);
      assertThatThrownBy(() -> resume(STARTS)).hasMessageContaining("held by a running count");
      assertThat(resume(CYCLES)).containsExactly(CYCLES_6X10);
    } finally {
      process.destroyForcibly().waitFor();
    }
  }

  @Test
  void aBoardWithTheSameMovesAndFewerSymmetriesGoesOnRightly() {
    List<Square> lastColumn = IntStream.range(0, 5).mapToObj(row -> new Square(row, 12)).toList();
    Graph framed = BoardGraph.of(Board.of(5, 13).withHoles(lastColumn), Piece.KNIGHT);
    stopAt(STARTS, 0.85);
    assertThat(resume(Problem.of(framed, Goal.PATHS_FROM_EACH)))
        .isEqualTo(new FrontierSolver(STARTS, Jobs.roomy()).solve());
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void otherPeoplesFilesStay() throws IOException {
    stopAt(CYCLES, 0.5);
    Path notes = files().keySet().iterator().next().resolveSibling("cut-notes.txt");
    Files.writeString(notes, "mine");
    assertThat(resume(CYCLES)).containsExactly(CYCLES_6X10);
    assertThat(files().keySet()).containsExactly(notes);
  }

  private Process startCount() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    return new ProcessBuilder(java, "-cp", classes, getClass().getName(), folder.toString())
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }

  private static void awaitProgress(Process process, double fraction) throws IOException {
    BufferedReader lines = process.inputReader();
    while (Double.parseDouble(lines.readLine()) < fraction) {
      Thread.onSpinWait();
    }
  }

  private void stopAt(Problem problem, double fraction) {
    AtomicBoolean cancelled = new AtomicBoolean();
    Watch watch = new Watch(null, cancelled::get, done -> cancelled.set(done >= fraction));
    assertThatThrownBy(() -> solve(problem, folder, Long.MAX_VALUE, watch)).hasMessage("cancelled");
  }

  /** With other threads and memory than the run before had. */
  private List<BigInteger> resume(Problem problem) {
    return new FrontierSolver(problem, Jobs.job(Jobs.ONE, 64 << 20, folder)).solve();
  }

  private static List<BigInteger> solve(Problem problem, Path workDir, long disk, Watch watch) {
    return new FrontierSolver(problem, new Job(Jobs.MANY, Jobs.ROOMY, disk, workDir, 0, watch))
        .solve();
  }

  private static Watch listening(DoubleConsumer listener) {
    return new Watch(null, null, listener);
  }

  private Map<Path, byte[]> files() throws IOException {
    Map<Path, byte[]> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(file, Files.readAllBytes(file));
      }
    }
    return contents;
  }
}
