package knights.engine.internal.frontier.whole;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.backtrack.BacktrackSolver;
import knights.engine.internal.frontier.Jobs;
import knights.engine.internal.frontier.PlainFrontier;
import knights.engine.internal.frontier.plan.PassPlanner;
import knights.engine.internal.frontier.store.LocalStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;
import knights.engine.internal.job.Watch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrontierSolverTest {
  /** Knight's cycles of 7x8, directed (OEIS A193054). */
  private static final BigInteger CYCLES_7X8 = BigInteger.valueOf(2 * 34_524_432_316L);

  @ParameterizedTest
  @CsvSource({
    "knight, 400, 3, PLAIN",
    "king, 120, 3, PLAIN",
    "wazir, 100, 6, PLAIN",
    "wazir, 60, 5, CYLINDER",
    "wazir, 40, 3, TORUS"
  })
  void longCountsAgreeWithAPlainPass(String piece, int rows, int cols, Shape shape) {
    Graph graph = BoardGraph.of(Board.of(rows, cols).withShape(shape), Piece.of(piece));
    BigInteger expected = PlainFrontier.count(Problem.of(graph, Goal.CYCLES));
    assertThat(expected.bitLength()).isGreaterThan(Long.SIZE);
    assertThat(solve(Problem.of(graph, Goal.CYCLES), 0)).containsExactly(expected);
  }

  @Test
  void everyOrderFoldedOrNotAgreesWithBacktracking() {
    int folded = 0;
    int unfolded = 0;
    for (int seed = 0; seed < 12; seed++) {
      Problem problem = randomProblem(new Random(seed * 7919L));
      List<BigInteger> expected = new BacktrackSolver(problem, Jobs.roomy()).solve();
      for (int variant = 0; variant < 6; variant++) {
        assertThat(solve(problem, variant))
            .as("seed %d, order %d", seed, variant)
            .isEqualTo(expected);
        boolean folds = !PassPlanner.plan(problem, variant).savedPlan().mirror().isEmpty();
        folded += folds ? 1 : 0;
        unfolded += folds ? 0 : 1;
      }
    }
    assertThat(Math.min(folded, unfolded)).isGreaterThan(10);
  }

  private static Problem randomProblem(Random random) {
    int cols = 4 + random.nextInt(2);
    List<Square> holes = new ArrayList<>();
    if (random.nextBoolean()) {
      int row = random.nextInt(7);
      holes.add(new Square(row, 0));
      holes.add(new Square(row + random.nextInt(2) * (row == 0 ? 2 : 0), cols - 1));
    }
    Graph graph = BoardGraph.of(Board.of(7, cols).withHoles(holes), Piece.KNIGHT);
    int from = random.nextInt(graph.size());
    return switch (random.nextInt(3)) {
      case 0 -> Problem.of(graph, Goal.PATHS_FROM_EACH);
      case 1 -> new Problem(graph, Goal.PATHS, from, Problem.ANY);
      default -> new Problem(graph, Goal.PATHS, from, (from + 2) % graph.size());
    };
  }

  @ParameterizedTest
  @CsvSource({"5, 0, 400", "2, 1, 40", "1, 1000, 12", "2, 40, 4"})
  void filesSlicesAndPortionsChangeNoDigit(int workers, long pageMegabytes, long scratchMegabytes) {
    FrontierSolver solver = new FrontierSolver(Jobs.knight(7, 8, Goal.CYCLES), Jobs.roomy());
    MemorySplit budget = new MemorySplit(workers, pageMegabytes << 20, scratchMegabytes << 20);
    try (LocalStore store = new LocalStore(Jobs.roomy(), solver.identity(), budget)) {
      assertThat(solver.solve(store)).containsExactly(CYCLES_7X8);
    }
  }

  @Test
  void aCountFitsASmallBudget() {
    Job job = Jobs.job(Jobs.MANY, 24 << 20, null);
    assertThat(new FrontierSolver(Jobs.knight(7, 8, Goal.CYCLES), job).solve())
        .containsExactly(CYCLES_7X8);
  }

  @Test
  void aCountThatOutgrowsMemoryAndDiskStops() {
    Job job = new Job(Jobs.MANY, 24 << 20, 1 << 20, null, 0, new Watch(null, null, null));
    assertThatThrownBy(() -> new FrontierSolver(Jobs.knight(8, 8, Goal.CYCLES), job).solve())
        .isInstanceOfSatisfying(
            CountException.class, stop -> assertThat(stop.reason()).isEqualTo(Reason.TOO_BIG));
  }

  @Test
  void aFrontierWiderThanASignatureIsRefused() {
    FrontierSolver solver = new FrontierSolver(Jobs.knight(20, 20, Goal.CYCLES), Jobs.roomy());
    assertThat(solver.estimate().coreSeconds()).isInfinite();
    assertThatThrownBy(solver::solve).hasMessageContaining("more than 32 squares");
  }

  private static List<BigInteger> solve(Problem problem, int variant) {
    Watch watch = new Watch(null, null, null);
    return new FrontierSolver(problem, new Job(Jobs.MANY, Jobs.ROOMY, 0, null, variant, watch))
        .solve();
  }
}
