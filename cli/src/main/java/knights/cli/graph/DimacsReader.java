package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.List;
import java.util.Locale;
import knights.cli.text.Cells;
import knights.cli.text.Line;

/**
 * DIMACS and PACE: {@code p WORD VERTICES EDGES}, then {@code e 1 2}, {@code a 1 2} or {@code 1 2}.
 */
record DimacsReader(GraphLines lines) implements GraphReader {
  static boolean isComment(Line line) {
    String text = Cells.strip(line.text());
    return text.startsWith("c") || text.equals("C") || text.startsWith("C ");
  }

  private static String tag(Line line) {
    return line.cells().get(0).toLowerCase(Locale.ROOT);
  }

  @Override
  public boolean read(GraphDraft graph) {
    lines.take(DimacsReader::isComment);
    Line header = lines.next();
    if (header == null) {
      return false;
    } else if (!tag(header).equals("p") || header.cells().size() < 4) {
      throw header.error("DIMACS edges need a line 'p edge VERTICES EDGES' before them");
    }
    graph.startsAt(header);
    int size = header.wholeNumber(header.cells().get(2), "the vertices", 1, Integer.MAX_VALUE);
    int edges = header.wholeNumber(header.cells().get(3), "the edges", 0, Integer.MAX_VALUE);
    for (Line line : lines.take(it -> !tag(it).equals("p"))) {
      List<String> cells = line.cells();
      String tag = tag(line);
      int at = tag.equals("e") || tag.equals("a") ? 1 : 0;
      if (isComment(line) || tag.equals("n")) {
        continue; // An n line gives a vertex's weight.
      } else if (cells.size() < at + 2 || cells.size() > at + 3) {
        throw line.error("expected an edge such as 'e 1 2', not " + quote(line.text()));
      }
      graph.add(
          GraphDraft.numbered(cells.get(at), size, line),
          GraphDraft.numbered(cells.get(at + 1), size, line),
          tag.equals("a") ? GraphDraft.Tie.ARC : GraphDraft.Tie.EDGE,
          line);
    }
    // Published files count each edge twice and list it once, or the other way round.
    int given = graph.pairs();
    if (given != edges
        && !(2L * given == edges && graph.distinctEdges() == given)
        && !(2L * edges == given && graph.distinctEdges() == edges)) {
      throw header.error(
          "the header promises %s edges, and %s follow; if none is lost, correct it"
              .formatted(edges, given));
    }
    graph.declare(1, size);
    return true;
  }
}
