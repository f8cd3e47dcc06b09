package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.Line;

/** GML. The labels name the vertices if each has one of its own; otherwise the ids do. */
final class GmlReader implements GraphReader {
  private static final Pattern ENTITY = Pattern.compile("&#(\\d{1,6});");

  /** A key with a plain value, or with a list of further keys. */
  private record GmlItem(String key, String value, List<GmlItem> items, Line line) {
    List<GmlItem> all(String wanted) {
      return items.stream().filter(item -> item.key.equalsIgnoreCase(wanted)).toList();
    }

    String one(String wanted) {
      List<GmlItem> found = all(wanted);
      if (found.size() != 1) {
        throw line.error("this " + key + " needs just one " + wanted);
      }
      return found.get(0).value;
    }
  }

  private final Tokens tokens;

  GmlReader(List<Line> lines) {
    tokens = new Tokens(lines, "#.*", "[\\[\\]]", "\"[^\"]*+\"|[^\\s\\h\\[\\]\"'<]++");
  }

  @Override
  public boolean read(GraphDraft graph) {
    while (!tokens.peek().isEmpty()) {
      GmlItem item = item();
      if (item.key.equalsIgnoreCase("graph")) {
        fill(graph, item);
        return true;
      } else if (item.key.matches("(?i)node|edge")) {
        throw item.line.error(
            "this " + item.key + " is outside the graph; check the brackets above");
      }
    }
    return false;
  }

  private GmlItem item() {
    Line line = tokens.line();
    if (!tokens.atName() || !Character.isLetter(tokens.peek().charAt(0))) {
      throw tokens.expected("a key or ']'");
    }
    String key = tokens.name();
    if (!tokens.skip("[")) {
      return new GmlItem(key, tokens.name(), List.of(), line);
    }
    List<GmlItem> items = new ArrayList<>();
    while (!tokens.skip("]")) {
      items.add(tokens.nested(this::item));
    }
    return new GmlItem(key, "", items, line);
  }

  private static void fill(GraphDraft graph, GmlItem whole) {
    graph.startsAt(whole.line);
    for (GmlItem item : whole.items) {
      if (!item.key.equalsIgnoreCase("edge") && !item.all("target").isEmpty()) {
        throw item.line.error("expected 'edge', not " + quote(item.key));
      }
    }
    List<GmlItem> nodes = whole.all("node");
    Set<String> labels = new HashSet<>();
    boolean labelled =
        nodes.stream().allMatch(node -> !label(node).isBlank() && labels.add(label(node)));
    Map<String, String> names = new HashMap<>();
    for (GmlItem node : nodes) {
      String name = labelled ? label(node) : node.one("id");
      if (names.put(node.one("id"), name) != null) {
        throw node.line.error("two nodes have the id " + quote(node.one("id")) + "; change one");
      }
      graph.vertex(name, node.line);
    }
    boolean directed = whole.all("directed").stream().anyMatch(item -> !item.value.equals("0"));
    GraphDraft.Tie tie = directed ? GraphDraft.Tie.ARC : GraphDraft.Tie.EDGE;
    graph.declareTie(tie);
    for (GmlItem edge : whole.all("edge")) {
      graph.add(end(edge, "source", names), end(edge, "target", names), tie, edge.line);
    }
  }

  private static String label(GmlItem node) {
    String label = node.all("label").size() == 1 ? node.one("label") : "";
    return ENTITY
        .matcher(label)
        .replaceAll(
            it -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(it.group(1)))));
  }

  private static String end(GmlItem edge, String key, Map<String, String> names) {
    String name = names.get(edge.one(key));
    if (name == null) {
      throw edge.line.error("no node has the id " + quote(edge.one(key)));
    }
    return name;
  }
}
