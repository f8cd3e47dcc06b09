package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import knights.cli.terminal.Spelling;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import knights.engine.board.NamedGraph;
import org.jspecify.annotations.Nullable;

/** A graph while it is being read, with the rules that hold in every format. */
final class GraphDraft {
  /** A header may declare this many vertices that no edge names. One makes the count 0. */
  private static final int MAX_UNNAMED = 10_000;

  /** What a file says of a pair of vertices. {@code --edges} overrules it. */
  enum Tie {
    /** It is an edge, or the file does not say. */
    EDGE,
    /** It goes one way. */
    ARC,
    /** It is in a matrix or a list of neighbours: half of an edge, if the other half is there. */
    ENTRY,
    /** It is an edge whose ends the file gives in no order, so that it never goes one way. */
    MUTUAL
  }

  private record Tied(String from, String to, Tie tie, Line place) {
    // No name holds a line end, so each pair has a key of its own.
    String forth() {
      return from + "\n" + to;
    }

    String back() {
      return to + "\n" + from;
    }
  }

  private final GraphOptions.@Nullable EdgeDirection asked;
  private final List<String> vertices = new ArrayList<>();

  /** They wait, so that declared vertices come first. */
  private final List<Tied> pairs = new ArrayList<>();

  private Line start;
  private boolean saysDirected;
  private boolean wholeMatrix;
  private boolean typed;

  GraphDraft(Line start, GraphOptions.@Nullable EdgeDirection asked) {
    this.start = start;
    this.asked = asked;
  }

  /** Says where the graph begins, for messages about the whole of it. */
  void startsAt(Line line) {
    start = line;
  }

  /** Says that the format has no rule for names, so that one may be spelt in several ways. */
  void hasTypedNames() {
    typed = true;
  }

  /** Says how the file ties its pairs, so that a graph with no arc can be directed too. */
  void declareTie(Tie tie) {
    saysDirected |= tie == Tie.ARC;
  }

  /** Says that no entry is left out, so that one without its other half is an arc. */
  void hasWholeMatrix() {
    wholeMatrix = true;
  }

  void vertex(String name, Line place) {
    vertices.add(checked(name, place));
  }

  void add(String from, String to, Tie tie, Line place) {
    pairs.add(new Tied(checked(from, place), checked(to, place), tie, place));
    declareTie(tie);
  }

  /** Returns how many pairs were given, loops and repeats included. */
  int pairs() {
    return pairs.size();
  }

  /** Returns how many edges there are, whichever way and however often each was given. */
  int distinctEdges() {
    Set<String> edges = new HashSet<>();
    pairs.forEach(it -> edges.add(it.from.compareTo(it.to) < 0 ? it.forth() : it.back()));
    return edges.size();
  }

  /** Adds the vertices that a header promised, after the edges have shown that they are real. */
  void declare(int first, long count) {
    if (count - 2L * pairs.size() > MAX_UNNAMED) {
      throw start.error(
          "the header promises " + count + " vertices, far more than the edges name; correct it");
    }
    for (int number = 0; number < count; number++) {
      vertices.add(Integer.toString(first + number));
    }
  }

  /** Adds the vertices of a file that gives their number, but not whether they start at 0 or 1. */
  void declareNumbered(int count, Line header) {
    Set<String> named = new HashSet<>();
    pairs.forEach(pair -> named.addAll(List.of(pair.from, pair.to)));
    if (named.size() != count) {
      startsAt(header);
      declare(named.contains("0") ? 0 : 1, count);
      requireDeclared();
    }
  }

  /** Refuses an edge to a vertex that was not declared. */
  void requireDeclared() {
    Set<String> declared = new HashSet<>(vertices);
    for (Tied pair : pairs) {
      for (String end : List.of(pair.from, pair.to)) {
        if (!declared.contains(end)) {
          throw pair.place.error(
              quote(end)
                  + " is not among the vertices that the file declares; correct it, or declare it");
        }
      }
    }
  }

