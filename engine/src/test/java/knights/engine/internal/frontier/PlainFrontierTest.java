package knights.engine.internal.frontier;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import knights.engine.internal.backtrack.BacktrackSolver;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;
import org.junit.jupiter.api.Test;

/** The plain counter between the rungs below and above it. */
class PlainFrontierTest {
  /** Directed: OEIS A175855 and A165134. */
  @Test
  void givesThePublishedCounts() {
    assertThat(PlainFrontier.count(Jobs.knight(6, 5, Goal.CYCLES))).isEqualTo(2 * 8);
    assertThat(PlainFrontier.count(Jobs.knight(5, 5, Goal.PATHS))).isEqualTo(1728);
  }

  @Test
  void agreesWithBacktrackingAndTheFastCounterOnRandomGraphs() {
    int withTours = 0;
    for (int seed = 0; seed < 150; seed++) {
      Problem problem = randomProblem(new Random(seed * 7919L));
      List<BigInteger> plain = List.of(PlainFrontier.count(problem));
      assertThat(plain)
          .as("seed %d", seed)
          .isEqualTo(new BacktrackSolver(problem, Jobs.roomy()).solve())
          .isEqualTo(new FrontierSolver(problem, Jobs.roomy()).solve());
      withTours += plain.get(0).signum();
    }
    assertThat(withTours).isGreaterThan(75);
  }

  /** A path through all the vertices keeps the graph connected. */
  private static Problem randomProblem(Random random) {
    int size = 4 + random.nextInt(10);
    boolean[][] joined = new boolean[size][size];
    for (int one = 0; one < size; one++) {
      for (int other = Math.max(0, one - 5); other < one; other++) {
        joined[one][other] = other == one - 1 || random.nextBoolean();
        joined[other][one] = joined[one][other];
      }
    }
    int[][] neighbours = new int[size][];
    for (int vertex = 0; vertex < size; vertex++) {
      boolean[] row = joined[vertex];
      neighbours[vertex] = IntStream.range(0, size).filter(other -> row[other]).toArray();
    }
    int from = random.nextInt(size);
    BitSet noEnd = new BitSet();
    noEnd.set((from + 1) % size, random.nextBoolean());
    Graph graph = Graph.of(neighbours).withNoEndAt(noEnd);
    return switch (random.nextInt(4)) {
      case 0 -> Problem.of(graph, Goal.CYCLES);
      case 1 -> Problem.of(graph, Goal.PATHS);
      case 2 -> new Problem(graph, Goal.PATHS, from, Problem.ANY);
      default -> new Problem(graph, Goal.PATHS, from, (from + 2 + random.nextInt(size - 2)) % size);
    };
  }
}
