package knights.engine.internal.frontier.meet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Part;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.backtrack.BacktrackSolver;
import knights.engine.internal.frontier.Jobs;
import knights.engine.internal.frontier.Runner;
import knights.engine.internal.frontier.plan.SavedPlan;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.LocalStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.graph.QuestionGraph;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;
import knights.engine.internal.job.Watch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The meeting, against the whole pass. */
class MeetSolverTest {
  private static final ForkJoinPool POOL = new ForkJoinPool(3);
  private static final long ROOMY = 1L << 30;
  private static final String[] PIECES = {"knight", "knight", "king", "wazir", "knight+wazir"};

  @TempDir Path folder;

  @Test
  void agreesWithTheWholePassOnSeededBoardsInAnyPartsAndVariant() {
    Random random = new Random(12);
    int[] kinds = new int[3];
    for (int trial = 0; trial < 100; trial++) {
      Problem problem = randomProblem(random);
      List<BigInteger> expected = new FrontierSolver(problem, job(0)).solve();
      String name = "trial " + trial;
      assertThat(MeetSolver.of(problem, job(trial % 4)).solve()).as(name).isEqualTo(expected);
      int parts = 2 + random.nextInt(5);
      BigInteger sum = BigInteger.ZERO;
      for (int part = 1; part <= parts; part++) {
        Problem one = problem.withPart(new Part(part, parts));
        sum = sum.add(MeetSolver.of(one, job(random.nextInt(3))).solve().get(0));
      }
      assertThat(sum).as(name).isEqualTo(expected.get(0));
      MeetPlan plan = MeetPlanner.plan(problem, 0, 1);
      kinds[plan == null || sum.signum() == 0 ? 0 : plan.seam().isReflected() ? 1 : 2]++;
    }
    assertThat(kinds[1]).as("reflected halves").isGreaterThan(10);
    assertThat(kinds[2]).as("opposed halves").isGreaterThan(10);
  }

  /** So many parts are told apart by several sets of seam vertices, each decided in its turn. */
  @Test
  void manyPartsAddUpAndWidenNoCut() {
    Random random = new Random(15);
    int decidedTwice = 0;
    for (int trial = 0; trial < 40; trial++) {
      Problem whole = randomProblem(random);
      Problem problem = whole.withPart(new Part(40, 40));
      if (MeetSolver.of(problem, job(0)) instanceof MeetSolver) {
        assertThat(everyPart(problem, job(trial % 2)).stream().reduce(BigInteger::add))
            .as("trial %d", trial)
            .hasValue(new FrontierSolver(whole, job(0)).solve().get(0));
        MeetPlan plan = MeetPlanner.plan(problem, 0, 40);
        assertThat(plan.seam().near.order().width())
            .isEqualTo(MeetPlanner.plan(problem, 0, 1).seam().near.order().width());
        decidedTwice += plan.parts().telling().size() > 1 ? 1 : 0;
      }
    }
    assertThat(decidedTwice).isGreaterThan(15);
  }

  @ParameterizedTest
  @CsvSource({"knight,8,5,PATHS", "king,8,4,CYCLES", "wazir,9,6,PATHS"})
  void aPartKeepsItsCountWithOtherSeamEdges(String piece, int rows, int cols, Goal goal) {
    Problem problem = Problem.of(graph(Board.of(rows, cols), piece), goal).withPart(new Part(4, 4));
    for (int variant : new int[] {1, 2}) {
      assertOtherSeamEdges(problem, variant, 4, rows * cols);
      assertThat(everyPart(problem, job(variant)))
          .isEqualTo(everyPart(problem, job(0)))
          .anyMatch(count -> count.signum() > 0);
    }
  }

