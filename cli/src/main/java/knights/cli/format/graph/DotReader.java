package knights.cli.format.graph;

import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.TextInput;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;

/**
 * Graphviz's DOT. JGraphT parses a graph, but takes arrows for edges and ignores all that follows
 * the first graph, so a scan looks for arrows and for where each graph ends.
 */
final class DotReader implements GraphReader {
  /** Strings, tags and comments, which mean nothing here; then braces, and what is directed. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\(?s:.))*+\"|<[^<>]*+>|(?<comment>/\\*(?s:.*?)\\*/|//.*|(?m:^)\\h*#.*)"
              + "|(?<directed>->|\\b(?i:digraph)\\b)|\\w+|\\S");

  private static final Pattern FAULT = Pattern.compile("line (\\d+):\\d+ (.*)");
  private static final int MAX_DEPTH = 100;

  private final String file;
  private final String text;
  private final Matcher tokens;
  private long lineNumber;
  private int linesCountedTo;

  DotReader(TextInput input) {
    file = input.name();
    StringBuilder all = new StringBuilder();
    for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
      lineNumber = lineNumber == 0 ? line.number() : lineNumber;
      all.append(line.text()).append('\n');
    }
    text = all.toString();
    tokens = TOKEN.matcher(text);
  }

  @Override
  public boolean read(GraphDraft graph) {
    do {
      if (!tokens.find()) {
        return false;
      }
    } while (tokens.group("comment") != null);
    int from = tokens.start();
    Line start = lineAt(from);
    int depth = 0;
    do {
      if (tokens.group("directed") != null) {
        throw GraphDraft.directed(lineAt(tokens.start()));
      } else if (tokens.group().equals("{") && ++depth > MAX_DEPTH) {
        throw lineAt(tokens.start()).error("braces are nested over " + MAX_DEPTH + " deep");
      } else if (tokens.group().equals("}") && --depth <= 0) {
        parse(text.substring(from, tokens.end()), start, graph);
        return true;
      }
    } while (tokens.find());
    throw start.error("expected a whole graph from here, such as 'graph { a -- b }'");
  }

  private void parse(String dot, Line start, GraphDraft graph) {
    graph.startsAt(start);
    DOTEventDrivenImporter importer = new DOTEventDrivenImporter();
    importer.addVertexConsumer(vertex -> graph.vertex(vertex, start));
    importer.addEdgeConsumer(edge -> graph.edge(edge.getFirst(), edge.getSecond(), start));
    try {
      importer.importInput(new StringReader(dot));
    } catch (ImportException e) {
      Matcher fault = FAULT.matcher("" + e.getMessage());
      if (e.getCause() instanceof InputException own) {
        throw own;
      } else if (!fault.find()) {
        throw start.error("this graph is not valid DOT");
      }
      long line = start.number() + Long.parseLong(fault.group(1)) - 1;
      throw new InputException(
          file, line, "not valid DOT: " + InputException.quote(fault.group(2)));
    }
  }

  private Line lineAt(int offset) {
    for (; linesCountedTo < offset; linesCountedTo++) {
      lineNumber += text.charAt(linesCountedTo) == '\n' ? 1 : 0;
    }
    return new Line(file, lineNumber, "");
  }
}
