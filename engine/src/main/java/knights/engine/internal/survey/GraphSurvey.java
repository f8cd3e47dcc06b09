package knights.engine.internal.survey;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.graph.Graph;
import org.jspecify.annotations.Nullable;

/** The facts that one pass over a graph finds. */
sealed class GraphSurvey extends Survey permits DigraphSurvey {
  private final Graph graph;
  private final int[] colours;
  private final long surplus;
  private final List<Square> deadEnds = new ArrayList<>();
  private final Optional<String> gap;

  GraphSurvey(Graph graph, @Nullable Question names) {
    super(names);
    this.graph = graph;
    colours = graph.colours();
    long sum = 0;
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      sum += colours[vertex];
      if (graph.neighbours(vertex).length == 1) {
        deadEnds.add(graph.place(vertex));
      }
    }
    surplus = sum;
    gap = findGap(graph);
  }

  private Optional<String> findGap(Graph graph) {
    int[] distances = graph.distances(0);
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      if (distances[vertex] < 0) {
        Square lost = graph.place(vertex);
        boolean alone = graph.neighbours(vertex).length == 0;
        return Optional.of(alone ? outOfReach(lost) : inParts(graph.place(0), lost));
      }
    }
    return Optional.empty();
  }

  @Override
  long squares() {
    return graph.squares();
  }

  @Override
  Optional<String> gap() {
    return gap;
  }

  @Override
  List<Square> deadEnds() {
    return deadEnds;
  }

  @Override
  int colour(Square square) {
    return colours[graph.startAt(square)];
  }

  @Override
  long surplus() {
    return surplus;
  }
}
