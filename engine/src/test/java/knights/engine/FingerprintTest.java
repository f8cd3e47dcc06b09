package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.NamedGraph;
import knights.engine.board.Part;
import knights.engine.board.Question;
import org.junit.jupiter.api.Test;

class FingerprintTest {
  private final Random random = new Random(3);

  @Test
  void everyLabelledGraphOnSixVerticesHasItsOwn() {
    Set<Long> seen = new HashSet<>();
    for (int edges = 0; edges < 1 << 15; edges++) {
      NamedGraph.Builder graph = NamedGraph.builder("g");
      for (int one = 0, bit = 0; one < 6; one++) {
        graph.vertex("" + one);
        for (int other = 0; other < one; other++) {
          if ((edges >> bit++ & 1) == 1) {
            graph.edge("" + one, "" + other);
          }
        }
      }
      seen.add(graph.build().fingerprint());
      seen.add(graph.vertex("6").build().fingerprint());
    }
    assertThat(seen).hasSize(2 << 15);
  }

  @Test
  void partsOfOneFingerprintAreTheSameParts() {
    Counter counter = Counter.create();
    for (int round = 0; round < 6; round++) {
      List<List<String>> edges = new ArrayList<>();
      for (int vertex = 0; vertex < 22; vertex++) {
        for (int step : new int[] {1, 2 + random.nextInt(3)}) {
          edges.add(List.of("v" + vertex, "v" + (vertex + step) % 22));
        }
      }
      Map<Long, List<BigInteger>> bySplit = new HashMap<>();
      Set<Long> graphs = new HashSet<>();
      for (int order = 1; order <= 3; order++) {
        Question whole = shuffled(edges, round);
        graphs.add(whole.graph().orElseThrow().fingerprint());
        Set<Long> splits = new HashSet<>();
        List<BigInteger> counts = new ArrayList<>();
        for (int index = 1; index <= 4; index++) {
          Question part = whole.withPart(new Part(index, 4));
          counts.add(counter.count(part).directed());
          splits.add(counter.withMemory(index * 100_000_000L).splitFingerprint(part));
        }
        assertThat(splits).hasSize(1).doesNotContain(0L);
        assertThat(bySplit.computeIfAbsent(splits.iterator().next(), split -> counts))
            .isEqualTo(counts);
        assertThat(counts.stream().reduce(BigInteger.ZERO, BigInteger::add))
            .isPositive()
            .isEqualTo(counter.count(whole).directed());
      }
      assertThat(graphs).hasSize(1);
    }
  }

  private Question shuffled(List<List<String>> edges, int round) {
    Collections.shuffle(edges, random);
    NamedGraph.Builder builder = NamedGraph.builder("g" + random.nextInt());
    for (List<String> edge : edges) {
      int first = random.nextInt(2);
      builder.edge(edge.get(first), edge.get(1 - first));
    }
    NamedGraph graph = builder.build();
    Question paths = Question.of(graph, Kind.PATHS).withFrom(graph.vertex("v3"));
    List<Move> move = List.of(new Move(graph.vertex("v7"), graph.vertex("v8")));
    return List.of(Question.of(graph, Kind.CYCLES), paths.withUsing(move), paths.withAvoiding(move))
        .get(round % 3);
  }
}
