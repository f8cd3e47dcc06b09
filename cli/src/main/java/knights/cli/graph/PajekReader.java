package knights.cli.graph;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import knights.cli.text.Line;

/** Pajek's networks: {@code *Vertices 6}, their labels, and sections of edges or arcs. */
record PajekReader(GraphLines lines) implements GraphReader {
  private static String section(Line line) {
    String word = line.cells().get(0);
    return word.startsWith("*") ? word.toLowerCase(Locale.ROOT) : "";
  }

  @Override
  public boolean read(GraphDraft graph) {
    lines.take(line -> section(line).equals("*network"));
    Line header = lines.next();
    if (header == null) {
      return false;
    } else if (!section(header).equals("*vertices") || header.cells().size() < 2) {
      throw header.error("expected a line such as '*Vertices 6'");
    }
    NumberedGraph numbered = NumberedGraph.under(header, header.cells().get(1), graph);
    Map<String, String> labels = new LinkedHashMap<>();
    for (Line line : lines.take(it -> section(it).isEmpty())) {
      List<String> cells = line.cells();
      String number = numbered.vertex(cells.get(0), line);
      if (labels.put(number, cells.size() > 1 ? cells.get(1) : number) != null) {
        throw line.error("vertex " + number + " comes twice; put *Edges above the edges");
      }
    }
    // The labels name the vertices only if each has one of its own.
    if (new HashSet<>(labels.values()).size() < numbered.size()) {
      labels.clear();
    }
    String section = "";
    for (Line line : lines.take(it -> !List.of("*network", "*vertices").contains(section(it)))) {
      List<String> cells = line.cells();
      if (!section(line).isEmpty()) {
        section = section(line);
        if (!section.matches("\\*(edges|arcs)(list)?")) {
          throw line.error("this section is not read; give *Edges, *Arcs, *Edgeslist or *Arcslist");
        }
        continue;
      } else if (cells.size() < 2 && !section.endsWith("list")) {
        throw line.error("expected an edge such as '1 2'");
      }
      String from = numbered.vertex(cells.get(0), line);
      GraphDraft.Tie tie = section.startsWith("*arcs") ? GraphDraft.Tie.ARC : GraphDraft.Tie.EDGE;
      for (String cell : cells.subList(1, section.endsWith("list") ? cells.size() : 2)) {
        String to = numbered.vertex(cell, line);
        graph.add(labels.getOrDefault(from, from), labels.getOrDefault(to, to), tie, line);
      }
    }
    labels.values().forEach(label -> graph.vertex(label, header));
    graph.declare(1, labels.isEmpty() ? numbered.size() : 0);
    return true;
  }
}
