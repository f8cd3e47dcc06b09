package knights.engine.internal.subsets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchesTest {
  /** Paley's graphs have many symmetries, and orbits too large to vary. */
  @ParameterizedTest
  @ValueSource(ints = {29, 37, 41})
  void someVertexVariesHoweverLargeTheOrbits(int prime) {
    int[][] neighbours = new int[prime][];
    for (int vertex = 0; vertex < prime; vertex++) {
      int from = vertex;
      neighbours[vertex] =
          IntStream.range(1, prime)
              .map(it -> (from + it * it) % prime)
              .distinct()
              .sorted()
              .toArray();
    }
    Problem paths = Problem.of(Graph.of(neighbours), Problem.Goal.PATHS);
    for (int variant = 0; variant < 4; variant++) {
      assertThat(new Batches(Route.of(paths, variant), variant).pivot).isLessThan(prime);
    }
  }
}
