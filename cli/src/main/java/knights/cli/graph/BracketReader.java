package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import org.jspecify.annotations.Nullable;

/** Graphs as programs print them: lists of edges, dictionaries, matrices, and nodes with links. */
final class BracketReader {
  private static final Pattern EDGES = keys("links|edges|edge_?list");
  private static final Pattern NODES = keys("nodes|vertices|n|num_?(nodes|vertices)");
  private static final Pattern OUTER = keys("graph|matrix|adj(acency)?(_?(list|matrix))?");
  private static final Pattern DIRECTED = keys("(is_?)?directed");
  private static final Pattern ID = keys("id|key|name");
  private static final Pattern SOURCE = keys("source|from|src|u");
  private static final Pattern TARGET = keys("target|to|dst|v");

  /** Calls that only wrap a graph. Any other may make a new one of it. */
  private static final Pattern WRAPPER =
      keys(
          "(\\w+\\.)?((Multi)?(Di)?Graph|(Weighted)?AdjacencyGraph|(Out)?(Multi)?Edge(Data)?View"
              + "|AdjacencyView|array|matrix|tensor|list|set|dict)");

  private final GraphDraft graph;
  private final @Nullable GraphFormat named;
  private GraphDraft.Tie tie = GraphDraft.Tie.EDGE;

  private BracketReader(GraphDraft graph, @Nullable GraphFormat named) {
    this.graph = graph;
    this.named = named;
  }

  private static Pattern keys(String pattern) {
    return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
  }

  /**
   * The values of a file are the parts of one graph whose outer brackets are left off, or graphs.
   */
  static GraphReader of(List<Line> lines, @Nullable GraphFormat named) {
    List<Bracketed> values = Bracketed.parse(lines);
    if (values.size() == 1 && values.get(0).mark().equals("=")) {
      values = List.of(values.get(0).get(1));
    } else if (!values.isEmpty() && !values.stream().allMatch(BracketReader::isWhole)) {
      boolean alone =
          values.size() == 1 && values.get(0).items().stream().anyMatch(Bracketed::isList);
      if (!alone || !values.get(0).isList()) {
        values = List.of(new Bracketed("{", "", "", values, values.get(0).line()));
      }
    }
    List<Consumer<GraphDraft>> graphs = new ArrayList<>();
    for (Bracketed value : values) {
      graphs.add(
          graph -> {
            graph.startsAt(value.line());
            graph.hasTypedNames();
            BracketReader reader = new BracketReader(graph, named);
            reader.read(value);
            graph.declareTie(reader.tie);
          });
    }
    return GraphReader.of(graphs);
  }

  /** Whether a value could not be a row or an edge, even one between tuples. */
  private static boolean isWhole(Bracketed value) {
    List<Bracketed> items = value.items();
    return value.isList()
        && (!value.head().isEmpty()
            || items.stream()
                .anyMatch(item -> (item.isLink() && items.size() > 1) || item.isKeyed())
            || (items.size() > 2
                && items.stream().allMatch(it -> it.isList() ? !it.isDictionary() : isDashed(it))));
  }

  private static boolean isDashed(Bracketed item) {
    return item.isName() && PlainRow.DASHED.matcher(item.text()).matches();
  }

  private void read(Bracketed value) {
    List<Bracketed> items = value.items();
    Bracketed edges = value.find(EDGES);
    if (!value.isList()) {
      throw value.line().error("expected a list or a dictionary, such as [(1, 2), (2, 3)]");
    } else if (!value.head().isEmpty()) {
      readCall(value);
    } else if (items.size() == 1 && value.find(OUTER) != null) {
      read(items.get(0).get(1));
    } else if (edges != null) {
      readNodesAndLinks(value, edges);
    } else if (!items.isEmpty() && items.stream().allMatch(BracketReader::isNeighbours)) {
      readDictionary(items);
    } else if (!items.isEmpty() && items.stream().allMatch(BracketReader::isFlat)) {
      readRows(items);
    } else {
      items.forEach(this::readEdge);
    }
  }