  private static String checked(String name, Line place) {
    if (name.indexOf('\uFFFD') >= 0) {
      throw place.error("a name on this line is not UTF-8; save the file as UTF-8");
    }
    boolean printable = !name.isBlank();
    for (int at = 0; at < name.length(); at++) {
      printable &= !Character.isISOControl(name.charAt(at));
    }
    if (!printable) {
      throw place.error("the name " + quote(name) + " is empty or not printable; give it another");
    }
    return name;
  }

  /** Returns the graph, and tells of the loops and repeated edges that it dropped. */
  NamedGraph finish(String name, Consumer<String> messages) {
    if (vertices.isEmpty() && pairs.isEmpty()) {
      throw start.error("this graph has no vertex");
    }
    if (typed) {
      respell();
    }
    boolean directed = isDirected();
    NamedGraph.Builder builder = NamedGraph.builder(name);
    vertices.forEach(builder::vertex);
    int loops = 0;
    int arcs = 0;
    for (Tied pair : pairs) {
      boolean half = pair.tie == Tie.ARC ? directed : pair.tie == Tie.ENTRY;
      boolean oneWay = directed && (half || (pair.tie == Tie.EDGE && asked != null));
      if (oneWay) {
        builder.arc(pair.from, pair.to);
      } else {
        builder.edge(pair.from, pair.to);
      }
      if (pair.from.equals(pair.to)) {
        loops++;
      } else {
        arcs += half || oneWay ? 1 : 2;
      }
    }
    NamedGraph graph = (directed ? builder.directed() : builder).build();
    tellDropped(loops, "loop", messages);
    int repeats = (directed ? arcs : arcs / 2) - graph.edgeCount();
    tellDropped(repeats, directed ? "repeated arc" : "repeated edge", messages);
    return graph;
  }

  /** An entry without its other half may be an arc, an edge that is given once, or a slip. */
  private boolean isDirected() {
    if (asked != null) {
      return asked == GraphOptions.EdgeDirection.DIRECTED;
    }
    List<Tied> entries = pairs.stream().filter(pair -> pair.tie == Tie.ENTRY).toList();
    Set<String> given = new HashSet<>();
    entries.forEach(pair -> given.add(pair.forth()));
    for (Tied pair : entries) {
      if (given.contains(pair.back())) {
        continue;
      } else if (wholeMatrix) {
        return true;
      }
      throw pair.place.error(
          (quote(pair.from) + " leads to " + quote(pair.to) + " but not back, so this graph may")
              + " be directed; add --edges directed or --edges undirected");
    }
    return saysDirected;
  }

  /**
   * Makes {@code (0,1)} and {@code (0, 1)} one name. Where every name is a number, 7.0 is 7 and the
   * vertices are in rising order; plain digits stay, so that 011 may name a corner of a cube.
   */
  private void respell() {
    Set<String> names = new LinkedHashSet<>(vertices);
    pairs.forEach(pair -> names.addAll(List.of(pair.from, pair.to)));
    boolean numbers = names.stream().allMatch(name -> Numbers.whole(name) != Numbers.NONE);
    Map<String, String> tuples = new HashMap<>();
    Map<String, String> spelling = new HashMap<>();
    vertices.clear();
    for (String name : names) {
      String spelt = name;
      if (numbers && !Numbers.isDigits(name)) {
        spelt = Long.toString(Numbers.whole(name));
      } else if ("([{".indexOf(name.charAt(0)) >= 0) {
        spelt =
            tuples.computeIfAbsent(name.replaceAll("\\s*([,()\\[\\]{}])\\s*", "$1"), it -> name);
      }
      spelling.put(name, spelt);
      vertices.add(spelt);
    }
    if (numbers) {
      vertices.sort(Comparator.comparingInt(String::length).thenComparing(name -> name));
    }
    pairs.replaceAll(
        pair ->
            new Tied(
                spelling.getOrDefault(pair.from, pair.from),
                spelling.getOrDefault(pair.to, pair.to),
                pair.tie,
                pair.place));
  }

  private void tellDropped(int count, String what, Consumer<String> messages) {
    if (count > 0) {
      String news = "dropped " + Spelling.some(count, what) + " of the graph that starts here";
      messages.accept(InputException.describe(start.file(), start.number(), news));
    }
  }
}
