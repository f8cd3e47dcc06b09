package knights.cli.format.graph;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;

/**
 * Graphviz's DOT, parsed by JGraphT. Left alone, that would take arrows for edges, ignore all that
 * follows the first graph, and lose the edge to b in <code>b; a -- {b c}</code>. So it is given one
 * graph at a time, in which each mention of a name is replaced by a number of its own.
 */
final class DotReader implements GraphReader {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>/\\*(?s:.*?)\\*/|//.*|#.*)|(?<directed>->|(?i:digraph)\\b)"
              + "|--|(?i:strict|graph|subgraph|node|edge)(?![\\w\\P{ASCII}])"
              + "|(?<name>\"(?:[^\"\\\\]++|\\\\(?s:.))*+\"|<(?:[^<>]++|<[^<>]*+>)*+>"
              + "|-?[\\w.\\P{ASCII}&&\\H]++)|[^\\s\\h]");

  private static final Pattern FAULT = Pattern.compile("line (\\d+):");
  private static final int MAX_DEPTH = 100;

  private final Line all;
  private final Matcher tokens;
  private long lineNumber;
  private int linesCountedTo;

  DotReader(Line all) {
    this.all = all;
    lineNumber = all.number();
    tokens = TOKEN.matcher(all.text());
  }

  @Override
  public boolean read(GraphDraft graph) {
    // JGraphT gets a token on each line, so that its lines, too, are numbers in this list.
    List<Line> mentions = new ArrayList<>();
    StringBuilder dot = new StringBuilder();
    int depth = 0;
    while (tokens.find()) {
      Line token = token();
      if (tokens.group("comment") != null) {
        continue;
      } else if (tokens.group("directed") != null) {
        throw GraphDraft.directed(token);
      }
      dot.append(tokens.group("name") == null ? token.text() : mentions.size()).append('\n');
      mentions.add(token);
      if (token.text().equals("{") && ++depth > MAX_DEPTH) {
        throw token.error("braces are nested over " + MAX_DEPTH + " deep");
      } else if (token.text().equals("}") && --depth <= 0) {
        parse(dot.toString(), mentions, graph);
        return true;
      }
    }
    if (mentions.isEmpty()) {
      return false;
    }
    throw mentions.get(0).error("expected a whole graph from here, such as 'graph { a -- b }'");
  }

  private static void parse(String dot, List<Line> mentions, GraphDraft graph) {
    graph.startsAt(mentions.get(0));
    List<String> vertices = new ArrayList<>();
    List<String> ends = new ArrayList<>();
    DOTEventDrivenImporter importer = new DOTEventDrivenImporter();
    importer.addVertexConsumer(vertices::add);
    importer.addEdgeConsumer(edge -> ends.addAll(List.of(edge.getFirst(), edge.getSecond())));
    try {
      importer.importInput(new StringReader(dot));
    } catch (ImportException e) {
      Matcher fault = FAULT.matcher("" + e.getMessage());
      int at = fault.find() ? Math.min(Integer.parseInt(fault.group(1)), mentions.size()) - 1 : 0;
      throw mentions
          .get(at)
          .error("not valid DOT at " + InputException.quote(mentions.get(at).text()));
    }
    for (String vertex : vertices) {
      graph.vertex(name(vertex, mentions), mentions.get(Integer.parseInt(vertex)));
    }
    for (int at = 0; at < ends.size(); at += 2) {
      graph.edge(name(ends.get(at), mentions), name(ends.get(at + 1), mentions), mentions.get(0));
    }
  }

  private static String name(String number, List<Line> mentions) {
    String token = mentions.get(Integer.parseInt(number)).text();
    boolean enclosed = token.startsWith("\"") || token.startsWith("<");
    return enclosed ? token.substring(1, token.length() - 1).replace("\\\"", "\"") : token;
  }

  private Line token() {
    for (; linesCountedTo < tokens.start(); linesCountedTo++) {
      lineNumber += all.text().charAt(linesCountedTo) == '\n' ? 1 : 0;
    }
    return new Line(all.file(), lineNumber, tokens.group());
  }
}
