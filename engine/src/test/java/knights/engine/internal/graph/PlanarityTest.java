package knights.engine.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.board.Shape;
import org.junit.jupiter.api.Test;

class PlanarityTest {
  /** Of the 26,704 connected graphs on 6 labelled vertices, 691 hold a K5 or a K3,3. */
  @Test
  void judgesEveryConnectedGraphOnSixVertices() {
    int planar = 0;
    for (int edges = 0; edges < 1 << 15; edges++) {
      int[][] neighbours = new int[6][];
      for (int vertex = 0; vertex < 6; vertex++) {
        neighbours[vertex] = neighbours(edges, vertex);
      }
      Graph graph = Graph.of(neighbours);
      boolean connected = Arrays.stream(graph.distances(0)).allMatch(distance -> distance >= 0);
      planar += connected && Planarity.holds(graph) ? 1 : 0;
    }
    assertThat(planar).isEqualTo(26_013);
  }

  private static int[] neighbours(int edges, int vertex) {
    return IntStream.range(0, 6)
        .filter(other -> other != vertex && (edges >> bit(vertex, other) & 1) == 1)
        .toArray();
  }

  private static int bit(int one, int other) {
    return one < other ? bit(other, one) : one * (one - 1) / 2 + other;
  }

  @Test
  void aGridIsPlanarOnACylinderButNotOnATorusOrWithATwist() {
    for (Shape shape : Shape.values()) {
      Graph grid = BoardGraph.of(Board.of(12, 15).withShape(shape), Piece.of("wazir"));
      assertThat(Planarity.holds(grid))
          .as("" + shape)
          .isEqualTo(shape == Shape.PLAIN || shape == Shape.CYLINDER);
    }
    assertThat(Planarity.holds(BoardGraph.of(Board.of(300, 300), Piece.of("wazir")))).isTrue();
    assertThat(Planarity.holds(BoardGraph.of(Board.of(300, 300), Piece.KNIGHT))).isFalse();
  }
}
