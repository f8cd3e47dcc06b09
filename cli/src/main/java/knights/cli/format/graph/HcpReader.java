package knights.cli.format.graph;

import java.util.List;
import java.util.Locale;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.TextInput;

/**
 * TSPLIB's Hamiltonian cycle problems: lines of {@code KEY : VALUE}, then edges up to -1 or EOF.
 */
record HcpReader(TextInput input) implements GraphReader {
  @Override
  public boolean read(GraphDraft graph) {
    Line line = GraphFile.nextData(input);
    if (line == null) {
      return false;
    }
    Line start = line;
    int size = 0;
    boolean lists = false;
    for (;
        line != null && !key(line).equals("EDGE_DATA_SECTION");
        line = GraphFile.nextData(input)) {
      String value = Cells.strip(line.text().substring(line.text().indexOf(':') + 1));
      switch (key(line)) {
        case "NAME", "COMMENT" -> {}
        case "DIMENSION" -> {
          size = line.wholeNumber(value, "DIMENSION", 1, Integer.MAX_VALUE);
          graph.startsAt(line);
        }
        case "TYPE" -> require(value, "HCP", line);
        case "EDGE_DATA_FORMAT" -> {
          require(value, "EDGE_LIST or ADJ_LIST", line);
          lists = value.equalsIgnoreCase("ADJ_LIST");
        }
        default ->
            require(key(line), "NAME or COMMENT or TYPE or DIMENSION or EDGE_DATA_SECTION", line);
      }
    }
    if (line == null || size == 0) {
      throw start.error("DIMENSION and then EDGE_DATA_SECTION must follow");
    }
    readEdges(graph, line, size, lists);
    graph.declare(1, size);
    return true;
  }

  private void readEdges(GraphDraft graph, Line section, int size, boolean lists) {
    Line line = GraphFile.nextData(input);
    for (; line != null && !isEnd(line); line = GraphFile.nextData(input)) {
      List<String> cells = line.cells();
      if (lists ? cells.indexOf("-1") != cells.size() - 1 : cells.size() != 2) {
        throw line.error(
            lists ? "a vertex and its neighbours end in -1" : "an edge has two vertices");
      }
      for (String cell : cells.subList(1, lists ? cells.size() - 1 : 2)) {
        graph.edge(
            "" + line.wholeNumber(cells.get(0), "a vertex", 1, size),
            "" + line.wholeNumber(cell, "a vertex", 1, size),
            line);
      }
    }
    if (line == null) {
      throw section.error("these edges end in neither -1 nor EOF, so the file may be cut short");
    }
    for (line = GraphFile.peekData(input);
        line != null && isEnd(line);
        line = GraphFile.peekData(input)) {
      input.nextLine();
    }
  }

  private static void require(String word, String allowed, Line line) {
    if (!List.of(allowed.split(" or ", -1)).contains(word.toUpperCase(Locale.ROOT))) {
      throw line.error("expected " + allowed + ", not " + InputException.quote(word));
    }
  }

  private static boolean isEnd(Line line) {
    return line.cells().equals(List.of("-1")) || key(line).equals("EOF");
  }

  private static String key(Line line) {
    return Cells.strip(line.text().split(":", -1)[0]).toUpperCase(Locale.ROOT);
  }
}