  /** The stored parts of 10x10 rest on this plan. */
  @Test
  void theEighthsOfTenByTenGoByTheSecondAndNinthColumns() {
    MeetPlan plan = MeetPlanner.plan(knight(10, 10, Goal.CYCLES).withPart(new Part(1, 8)), 0, 8);
    Half near = plan.seam().near;
    assertThat(plan.parts().telling()).containsExactly(new int[] {41, 48, 51, 58});
    assertThat(near.plan().cut(plan.trunkStages())).isEqualTo(32);
    assertThat(near.order().width()).isEqualTo(20);
    for (int vertex : plan.parts().telling().get(0)) {
      assertThat(near.edges(vertex, 0, 38))
          .isEqualTo(near.edges(vertex, 0, near.end()))
          .isEqualTo(3);
    }
    assertThat(plan.allParts().stream().map(part -> Math.round(625 * plan.fraction(part))))
        .containsExactly(61L, 84L, 108L, 78L, 56L, 108L, 81L, 49L);
  }

  /** The second count of 10x10 confirms the first only if its halves are others. */
  @Test
  void variantOneOfTenByTenHasOtherSeamEdges() {
    assertOtherSeamEdges(knight(10, 10, Goal.CYCLES).withPart(new Part(1, 8)), 1, 8, 100);
  }

  /** Two of its parts were counted a third time, which adds nothing if the stages are the same. */
  @Test
  void eachCountOfTenByTenHasItsOwnStages() {
    Problem problem = knight(10, 10, Goal.CYCLES).withPart(new Part(5, 8));
    assertThat(MeetPlanner.plan(problem, 2, 8).saved().cuts())
        .isNotEqualTo(MeetPlanner.plan(problem, 0, 8).saved().cuts())
        .isNotEqualTo(MeetPlanner.plan(problem, 1, 8).saved().cuts());
  }

  private static void assertOtherSeamEdges(Problem problem, int variant, int parts, int squares) {
    Half usual = MeetPlanner.plan(problem, 0, parts).seam().near;
    Half other = MeetPlanner.plan(problem, variant, parts).seam().near;
    assertThat(IntStream.range(0, squares))
        .anyMatch(v -> other.edges(v, 0, other.end()) != usual.edges(v, 0, usual.end()));
  }

  private static Problem randomProblem(Random random) {
    String piece = PIECES[random.nextInt(PIECES.length)];
    Shape shape =
        random.nextInt(4) == 0
            ? Shape.values()[random.nextInt(Shape.values().length)]
            : Shape.PLAIN;
    int rows = 5 + random.nextInt(shape == Shape.PLAIN ? 4 : 1);
    int cols = 3 + random.nextInt(shape != Shape.PLAIN || piece.contains("+") ? 1 : 3);
    Board board = Board.of(rows, cols).withShape(shape);
    Square hole = new Square(1 + random.nextInt(rows - 2), random.nextInt(cols));
    Square image =
        new Square(
            rows - 1 - hole.row(), random.nextBoolean() ? hole.col() : cols - 1 - hole.col());
    board =
        board.withHoles(
            List.of(hole, image).subList(0, Math.max(0, random.nextInt(7) - 4)).stream()
                .distinct()
                .toList());
    Graph graph = graph(board, piece);
    if (IntStream.of(graph.distances(0)).anyMatch(far -> far < 0 || far > graph.size())) {
      return randomProblem(random);
    }
    int from = random.nextInt(graph.size() / 2);
    return switch (random.nextInt(6)) {
      case 0, 1 -> Problem.of(graph, Goal.CYCLES);
      case 2, 3 -> Problem.of(graph, Goal.PATHS);
      case 4 -> new Problem(graph, Goal.PATHS, from, Problem.ANY);
      default -> new Problem(graph, Goal.PATHS, from, graph.size() - 1 - from);
    };
  }

  @ParameterizedTest
  @CsvSource({
    "knight,3,41",
    "knight,4,11",
    "knight,5,8",
    "king,3,12",
    "wazir,5,9",
    "camel+wazir,2,15"
  })
  void countsEveryStartOfAStrip(String piece, int rows, int cols) {
    Problem problem = Problem.of(graph(Board.of(rows, cols), piece), Goal.PATHS_FROM_EACH);
    assertThat(MeetSolver.of(problem, job(0))).isInstanceOf(StartsByMeeting.class);
    assertThat(MeetSolver.of(problem, job(0)).solve())
        .isEqualTo(new FrontierSolver(problem, job(0)).solve());
  }

