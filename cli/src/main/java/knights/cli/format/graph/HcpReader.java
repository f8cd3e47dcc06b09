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
    Line start = input.peekLine();
    if (start == null) {
      return false;
    }
    int size = 0;
    boolean lists = false;
    for (Line line : GraphReader.take(input, it -> !key(it).equals("EDGE_DATA_SECTION"))) {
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
    Line section = input.nextLine();
    if (section == null || size == 0) {
      throw start.error("DIMENSION and then EDGE_DATA_SECTION must follow");
    }
    for (Line line : GraphReader.take(input, it -> !isEnd(it))) {
      List<String> cells = line.cells();
      if (lists ? cells.indexOf("-1") != cells.size() - 1 : cells.size() != 2) {
        throw line.error(
            lists ? "a vertex and its neighbours end in -1" : "an edge has two vertices");
      }
      for (String cell : cells.subList(1, lists ? cells.size() - 1 : 2)) {
        graph.edge(cells.get(0), cell, size, line);
      }
    }
    if (GraphReader.take(input, HcpReader::isEnd).isEmpty()) {
      throw section.error("these edges end in neither -1 nor EOF, so the file may be cut short");
    }
    graph.declare(1, size);
    return true;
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
