package knights.cli.format.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import knights.cli.text.TextInput;

/**
 * An edge on each line: two names, and perhaps a weight. Nothing vouches for such a file, and a
 * misread line makes another graph, so whatever is unusual is refused or reported.
 */
final class EdgeListReader implements GraphReader {
  /** Two names with letters, which may hold spaces, on either side of the line's one delimiter. */
  private static final Pattern DELIMITED =
      Pattern.compile("((?=[^,;\t]*\\p{L})[^,;\t\"]+)[,;\t]((?=.*\\p{L})[^,;\t\"]+)");

  /** A comment, or NetworkX's attributes, at the end of a line. */
  private static final Pattern REMARK = Pattern.compile("\\s(#\\s|//|\\{).*");

  /** What a tuple or an adjacency list leaves in a name. */
  private static final Pattern PUNCTUATION = Pattern.compile("[()\\[\\]]|:$");

  private static final Pattern COLUMNS = Pattern.compile("(?i)source target|from to|src dst");

  private record Edge(Line line, List<String> cells) {
    List<String> names() {
      return cells.subList(0, Math.min(2, cells.size()));
    }

    boolean isNumbered() {
      return cells.size() >= 2 && number(0) != Numbers.NONE && number(1) != Numbers.NONE;
    }

    boolean namesColumns() {
      return COLUMNS.matcher(String.join(" ", names())).matches();
    }

    boolean quotes(String name) {
      return line.text().contains("\"" + name + "\"");
    }

    long number(int at) {
      return Numbers.whole(cells.get(at));
    }
  }

  private final TextInput input;
  private final List<Edge> edges = new ArrayList<>();
  private final Map<String, Integer> mentions = new HashMap<>();

  /** Reads the rest of the input, after some lines that were taken from it. */
  EdgeListReader(TextInput input, List<Line> taken) {
    this.input = input;
    taken.forEach(this::add);
    GraphReader.take(input, line -> true).forEach(this::add);
    edges.forEach(edge -> edge.names().forEach(name -> mentions.merge(name, 1, Integer::sum)));
  }

  private void add(Line line) {
    String text = Cells.strip(REMARK.matcher(line.text()).replaceFirst(""));
    Matcher delimited = DELIMITED.matcher(text);
    edges.add(
        new Edge(
            line,
            delimited.matches()
                ? List.of(Cells.strip(delimited.group(1)), Cells.strip(delimited.group(2)))
                : Cells.split(text)));
  }

  @Override
  public boolean read(GraphDraft graph) {
    List<Edge> headings = edges.subList(0, headings());
    for (Edge heading : headings) {
      heading.names().forEach(name -> mentions.merge(name, -1, Integer::sum));
      input.tell(
          heading.line, "skipped " + InputException.quote(heading.line.text()) + " as a heading");
    }
    Edge columns = headings.stream().filter(Edge::namesColumns).findFirst().orElse(null);
    headings.clear();
    // Files that were joined name their columns again.
    edges.removeIf(edge -> columns != null && edge.cells.equals(columns.cells));
    if (edges.isEmpty()) {
      return false;
    } else if (mayBeSizes(edges.get(0))) {
      skipSizes(edges.remove(0));
    }
    Edge first = edges.get(0);
    graph.startsAt(first.line);
    edges.forEach(edge -> check(edge, columns == null ? first : columns));
    String name = first.cells.get(0);
    if (name.matches(".+[-\u2013\u2192].+")
        && !first.quotes(name)
        && edges.stream().allMatch(this::isApart)) {
      throw first.line.error(
          InputException.quote(name)
              + " looks like an edge; write each on a line of its own, as two names");
    } else if (columns == null && first.cells.size() == 3) {
      if (mayBeAdjacency()) {
        throw first.line.error(
            "this may be an adjacency matrix or lists of neighbours, which are not read: write an"
                + " edge on each line; if the third column is weights, put 'source target"
                + " weight' above it");
      }
      input.tell(first.line, "took the third column for weights, which play no part");
    }
    List<Edge> worded = edges.stream().filter(edge -> !edge.isNumbered()).toList();
    if (worded.isEmpty()) {
      addNumbered(graph);
    } else {
      if (2 * worded.size() < edges.size()) {
        refuseSlips(worded);
      }
      edges.forEach(edge -> graph.edge(edge.cells.get(0), edge.cells.get(1), edge.line));
    }
    edges.clear();
    return true;
  }

  /**
   * Returns how many lines are words above numbered edges, or words that would be edges apart from
   * all the others, down to the names of the columns.
   */
  private int headings() {
    int words = 0;
    while (words < edges.size() && isWords(edges.get(words))) {
      words++;
    }
    if (words < edges.size() && edges.stream().skip(words).allMatch(Edge::isNumbered)) {
      return words;
    }
    for (int at = 0; at < edges.size(); at++) {
      Edge edge = edges.get(at);
      if (at < words && edge.namesColumns()) {
        return at + 1;
      } else if (!isApart(edge) || edge.cells.stream().anyMatch(Numbers::looksNumeric)) {
        return at;
      }
    }
    return 0;
  }