  @Test
  void longCountsAreExact() {
    Problem problem = knight(5, 70, Goal.CYCLES);
    List<BigInteger> count = MeetSolver.of(problem, job(0)).solve();
    assertThat(count.get(0).bitLength()).isGreaterThan(250);
    assertThat(count).isEqualTo(new FrontierSolver(problem, job(0)).solve());
  }

  @Test
  void partsFromOneTrunkAreKeptAsTheyFinish() {
    Problem problem = knight(6, 10, Goal.CYCLES).withPart(new Part(4, 4));
    Job job = new Job(POOL, ROOMY, Long.MAX_VALUE, folder, 0, quiet());
    List<Integer> all = List.of(1, 2, 3, 4);
    assertThatThrownBy(
            () ->
                ((MeetSolver) MeetSolver.of(problem, job))
                    .solveParts(
                        all,
                        (part, count) -> {
                          if (part == 3) {
                            throw new IllegalStateException("killed");
                          }
                        }))
        .hasMessage("killed");
    List<Double> reports = new ArrayList<>();
    Job again =
        new Job(POOL, ROOMY, Long.MAX_VALUE, folder, 0, new Watch(null, null, reports::add));
    List<BigInteger> counts = new ArrayList<>();
    ((MeetSolver) MeetSolver.of(problem, again))
        .solveParts(all, (part, count) -> counts.add(count));
    assertThat(reports.get(0)).isGreaterThan(0.7);
    for (int part : all) {
      Problem alone = problem.withPart(new Part(part, 4));
      assertThat(MeetSolver.of(alone, job(1)).solve()).containsExactly(counts.get(part - 1));
    }
  }

  /** Two rings of ten links on twenty seam vertices. Some tours cross at every one of those. */
  @Test
  void meetsBlocksOfTwentyEnds() {
    List<Integer> flip =
        IntStream.range(0, 40)
            .mapToObj(v -> v < 10 ? v + 30 : v >= 30 ? v - 30 : 10 + (30 - v) % 20)
            .toList();
    boolean[][] joined = new boolean[40][40];
    for (int link = 0; link < 10; link++) {
      for (int step : new int[] {0, 1, 2}) {
        int seam = 10 + (2 * link + step) % 20;
        joined[link][seam] = true;
        joined[flip.get(link)][flip.get(seam)] = true;
      }
    }
    int[][] neighbours = new int[40][];
    Arrays.setAll(
        neighbours,
        v -> IntStream.range(0, 40).filter(w -> joined[v][w] || joined[w][v]).toArray());
    Problem problem = Problem.of(Graph.of(neighbours), Goal.CYCLES);
    List<Integer> order = IntStream.range(0, 40).boxed().toList();
    MeetPlan plan =
        MeetPlanner.restore(
            problem,
            0,
            1,
            new SavedPlan(
                order,
                List.of(),
                List.of(0, 4, 7, 10),
                Stream.concat(Stream.of(10, 10), flip.stream()).toList()));
    assertThat(plan.seam().size()).isEqualTo(20);
    List<BigInteger> counts = new ArrayList<>();
    try (LocalStore store =
        new LocalStore(job(0), new CountIdentity(problem, "test"), MemorySplit.of(job(0), 0))) {
      new MeetCount<>(plan, new Runner<>(store, quiet()))
          .count(List.of(1), (part, tours) -> counts.add(tours.shiftLeft(1)));
    }
    assertThat(counts)
        .isEqualTo(new BacktrackSolver(problem, job(0)).solve())
        .doesNotContain(BigInteger.ZERO);
  }