  private void readCall(Bracketed call) {
    List<Bracketed> lists = new ArrayList<>();
    boolean known = WRAPPER.matcher(call.head()).matches();
    Bracketed size = call.find(NODES);
    for (Bracketed item : call.items()) {
      if (item.isList()) {
        lists.add(item);
      } else if (item.isName() && lists.isEmpty() && size == null) {
        size = item;
      } else if (!item.isName() && item.get(0).text().matches("DirectedEdges|directed")) {
        tie = isTrue(item.get(1)) ? GraphDraft.Tie.ARC : GraphDraft.Tie.MUTUAL;
      } else {
        known &= item.isKeyed() || item.mark().equals("->");
      }
    }
    if (!known || lists.isEmpty() || lists.size() > 2) {
      throw call.line().error(quote(call.text()) + " is not read; give the list of its edges");
    } else if (call.head().matches(".*(DiGraph|Out.*View)")) {
      tie = GraphDraft.Tie.ARC;
    } else if (call.head().endsWith("Graph")
        && call.mark().equals("(")
        && lists.get(0).isDictionary()) {
      // Sage and NetworkX let one end of an edge name the other.
      tie = tie == GraphDraft.Tie.EDGE ? GraphDraft.Tie.MUTUAL : tie;
    }
    if (lists.size() == 2) {
      lists.get(0).items().forEach(vertex -> graph.vertex(vertex.name(), vertex.line()));
      lists.get(1).items().forEach(this::readEdge);
    } else {
      read(lists.get(0));
    }
    declare(size);
  }

  private static boolean isTrue(@Nullable Bracketed value) {
    return value != null && value.text().matches("(?i)true|1");
  }

  private void readNodesAndLinks(Bracketed whole, Bracketed edges) {
    tie = isTrue(whole.find(DIRECTED)) ? GraphDraft.Tie.ARC : tie;
    Bracketed nodes = whole.find(NODES);
    Set<String> keys = new HashSet<>();
    for (Bracketed item : whole.items()) {
      if (!item.isKeyed()
          || !keys.add(item.get(0).text())
          || (nodes == null && item.get(0).text().matches("(?i)v|size|order"))) {
        throw item.line()
            .error("expected 'nodes' or 'n', and 'edges', each once and with its value");
      }
    }
    if (!edges.isList()) {
      throw edges.line().error("expected a list of edges");
    }
    edges.items().forEach(this::readEdge);
    declare(nodes);
  }

  /** Adds the vertices, if their number or a list of them is given. */
  private void declare(@Nullable Bracketed nodes) {
    if (nodes != null && nodes.isName()) {
      int size = nodes.line().wholeNumber(nodes.text(), "the vertices", 1, Integer.MAX_VALUE);
      graph.declareNumbered(size, nodes.line());
    } else if (nodes != null) {
      for (Bracketed node : nodes.items()) {
        graph.vertex((node.isDictionary() ? field(node, ID) : node).name(), node.line());
      }
      graph.requireDeclared();
    }
  }

  private static Bracketed field(Bracketed object, Pattern keys) {
    // The pattern's first key is the usual one, and wins over the others.
    String usual = keys.pattern().substring(0, keys.pattern().indexOf('|'));
    Bracketed value =
        object.items().stream()
            .filter(item -> item.get(0).text().equalsIgnoreCase(usual))
            .map(item -> item.get(1))
            .findFirst()
            .orElseGet(() -> object.find(keys));
    if (value == null) {
      throw object.line().error(quote(object.text()) + " has no '" + usual + "'; give it one");
    }
    return value;
  }

  private static boolean isNeighbours(Bracketed item) {
    boolean rule = item.mark().equals("->") && item.get(0).isName();
    return (item.mark().equals(":") || rule) && item.get(1).isList();
  }

  private void readDictionary(List<Bracketed> items) {
    Set<String> keys = new HashSet<>();
    boolean tuples = items.stream().anyMatch(item -> !item.get(0).isName());
    for (Bracketed item : items) {
      String vertex = item.get(0).name();
      if (!keys.add(vertex)) {
        throw item.line().error(quote(vertex) + " has a second list of neighbours; join the two");
      }
      graph.vertex(vertex, item.line());
    }
    for (Bracketed item : items) {
      for (Bracketed other : item.get(1).items()) {
        boolean weighted = !tuples && other.isList() && other.items().size() == 2;
        String name = (other.isKeyed() || weighted ? other.get(0) : other).name();
        // JSON writes a key that is a tuple as text, and a weight may come before its vertex.
        if (other.isList() && !tuples && !keys.contains(name)) {
          throw other.line().error(quote(other.text()) + " starts with no key; give names alone");
        }
        if (other.isKeyed()
            && !(other.get(1).isDictionary() || Matrices.value(other.get(1).text()) > 0)) {
          throw other
              .line()
              .error(quote(name) + " may be no neighbour; list only the neighbours, by name");
        }
        graph.add(item.get(0).name(), name, entry(), other.line());
      }
    }
  }

