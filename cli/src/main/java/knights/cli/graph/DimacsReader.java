package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.List;
import java.util.Locale;
import knights.cli.text.Cells;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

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
    NumberedGraph numbered = NumberedGraph.under(header, header.cells().get(2), graph);
    for (Line line : lines.take(it -> !tag(it).equals("p"))) {
      List<String> cells = line.cells();
      String tag = tag(line);
      int at = tag.equals("e") || tag.equals("a") ? 1 : 0;
      if (isComment(line) || tag.equals("n")) {
        continue; // An n line gives a vertex's weight.
      } else if (cells.size() < at + 2 || cells.size() > at + 3) {
        throw line.error("expected an edge such as 'e 1 2', not " + quote(line.text()));
      }
      GraphDraft.Tie tie = tag.equals("a") ? GraphDraft.Tie.ARC : GraphDraft.Tie.EDGE;
      numbered.join(cells.subList(at, at + 2), tie, line);
    }
    // Published files count each edge twice and list it once, or the other way round.
    long edges = Numbers.whole(header.cells().get(3));
    long given = graph.pairs();
    boolean twice = 2 * given == edges || (given % 2 == 0 && given / 2 == edges);
    if (!twice || graph.distinctEdges() != Math.min(given, edges)) {
      numbered.requireEdges(header.cells().get(3), given);
    }
    graph.declare(1, numbered.size());
    return true;
  }
}