  @Test
  void aCountThatDoesNotFitGoesThroughItsParts() {
    Problem problem = knight(7, 8, Goal.CYCLES);
    Cost whole =
        MeetSolver.of(problem, new Job(POOL, ROOMY, Long.MAX_VALUE, folder, 0, quiet())).estimate();
    Job tight = new Job(POOL, ROOMY, (long) (whole.disk() * 0.95), folder, 0, quiet());
    assertThat(whole.parts()).isOne();
    assertThat(MeetSolver.of(problem, tight).estimate().parts()).isGreaterThan(1);
    List<BigInteger> onlyPart = new ArrayList<>();
    ((MeetSolver) MeetSolver.of(problem, tight))
        .solveParts(List.of(1), (part, count) -> onlyPart.add(count));
    assertThat(onlyPart).isEqualTo(MeetSolver.of(problem, job(0)).solve());
  }

  /** A checkpoint is sound only if its plan comes back as it was, whatever the seed's board. */
  @Test
  void everyPlanComesBackFromItsCheckpoint() {
    Random random = new Random(5);
    int planned = 0;
    for (int trial = 0; trial < 150; trial++) {
      int parts = 1 + 3 * random.nextInt(2);
      int variant = random.nextInt(3);
      Problem problem =
          randomProblem(random).withPart(new Part(1, random.nextBoolean() ? parts : 1));
      MeetPlan plan = MeetPlanner.plan(problem, variant, parts);
      if (plan != null) {
        MeetPlan restored = MeetPlanner.restore(problem, variant, parts, plan.saved());
        assertThat(shape(restored)).as("trial %d", trial).isEqualTo(shape(plan));
        planned++;
      }
    }
    assertThat(planned).isGreaterThan(100);
  }

  private static List<Object> shape(MeetPlan plan) {
    List<Object> shape = new ArrayList<>(List.of(plan.saved(), plan.trunkStages()));
    for (Half half : List.of(plan.seam().near, plan.seam().far)) {
      shape.addAll(List.of(half.plan().savedPlan(), half.end(), half.stages()));
    }
    shape.add(plan.seam().nearRouting(1).keyMask());
    plan.allParts().forEach(part -> shape.add(plan.fraction(part)));
    return shape;
  }

  @Test
  void aFixedEndGoesOnFromEveryStage() {
    Problem problem = new Problem(graph(Board.of(6, 6), "knight"), Goal.PATHS, 0, Problem.ANY);
    List<BigInteger> expected = new FrontierSolver(problem, job(0)).solve();
    MeetPlan plan = MeetPlanner.plan(problem, 0, 1);
    double total =
        MeetCosts.trunkSeconds(plan, plan.trunkStages()) + MeetCosts.partSeconds(plan, 1);
    assertThat(plan.trunkStages()).isGreaterThan(2);
    for (int stage = 1; stage <= plan.trunkStages(); stage++) {
      double fraction = MeetCosts.trunkSeconds(plan, stage) / total + 1e-9;
      Job stopped = Jobs.stoppedAt(fraction, POOL, ROOMY, folder, null);
      assertThatThrownBy(() -> MeetSolver.of(problem, stopped).solve()).hasMessage("cancelled");
      if (stage == plan.trunkStages()) {
        assertThat(MeetSolver.of(problem, stopped).hasCheckpoint()).isTrue();
      }
      Job again = new Job(POOL, ROOMY, Long.MAX_VALUE, folder, 0, quiet());
      assertThat(MeetSolver.of(problem, again).solve()).as("stage %d", stage).isEqualTo(expected);
    }
  }

  private static List<BigInteger> everyPart(Problem problem, Job job) {
    List<Integer> all = IntStream.rangeClosed(1, problem.part().of()).boxed().toList();
    List<BigInteger> counts = new ArrayList<>();
    ((MeetSolver) MeetSolver.of(problem, job)).solveParts(all, (part, count) -> counts.add(count));
    return counts;
  }

  private static Problem knight(int rows, int cols, Goal goal) {
    return Problem.of(graph(Board.of(rows, cols), "knight"), goal);
  }

  private static Graph graph(Board board, String piece) {
    return QuestionGraph.of(Question.of(board, Kind.PATHS).withPiece(Piece.of(piece)));
  }

  private static Watch quiet() {
    return new Watch(null, null, null);
  }

  private static Job job(int variant) {
    return new Job(POOL, ROOMY, Long.MAX_VALUE, null, variant, quiet());
  }
}
