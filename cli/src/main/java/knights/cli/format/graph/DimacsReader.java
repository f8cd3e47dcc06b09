package knights.cli.format.graph;

import java.util.List;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import knights.cli.text.TextInput;

/**
 * DIMACS and PACE: a line {@code p WORD VERTICES EDGES}, then edges as {@code e 1 2} or {@code 1
 * 2}. JGraphT's importer is not used, because it passes over a line that it does not know in
 * silence.
 */
record DimacsReader(TextInput input) implements GraphReader {
  static boolean isComment(Line line) {
    return line.cells().indexOf("c") == 0;
  }

  static boolean isHeader(Line line) {
    List<String> cells = line.cells();
    return cells.size() >= 4 && cells.get(0).equals("p") && !Numbers.looksNumeric(cells.get(1));
  }

  @Override
  public boolean read(GraphDraft graph) {
    Line header = input.nextLine();
    if (header == null) {
      return false;
    }
    graph.startsAt(header);
    int size = header.wholeNumber(header.cells().get(2), "the vertices", 1, Integer.MAX_VALUE);
    int edges = header.wholeNumber(header.cells().get(3), "the edges", 0, Integer.MAX_VALUE);
    for (Line line : GraphReader.take(input, it -> !isHeader(it))) {
      List<String> cells = line.cells();
      String tag = cells.isEmpty() ? "" : cells.get(0);
      int at = tag.equals("e") ? 1 : 0;
      if (tag.equals("a")) {
        throw GraphDraft.directed(line);
      } else if (tag.equals("c") || tag.equals("n")) {
        continue; // a comment, or a vertex's weight
      } else if (cells.size() < at + 2 || cells.size() > at + 3) {
        throw line.error(
            "expected an edge such as 'e 1 2', not " + InputException.quote(line.text()));
      }
      graph.edge(cells.get(at), cells.get(at + 1), size, line);
    }
    if (graph.edges() != edges) {
      throw header.error(
          "the header promises %s edges, and %s follow; if none is lost, correct it"
              .formatted(edges, graph.edges()));
    }
    graph.declare(1, size);
    return true;
  }
}