  private GraphDraft.Tie entry() {
    return tie == GraphDraft.Tie.EDGE ? GraphDraft.Tie.ENTRY : tie;
  }

  private static boolean isFlat(Bracketed item) {
    return item.isList()
        && item.head().isEmpty()
        && item.items().stream().allMatch(Bracketed::isName);
  }

  /** Lists of names are a matrix, or edges, or the neighbours of each vertex in turn. */
  private void readRows(List<Bracketed> items) {
    List<PlainRow> rows = new ArrayList<>();
    for (Bracketed item : items) {
      rows.add(
          new PlainRow(item.line(), item.items().stream().map(Bracketed::text).toList(), false));
    }
    GraphFormat format = named == null ? shape(rows, items.get(0).mark().equals("(")) : named;
    if (format == GraphFormat.MATRIX) {
      Matrices.fill(graph, rows, List.of(), items.get(0).mark().equals("{") ? 1 : 0, entry());
    } else if (format == GraphFormat.NEIGHBOURS) {
      NeighbourLists.fill(graph, NeighbourLists.headed(rows), entry());
      graph.requireDeclared();
    } else {
      items.forEach(this::readEdge);
    }
  }

  private static GraphFormat shape(List<PlainRow> rows, boolean tuples) {
    PlainRow first = rows.get(0);
    PlainRow odd = rows.stream().filter(it -> it.size() != first.size()).findFirst().orElse(first);
    boolean edges = odd.size() == first.size() && (first.size() == 2 || first.size() == 3);
    if (Matrices.fits(rows)) {
      if (edges && !Matrices.isBinary(rows)) {
        throw PlainReader.ambiguous(first, GraphFormat.EDGES, GraphFormat.MATRIX);
      }
      return GraphFormat.MATRIX;
    }
    // An empty first list may only hold the place of 0, in lists that count from 1.
    boolean lists = first.size() > 0 && NeighbourLists.areMutual(NeighbourLists.headed(rows));
    if (edges && (!lists || rows.size() <= 3 || (tuples && first.size() == 2))) {
      return GraphFormat.EDGES;
    } else if (lists && edges && first.size() == 2) {
      throw PlainReader.ambiguous(first, GraphFormat.EDGES, GraphFormat.NEIGHBOURS);
    } else if (!lists) {
      throw odd.error(
          "these lists are neither edges nor a square matrix; correct them, or add --graph-format"
              + " neighbours if they are the neighbours of each vertex in turn");
    }
    return GraphFormat.NEIGHBOURS;
  }

  private void readEdge(Bracketed edge) {
    List<Bracketed> items = edge.items();
    Line line = edge.line();
    if (edge.isLink()) {
      boolean arc = edge.mark().equals("->") && tie != GraphDraft.Tie.MUTUAL;
      graph.add(edge.get(0).name(), edge.get(1).name(), arc ? GraphDraft.Tie.ARC : tie, line);
    } else if (isDashed(edge)) {
      String[] ends = edge.text().split("-", -1);
      graph.add(ends[0], ends[1], tie, line);
    } else if (edge.isDictionary()) {
      graph.add(field(edge, SOURCE).name(), field(edge, TARGET).name(), tie, line);
    } else if (edge.isList()
        && edge.head().isEmpty()
        && (items.size() == 2 || (items.size() == 3 && isWeight(edge.get(2))))) {
      graph.add(edge.get(0).name(), edge.get(1).name(), tie, line);
    } else {
      throw line.error(
          quote(edge.text().isEmpty() ? line.text() : edge.text())
              + " is no edge; write each as (1, 2) or 1 -- 2, and # before a comment");
    }
  }

  private static boolean isWeight(Bracketed value) {
    return value.isDictionary()
        || value.text().equals("None")
        || Numbers.looksNumeric(value.text());
  }
}