  private boolean isApart(Edge edge) {
    return edge.names().stream().allMatch(this::comesOnce);
  }

  private boolean comesOnce(String name) {
    return mentions.getOrDefault(name, 0) == 1;
  }

  /** Whether three columns are a square of 0 and 1, or vertices whose neighbours name them back. */
  private boolean mayBeAdjacency() {
    Map<String, List<String>> neighbours = new HashMap<>();
    edges.forEach(edge -> neighbours.put(edge.cells.get(0), edge.cells.subList(1, 3)));
    boolean matrix = edges.size() == 3;
    boolean lists = edges.size() == neighbours.size();
    for (Edge edge : edges) {
      matrix = matrix && String.join("", edge.cells).matches("[01]{3}");
      for (String other : edge.cells.subList(1, 3)) {
        lists &= neighbours.getOrDefault(other, List.of()).contains(edge.cells.get(0));
      }
    }
    return matrix || lists;
  }

  private static boolean isWords(Edge edge) {
    return edge.cells.size() == 2
        ? edge.cells.stream().noneMatch(Numbers::looksNumeric)
        : edge.line.isTitle() && edge.names().stream().limit(1).noneMatch(Numbers::looksNumeric);
  }

  /** Whether the first line fits as the numbers of vertices and edges, as contests write them. */
  private boolean mayBeSizes(Edge first) {
    if (!first.isNumbered() || first.number(1) != edges.size() - 1 || edges.size() < 3) {
      return false;
    }
    long size = first.number(0);
    return edges.stream()
        .skip(1)
        .allMatch(edge -> edge.isNumbered() && Math.max(edge.number(0), edge.number(1)) <= size);
  }

  /** As an edge, such a line would be a loop, or lead to a vertex beyond all the others. */
  private void skipSizes(Edge sizes) {
    long named = edges.stream().flatMap(edge -> edge.names().stream()).distinct().count();
    if (sizes.number(1) < sizes.number(0) || named != sizes.number(0)) {
      throw sizes.line.error(
          "this may be the numbers of vertices and edges: if so, put 'p edge' before them; if it is"
              + " an edge, move it to the end");
    }
    input.tell(sizes.line, "took this for the numbers of vertices and edges");
  }

  /** Holds an edge to the first, or to the heading that names the columns. */
  private static void check(Edge edge, Edge first) {
    List<String> cells = edge.cells;
    String text = edge.line.text();
    if (cells.contains("->") || cells.indexOf("Directed") > 1) {
      throw GraphDraft.directed(edge.line);
    } else if (cells.size() == 3 && cells.get(0).equals("e") && first.cells.get(0).equals("e")) {
      throw edge.line.error("DIMACS edges need a line 'p edge VERTICES EDGES' before them");
    } else if (cells.size() != 2
        && !first.namesColumns()
        && (cells.size() != 3 || !Numbers.looksNumeric(cells.get(2)))) {
      throw edge.line.error(
          InputException.quote(text)
              + " is no edge: write two names and perhaps a weight, with quotes round a name that"
              + " has a space or a comma, and # before a comment; under a heading"
              + " 'source,target', more columns may follow");
    } else if (cells.size() != first.cells.size()) {
      throw edge.line.error(
          ("this line has " + cells.size() + " cells, and line " + first.line.number())
              + (" has "
                  + first.cells.size()
                  + "; write each edge on a line of its own, and all alike"));
    }
    for (String name : edge.names()) {
      if (PUNCTUATION.matcher(name).find() && !edge.quotes(name)) {
        throw edge.line.error(
            InputException.quote(name) + " looks like part of a list; if it is a name, quote it");
      }
    }
  }

  /** Among numbers, a name that comes just once is more likely a slip than a vertex. */
  private void refuseSlips(List<Edge> worded) {
    for (Edge edge : worded) {
      for (String name : edge.names()) {
        if (Numbers.whole(name) == Numbers.NONE && comesOnce(name) && !edge.quotes(name)) {
          throw edge.line.error(
              InputException.quote(name)
                  + " is no whole number, unlike most; if it is a name, quote it");
        }
      }
    }
    input.tell(worded.get(0).line, "this edge has a name that is no number, unlike most");
  }

  /** Where every name is a number, 7.0 is 7, and the vertices are in rising order. */
  private void addNumbered(GraphDraft graph) {
    SortedSet<String> names =
        new TreeSet<>(Comparator.comparingInt(String::length).thenComparing(name -> name));
    for (Edge edge : edges) {
      List<String> ends = edge.names().stream().map(EdgeListReader::digits).toList();
      names.addAll(ends);
      graph.edge(ends.get(0), ends.get(1), edge.line);
    }
    names.forEach(name -> graph.vertex(name, edges.get(0).line));
  }

  /** Plain digits stay as they are, so that 011 may name a corner of a cube. */
  private static String digits(String number) {
    return Numbers.isDigits(number) ? number : "" + Numbers.whole(number);
  }
}
