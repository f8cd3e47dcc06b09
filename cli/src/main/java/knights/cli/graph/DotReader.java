package knights.cli.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import knights.cli.text.Line;

/** Graphviz's DOT, by its grammar. Attributes and ports play no part. */
final class DotReader implements GraphReader {
  private static final String COMMENT = "/\\*(?s:.*?)\\*/|//.*|#.*";
  private static final String MARK =
      "--|->|(?i:strict|digraph|graph|subgraph|node|edge)(?![\\w\\P{ASCII}])";
  private static final String NAME =
      Tokens.QUOTED + "|<(?:[^<>]++|<[^<>]*+>)*+>|(?:(?<!\\w)-)?[\\w.\\P{ASCII}&&\\H]++";

  /** A graph or subgraph. One that is opened again by its name keeps its vertices. */
  private record Subgraph(Set<String> vertices, Map<String, Subgraph> parts) {
    Subgraph() {
      this(new LinkedHashSet<>(), new HashMap<>());
    }
  }

  private final Tokens tokens;
  private boolean directed;

  /** Whether a {@code dir} attribute has drawn edges against what the graph declares. */
  private boolean redrawn;

  private final List<Consumer<GraphDraft.Tie>> edges = new ArrayList<>();

  DotReader(List<Line> lines) {
    tokens = new Tokens(lines, COMMENT, MARK, NAME);
  }

  @Override
  public boolean read(GraphDraft graph) {
    if (tokens.peek().isEmpty()) {
      return false;
    }
    graph.startsAt(tokens.line());
    tokens.skip("strict");
    directed = tokens.skip("digraph");
    if (!directed && !tokens.skip("graph")) {
      throw tokens.expected("a whole graph, such as 'graph { a -- b }'");
    } else if (tokens.atName()) {
      name();
    }
    redrawn = false;
    edges.clear();
    body(graph, new Subgraph());
    tokens.skip(";");
    GraphDraft.Tie declared = directed ? GraphDraft.Tie.ARC : GraphDraft.Tie.EDGE;
    GraphDraft.Tie tie = redrawn ? GraphDraft.Tie.ENTRY : declared;
    graph.declareTie(tie);
    edges.forEach(edge -> edge.accept(tie));
    return true;
  }

  private Set<String> body(GraphDraft graph, Subgraph scope) {
    tokens.expect("{");
    while (!tokens.skip("}")) {
      if (tokens.skip("graph") || tokens.skip("node") || tokens.skip("edge")) {
        attributes();
      } else if (!tokens.skip(";")) {
        statement(graph, scope);
      }
    }
    return scope.vertices;
  }

  private void statement(GraphDraft graph, Subgraph scope) {
    Line line = tokens.line();
    Collection<String> before = group(graph, scope);
    while (tokens.skip(directed ? "->" : "--")) {
      Collection<String> after = group(graph, scope);
      for (String from : before) {
        after.forEach(to -> edges.add(tie -> graph.add(from, to, tie, line)));
      }
      before = after;
    }
    if (tokens.peek().equals("->") || tokens.peek().equals("--")) {
      throw tokens.line().error("a graph's edges are -- and a digraph's are ->; write them alike");
    }
    attributes();
  }

  /** Reads a subgraph, or vertices between commas, or a setting, which has no vertex. */
  private Collection<String> group(GraphDraft graph, Subgraph scope) {
    Collection<String> group = new ArrayList<>();
    if (tokens.skip("subgraph") || tokens.peek().equals("{")) {
      Subgraph part =
          tokens.atName()
              ? scope.parts.computeIfAbsent(name(), it -> new Subgraph())
              : new Subgraph();
      group.addAll(
          tokens.peek().equals("{") ? tokens.nested(() -> body(graph, part)) : part.vertices);
    } else {
      do {
        Line line = tokens.line();
        String name = name();
        if (tokens.skip("=")) {
          name();
          break;
        }
        graph.vertex(name, line);
        group.add(name);
        while (tokens.skip(":")) {
          name();
        }
      } while (tokens.skip(","));
    }
    scope.vertices.addAll(group);
    return group;
  }

  private void attributes() {
    while (tokens.skip("[")) {
      while (!tokens.skip("]")) {
        if (!tokens.skip(",") && !tokens.skip(";")) {
          String key = name();
          String value = tokens.skip("=") ? name() : "";
          redrawn |= key.equals("dir") && value.matches(directed ? "none|both" : "forward|back");
        }
      }
    }
  }

  private String name() {
    StringBuilder name = new StringBuilder(tokens.name());
    while (tokens.skip("+")) {
      name.append(tokens.name());
    }
    return name.toString();
  }
}
