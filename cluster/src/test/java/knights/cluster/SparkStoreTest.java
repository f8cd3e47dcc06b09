package knights.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import knights.engine.CountException;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.internal.frontier.stage.Portion;
import knights.engine.internal.frontier.stage.RecordSink;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Workspace;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.job.ClusterSettings;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;
import knights.engine.internal.job.Watch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spark in this process, with sizes so small that small boards need pieces and portions. */
class SparkStoreTest {
  private static final TaskSizes TINY = new TaskSizes(1L << 28, 1 << 10, 1 << 16);
  private static final Watch WATCH = new Watch(null, null, null);
  private static final AtomicInteger CALLS = new AtomicInteger();
  private static final AtomicInteger FAILURES = new AtomicInteger();
  private static SparkDriver driver;

  @TempDir Path workDir;
  private FrontierSolver solver = solver("knight", 6, 7, Goal.CYCLES);

  @BeforeAll
  static void start() {
    driver = SparkDriver.connect(new SparkSetup(new ClusterSettings("local[2,4]", null, 0, 0)));
  }

  @AfterAll
  static void stop() {
    driver.close();
  }

  @ParameterizedTest
  @CsvSource({"knight,6,7,CYCLES", "knight,5,6,PATHS_FROM_EACH", "king,5,7,PATHS"})
  void countsAsTheLocalStoreDoes(String piece, int rows, int cols, Goal goal) {
    solver = solver(piece, rows, cols, goal);
    assertThat(count(null, (method, args) -> {})).isEqualTo(solver.solve());
  }

  @Test
  void theTinySizesMakePiecesAndPortions() {
    List<BucketWork> items = new ArrayList<>();
    count(
        null,
        (method, args) -> {
          if (method.equals("apply") && args[1] instanceof ShuffledCut cut) {
            BucketWork.tasks(cut.census, TINY.tasks(cut.census.bytes(), 2), TINY, false)
                .forEach(items::addAll);
          }
        });
    assertThat(items).anyMatch(item -> item.pieces() > 1).anyMatch(item -> item.portions() > 1);
  }

  @Test
  void aCensusThatLacksATaskIsRefused() {
    BiConsumer<String, Object[]> recount =
        (method, args) -> {
          if (method.equals("apply") && args[1] instanceof ShuffledCut cut) {
            new SparkJobs(driver, WATCH)
                .run(cut, 1, task -> cut.gatherCensus(1000), fraction -> {});
          }
        };
    assertThatThrownBy(() -> count(null, recount)).isInstanceOf(LostCut.class);
  }

  @Test
  void aSecondDriverTakesOverAndTheFirstLeavesItsCheckpoint() {
    AtomicInteger saves = new AtomicInteger();
    BiConsumer<String, Object[]> intrude =
        (method, args) -> {
          if (isLargeSave(method, args) && saves.incrementAndGet() == 2) {
            assertThat(countUntilSaved(1)).isNull();
          }
        };
    assertThatThrownBy(() -> count(workDir, intrude)).hasMessageContaining("another driver");
    assertThat(count(workDir, (method, args) -> {})).isEqualTo(solver.solve());
  }

  @Test
  void tasksThatFailAfterWritingCountOnce() {
    BiConsumer<String, Object[]> flaky =
        (method, args) -> {
          if (method.equals("apply") && args[1] instanceof ShuffledCut) {
            CALLS.set(0);
            args[0] = new Flaky((Transfer) args[0]);
          }
        };
    assertThat(count(null, flaky)).isEqualTo(solver.solve());
    assertThat(FAILURES).hasValueGreaterThan(2);
  }

  @Test
  void aCutWhoseShuffleHasGoneIsLostAndNeverMadeAgain() {
    BiConsumer<String, Object[]> lose =
        (method, args) -> {
          if (method.equals("apply") && args[1] instanceof ShuffledCut cut) {
            cut.shuffle().cleanShuffleDependencies(true);
          }
        };
    assertThatThrownBy(() -> count(null, lose)).isInstanceOf(LostCut.class);
  }

