package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import knights.cli.text.Cells;
import knights.cli.text.Line;

/**
 * TSPLIB's Hamiltonian cycle problems: lines of {@code KEY : VALUE}, then edges up to -1 or EOF.
 */
record HcpReader(GraphLines lines) implements GraphReader {
  @Override
  public boolean read(GraphDraft graph) {
    List<Line> header = lines.take(it -> !key(it).equals("EDGE_DATA_SECTION"));
    NumberedGraph numbered = null;
    boolean lists = false;
    for (Line line : header) {
      String value = Cells.strip(line.text().substring(line.text().indexOf(':') + 1));
      switch (key(line)) {
        case "NAME", "COMMENT" -> {}
        case "DIMENSION" -> numbered = NumberedGraph.under(line, value, graph);
        case "TYPE" -> require(value, "HCP", line);
        case "EDGE_DATA_FORMAT" -> {
          require(value, "EDGE_LIST or ADJ_LIST", line);
          lists = value.equalsIgnoreCase("ADJ_LIST");
        }
        default -> {
          refuseFixedEdges(line);
          require(key(line), "NAME or COMMENT or TYPE or DIMENSION or EDGE_DATA_SECTION", line);
        }
      }
    }
    Line section = lines.next();
    if (section == null && header.isEmpty()) {
      return false;
    } else if (section == null || numbered == null) {
      throw (section == null ? header.get(0) : section)
          .error("an HCP file needs a DIMENSION and then an EDGE_DATA_SECTION");
    }
    for (Line line : lines.take(it -> !isEnd(it) && !isFixed(it))) {
      List<String> cells = line.cells();
      if (lists ? cells.size() < 2 || cells.indexOf("-1") != cells.size() - 1 : cells.size() != 2) {
        throw line.error(
            lists ? "expected a vertex, its neighbours and -1" : "expected an edge such as '1 2'");
      }
      numbered.join(cells.subList(0, lists ? cells.size() - 1 : 2), GraphDraft.Tie.EDGE, line);
    }
    boolean ended = !lines.take(HcpReader::isEnd).isEmpty();
    lines.take(HcpReader::isFixed).forEach(this::refuseFixedEdges);
    if (!ended) {
      throw section.error("these edges end in neither -1 nor EOF, so the file may be cut short");
    }
    graph.declare(1, numbered.size());
    return true;
  }

  /** Fixed edges belong to the question, and a row of counts must show them. */
  private void refuseFixedEdges(Line line) {
    if (isFixed(line)) {
      String moves =
          lines.take(it -> it.cells().size() == 2).stream()
              .map(edge -> String.join("-", edge.cells()))
              .collect(Collectors.joining(" "));
      throw line.error(
          "every tour must use these fixed edges; delete this section, and add --using \"%s\""
              .formatted(moves.isEmpty() ? "A-B C-D" : moves));
    }
  }

  private static void require(String word, String allowed, Line line) {
    if (!List.of(allowed.split(" or ", -1)).contains(word.toUpperCase(Locale.ROOT))) {
      throw line.error("expected " + allowed + ", not " + quote(word));
    }
  }

  private static boolean isFixed(Line line) {
    return key(line).startsWith("FIXED_EDGES");
  }

  private static boolean isEnd(Line line) {
    return line.cells().equals(List.of("-1")) || key(line).equals("EOF");
  }

  private static String key(Line line) {
    return Cells.strip(line.text().split(":", -1)[0]).toUpperCase(Locale.ROOT);
  }
}
