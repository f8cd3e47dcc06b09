package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import knights.engine.board.Kind;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import org.junit.jupiter.api.Test;

/** Graphs that are far too wide in any order by distances, with their edges shuffled. */
class TreeLikeGraphsTest {
  private final List<List<String>> edges = new ArrayList<>();

  private BigInteger cycles() {
    Collections.shuffle(edges, new Random(1));
    NamedGraph.Builder graph = NamedGraph.builder("shuffled");
    edges.forEach(edge -> graph.edge(edge.get(0), edge.get(1)));
    Question question = Question.of(graph.build(), Kind.CYCLES);
    return Counter.create().count(question).undirected().orElseThrow();
  }

  /** Shrinking a triangle keeps the cycles of a cubic graph, and this one shrinks to K4. */
  @Test
  void aCubicHalinGraphHasThreeCycles() {
    int leaves = 3 << 8;
    for (int vertex = 3; vertex < 2 * leaves; vertex++) {
      edges.add(List.of("" + vertex, vertex < 6 ? "root" : "" + vertex / 2));
      if (vertex >= leaves) {
        edges.add(List.of("" + vertex, "" + (leaves + (vertex + 1) % leaves)));
      }
    }
    assertThat(cycles()).isEqualTo(3);
  }

  /** The gasket of level n has 8 * 12^((3^(n-2) - 3) / 2) cycles. This is level 7. */
  @Test
  void aSierpinskiGasketHasItsKnownCount() {
    gasket(0, 0, 64);
    assertThat(cycles()).isEqualTo(BigInteger.valueOf(12).pow(120).shiftLeft(3));
  }

  private void gasket(int x, int y, int side) {
    if (side > 1) {
      gasket(x, y, side / 2);
      gasket(x + side / 2, y, side / 2);
      gasket(x, y + side / 2, side / 2);
    } else {
      List<String> corners = List.of(x + " " + y, (x + 1) + " " + y, x + " " + (y + 1));
      for (int at = 0; at < 3; at++) {
        edges.add(List.of(corners.get(at), corners.get((at + 1) % 3)));
      }
    }
  }
}
