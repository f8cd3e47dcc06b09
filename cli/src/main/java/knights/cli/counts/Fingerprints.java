package knights.cli.counts;

import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.NamedGraph;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * The column that says what a row's key cannot: which graph had its name, and which split its part
 * belongs to. A hash has a letter in front, so that no spreadsheet takes it for a number:
 *
 * <ul>
 *   <li>{@code g} for a graph's vertices and edges, and {@code d} for those of a directed graph;
 *   <li>{@code p} for the meeting's split of a plain board, which is the same in every release;
 *   <li>{@code s} for any other split. A graph's part has both, as in {@code g…-s…}.
 * </ul>
 */
public final class Fingerprints {
  /** The column's name. */
  public static final String COLUMN = "fingerprint";

  private static final int DIGITS = 12;

  /** A piece that moves further than this along a side has its order of squares searched for. */
  private static final int SHORT_MOVE = 2;

  /** A split takes a while to find, and the parts of one count mostly come together. */
  private @Nullable Question lastSplit;

  private Method lastMethod = Method.AUTO;
  private long lastHash;

  /** What each edge between numbered vertices adds to a hash, and on the diagonal each vertex. */
  private final long[] terms = new long[Long.SIZE * Long.SIZE];

  /** Whether a question's row has a fingerprint. */
  static boolean isNeeded(Question question) {
    return question.graph().isPresent() || question.part().isPresent();
  }

  /** Returns a question's cell, which is empty for a whole count of a board. */
  public String of(Question question, Method method) {
    String graph = question.graph().map(Fingerprints::ofGraph).orElse("");
    if (question.part().isEmpty()) {
      return graph;
    }
    Question first = question.withPart(new Part(1, question.part().get().of()));
    if (!first.equals(lastSplit) || method != lastMethod) {
      lastHash = Counter.create().withMethod(method).splitFingerprint(first);
      lastMethod = method;
      lastSplit = first;
    }
    return (graph.isEmpty() ? "" : graph + "-")
        + spell(isPlain(question, method) ? "p" : "s", lastHash);
  }

  /** Returns the cell of a graph in bitsets. A hash is a sum over the vertices and the edges. */
  public String of(long[] neighbours) {
    long hash = 0;
    for (int vertex = 0; vertex < neighbours.length; vertex++) {
      for (long rest = (neighbours[vertex] >>> vertex) | 1; rest != 0; rest &= rest - 1) {
        hash += term(vertex, vertex + Long.numberOfTrailingZeros(rest));
      }
    }
    return spell("g", hash);
  }

  private long term(int one, int other) {
    int at = one * Long.SIZE + other;
    if (terms[at] == 0) {
      var edge = NamedGraph.builder("").edge(Integer.toString(one), Integer.toString(other));
      long ends = one == other ? 0 : term(one, one) + term(other, other);
      terms[at] = edge.build().fingerprint() - ends;
    }
    return terms[at];
  }

  private static String ofGraph(NamedGraph graph) {
    return spell(graph.isDirected() ? "d" : "g", graph.fingerprint());
  }

  private static String spell(String letter, long hash) {
    return letter + HexFormat.of().toHexDigits(hash, DIGITS);
  }

  /** Whether the board's lines alone decide the split, so that no search for an order has a say. */
  private static boolean isPlain(Question question, Method method) {
    return method != Method.SUBSETS
        && question.graph().isEmpty()
        && question.board().shape() == Shape.PLAIN
        && question.board().rows() > 1
        && question.board().holes().isEmpty()
        && question.using().isEmpty()
        && question.neighbours(new Square(0, 0)).stream()
            .allMatch(next -> Math.max(next.row(), next.col()) <= SHORT_MOVE);
  }

  /** Returns a stored row's cell. */
  static String stored(Entry entry) {
    return entry.row().get(COLUMN).toLowerCase(Locale.ROOT);
  }

  /** Whether a stored cell is that of the split which a plain board's parts had without one. */
  static boolean isPlainSplit(String stored) {
    return stored.startsWith("p");
  }

  /** Whether a stored row with this question's key is known to count the same thing. */
  public boolean fits(Entry entry, Question question, Method method) {
    String stored = stored(entry);
    return !isNeeded(question)
        || (stored.isEmpty() ? isPlain(question, method) : stored.equals(of(question, method)));
  }

  /** Whether the graph that has been read for a row is another than the one that it counted. */
  public static boolean graphHasChanged(Entry entry) {
    NamedGraph graph = entry.graph();
    return graph != null
        && (stored(entry).isEmpty()
            ? graph.isDirected() && entry.figures().containsKey(Value.UNDIRECTED)
            : !graphOf(entry).equals(ofGraph(graph)));
  }

  /** Says how the graph of a row has changed. It may only have been read in another way. */
  public static String change(Entry entry) {
    boolean directed = isOfDigraph(entry);
    return directed == entry.isDigraph()
        ? "the graph has changed since it was counted"
        : "it was counted as %s graph; add --edges %s"
            .formatted(
                directed ? "a directed" : "an undirected", directed ? "directed" : "undirected");
  }

  /**
   * Whether a row says that its graph is directed: by its fingerprint, or else by an empty cell.
   */
  static boolean isOfDigraph(Entry entry) {
    return stored(entry).isEmpty()
        ? entry.row().names().contains(Value.UNDIRECTED.column())
            && entry.figures().keySet().equals(Set.of(Value.DIRECTED))
        : stored(entry).startsWith("d");
  }

  private static String graphOf(Entry entry) {
    return stored(entry).split("-", -1)[0];
  }

  /** Returns the entries, with its fingerprint after each name that several graphs have had. */
  static List<Entry> toldApart(List<Entry> entries) {
    Map<String, Set<String>> graphs = new HashMap<>();
    for (Entry entry : entries) {
      if (entry.isGraph()) {
        graphs.computeIfAbsent(name(entry), name -> new HashSet<>()).add(graphOf(entry));
      }
    }
    return entries.stream()
        .map(it -> graphs.getOrDefault(name(it), Set.of()).size() > 1 ? labelled(it) : it)
        .toList();
  }

  private static String name(Entry entry) {
    return entry.key().get(KeyTerm.GRAPH);
  }

  private static Entry labelled(Entry entry) {
    String label = graphOf(entry).isEmpty() ? "no fingerprint" : graphOf(entry);
    Key key = entry.key().with(KeyTerm.GRAPH, name(entry) + " (" + label + ")");
    return new Entry(entry.row(), key, entry.figures(), entry.graph());
  }
}
