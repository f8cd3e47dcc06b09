package knights.engine.internal.frontier.whole;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.board.Shape;
import knights.engine.internal.backtrack.BacktrackSolver;
import knights.engine.internal.frontier.Jobs;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplerTest {
  @ParameterizedTest
  @CsvSource({
    "knight, 5, 8, PLAIN, CYCLES, -1, -1, 3000",
    "knight, 3, 12, PLAIN, CYCLES, -1, -1, 0",
    "knight, 4, 6, PLAIN, PATHS, -1, -1, 0",
    "knight, 5, 6, PLAIN, PATHS, 8, -1, 0",
    "knight, 3, 10, PLAIN, PATHS, 0, 29, 0",
    "wazir, 6, 6, PLAIN, CYCLES, -1, -1, 0",
    "wazir, 4, 4, CYLINDER, CYCLES, -1, -1, 0",
    "king, 3, 4, PLAIN, PATHS, 5, -1, 0"
  })
  void drawsValidToursEvenly(
      String piece, int rows, int cols, Shape shape, Goal goal, int from, int to, int draws) {
    Graph graph = BoardGraph.of(Board.of(rows, cols).withShape(shape), Piece.of(piece));
    Problem problem = new Problem(graph, goal, from, to);
    int tours = new BacktrackSolver(problem, Jobs.roomy()).solve().get(0).intValueExact();
    int count = draws > 0 ? draws : 6 * tours;
    Map<String, Integer> seen = new HashMap<>();
    for (int[] tour : Sampler.draw(problem, Jobs.roomy(), count, 7)) {
      assertValid(problem, tour);
      seen.merge(Arrays.toString(tour), 1, Integer::sum);
    }
    double expected = (double) count / tours;
    double chiSquare = (tours - seen.size()) * expected;
    for (int times : seen.values()) {
      chiSquare += (times - expected) * (times - expected) / expected;
    }
    assertThat(tours).isGreaterThan(20);
    assertThat(Math.abs(chiSquare - (tours - 1))).isLessThan(4 * Math.sqrt(2.0 * tours));
  }

  @Test
  void aSeedDrawsTheSameWithAnyThreadsAndMemory() {
    Problem problem = Jobs.knight(6, 10, Goal.CYCLES);
    List<int[]> roomy = Sampler.draw(problem, Jobs.roomy(), 30, 3);
    List<int[]> tight = Sampler.draw(problem, Jobs.job(Jobs.ONE, 96 << 20, null), 20, 3);
    assertThat(tight).containsExactlyElementsOf(roomy.subList(0, 20));
  }

  @Test
  void drawsWhereCountsNeedManyLimbs() {
    Problem problem = Jobs.knight(3, 200, Goal.PATHS);
    assertThat(Sampler.draw(problem, Jobs.roomy(), 5, 1))
        .hasSize(5)
        .allSatisfy(tour -> assertValid(problem, tour));
  }

  @Test
  void drawsNothingWhereThereIsNoTour() {
    assertThat(Sampler.draw(Jobs.knight(4, 8, Goal.CYCLES), Jobs.roomy(), 5, 1)).isEmpty();
  }

  private static void assertValid(Problem problem, int[] tour) {
    int steps = problem.goal() == Goal.CYCLES ? tour.length : tour.length - 1;
    boolean valid = Arrays.stream(tour).distinct().count() == problem.graph().size();
    for (int i = 0; i < steps; i++) {
      valid &= problem.graph().adjacent(tour[i], tour[(i + 1) % tour.length]);
    }
    valid &= problem.from() == Problem.ANY || tour[0] == problem.from();
    valid &= problem.to() == Problem.ANY || tour[tour.length - 1] == problem.to();
    assertThat(valid).as(() -> Arrays.toString(tour)).isTrue();
  }
}
