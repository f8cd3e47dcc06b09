package knights.cli.graph;

import java.util.List;
import knights.cli.text.Line;

/** A graph whose header gives the number of its vertices, which count from 1. */
record NumberedGraph(GraphDraft graph, Line header, int size) {
  static NumberedGraph under(Line header, String size, GraphDraft graph) {
    graph.startsAt(header);
    return new NumberedGraph(
        graph, header, header.wholeNumber(size, "the number of vertices", 1, Integer.MAX_VALUE));
  }

  String vertex(String cell, Line line) {
    return Integer.toString(line.wholeNumber(cell, "a vertex", 1, size));
  }

  /** Joins the first of these vertices to each of the others. */
  void join(List<String> cells, GraphDraft.Tie tie, Line line) {
    String from = vertex(cells.get(0), line);
    cells.subList(1, cells.size()).forEach(to -> graph.add(from, vertex(to, line), tie, line));
  }

  /** Refuses a file that has another number of edges than its header says. */
  void requireEdges(String promised, long given) {
    if (header.wholeNumber(promised, "the number of edges", 0, Integer.MAX_VALUE) != given) {
      throw header.error(
          "the header promises %s edges, and %s follow; if none is lost, correct it"
              .formatted(promised, given));
    }
  }
}