  @Test
  void goesOnAfterEveryFewCheckpointsAndLeavesNothing() {
    solver = solver("knight", 5, 6, Goal.PATHS_FROM_EACH);
    int runs = 1;
    List<BigInteger> counts = countUntilSaved(3);
    for (; counts == null && runs < 50; runs++) {
      counts = countUntilSaved(3);
    }
    assertThat(counts).isEqualTo(solver.solve());
    assertThat(runs).isGreaterThan(1);
    assertThat(workDir).isEmptyDirectory();
  }

  /** One stop at each checkpoint, so also between the rounds of a stage, which add to its files. */
  @Test
  void goesOnInsideAStage() throws IOException {
    solver = solver("knight", 6, 6, Goal.PATHS);
    boolean inside = false;
    List<BigInteger> counts = countUntilSaved(1);
    for (int runs = 1; counts == null && runs < 50; runs++) {
      try (Stream<Path> files = Files.walk(workDir)) {
        Path manifest =
            files
                .filter(path -> path.getFileName().toString().matches("checkpoint-\\d+"))
                .findAny()
                .get();
        inside |= Files.readString(manifest).contains("trunk-next");
      }
      counts = countUntilSaved(1);
    }
    assertThat(counts).isEqualTo(solver.solve());
    assertThat(inside).isTrue();
  }

  @ParameterizedTest
  @CsvSource({".pages,flip", ".pages,cut", ".pages,remove", "checkpoint-,flip"})
  void aDamagedCheckpointIsRefused(String name, String harm) throws IOException {
    assertThat(countUntilSaved(1)).isNull();
    Path file;
    try (Stream<Path> files = Files.walk(workDir)) {
      file = files.filter(path -> path.getFileName().toString().contains(name)).findAny().get();
    }
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    switch (harm) {
      case "flip" -> Files.write(file, bytes);
      case "cut" -> Files.write(file, new byte[3]);
      default -> Files.delete(file);
    }
    assertThatThrownBy(() -> count(workDir, (method, args) -> {}))
        .isInstanceOf(CountException.class)
        .hasMessageContaining(file.getFileName() + " is damaged");
  }

  /** Fails on its second and fifth use, after writing. */
  private record Flaky(Transfer transfer) implements Transfer {
    @Override
    public int buckets() {
      return transfer.buckets();
    }

    @Override
    public void apply(
        List<byte[]> pages,
        List<byte[]> allowed,
        Portion portion,
        Workspace space,
        RecordSink sink) {
      transfer.apply(pages, allowed, portion, space, sink);
      if (List.of(2, 5).contains(CALLS.incrementAndGet())) {
        FAILURES.incrementAndGet();
        throw new IllegalStateException("flaky");
      }
    }
  }

  private static FrontierSolver solver(String piece, int rows, int cols, Goal goal) {
    Job job = new Job(ForkJoinPool.commonPool(), 1 << 28, Long.MAX_VALUE, null, 0, WATCH);
    return new FrontierSolver(
        Problem.of(BoardGraph.of(Board.of(rows, cols), Piece.of(piece)), goal), job);
  }

  private static boolean isLargeSave(String method, Object[] args) {
    return method.equals("save")
        && !((Checkpoint<?>) args[0]).handles().stream().allMatch(SmallCut.class::isInstance);
  }

  /** Returns null if the count was stopped, at its first stage after so many checkpoints. */
  private List<BigInteger> countUntilSaved(int saves) {
    AtomicInteger left = new AtomicInteger(saves);
    try {
      return count(
          workDir,
          (method, args) -> {
            if (isLargeSave(method, args)) {
              left.decrementAndGet();
            } else if (method.equals("apply") && left.get() <= 0) {
              throw new LostCut();
            }
          });
    } catch (LostCut stopped) {
      return null;
    }
  }

  /** Counts in a store whose calls are first shown to a spy, who may change their arguments. */
  private List<BigInteger> count(Path folder, BiConsumer<String, Object[]> spy) {
    WorkFolder work =
        folder == null
            ? null
            : new WorkFolder(driver.folder(folder.toUri().toString()), solver.identity());
    try (SparkStore store = new SparkStore(new SparkJobs(driver, WATCH), TINY, work)) {
      Object spied =
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {CutStore.class},
              (proxy, method, args) -> {
                spy.accept(method.getName(), args);
                try {
                  return method.invoke(store, args);
                } catch (InvocationTargetException e) {
                  throw e.getCause();
                }
              });
      return solver.solve((CutStore<?>) spied);
    }
  }
}
