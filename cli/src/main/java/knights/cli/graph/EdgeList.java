package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import knights.cli.text.Cells;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * An edge on each line, perhaps under a header. Nothing vouches for such a file, so a line that is
 * unlike the others is refused.
 */
final class EdgeList {
  private static final Pattern MISSING = Pattern.compile("(?i)#?N/?A|nan|null|none|#\\w+[!?]");
  private static final Pattern STRAY =
      Pattern.compile(
          "^[{\\[\"]|^[^)]*\\([^)]*$|^[^(]*\\)$|[,;:]$|^[\\d.]+([ ,;][\\d.]+){2,}$|^\\d+ \\d+$");

  // What SNAP, KONECT and others say in the comments above the edges.
  private static final String KONECT = "%\\s*(sym|asym|bip)\\b.*";
  private static final String NODES = "#\\s*Nodes:\\s*(\\d{1,9})\\s+Edges:.*";
  private static final String DIRECTED = "[#%/\\s]*(directed(?!\\W*(false|no|0)\\b)|asym)\\b.*";
  private static final String PERHAPS_DIRECTED =
      "(?!.*\\btype\\b).*\\b(directed|digraph|one-way)\\b.*";

  private final PlainFile file;
  private final List<Line> above;

  /** Whether the user, or a comment, said that these are edges. */
  private final boolean vouched;

  private List<PlainRow> rows;
  private @Nullable EdgeHeader header;

  EdgeList(PlainFile file, boolean named) {
    this.file = file;
    rows = file.rows;
    findHeader();
    long top = rows.isEmpty() ? 0 : rows.get(0).line().number();
    above = file.lines.stream().takeWhile(line -> line.number() < top).toList();
    vouched = named || says(KONECT) != null || says(NODES) != null;
    if (header == null && !above.isEmpty()) {
      Line last = above.get(above.size() - 1);
      PlainRow comment = PlainRow.of(last.withText(last.text().replaceFirst("^[#%/ ]+", "")));
      header = comment.size() == rows.get(0).size() ? EdgeHeader.named(comment) : null;
    }
  }

  /** Returns the first group of a pattern that fits a line above the edges, or null. */
  private @Nullable String says(String comment) {
    Pattern pattern = Pattern.compile(comment, Pattern.CASE_INSENSITIVE);
    return above.stream()
        .map(line -> pattern.matcher(line.text()))
        .filter(Matcher::matches)
        .map(found -> found.group(1))
        .findFirst()
        .orElse(null);
  }

  /** A header names the ends in the usual words, or is words above numbers. Titles lie above it. */
  private void findHeader() {
    int words = 0;
    for (PlainRow row : file.rows.subList(0, Math.min(4, rows.size()))) {
      EdgeHeader found = EdgeHeader.named(row);
      if (found != null && !found.mayBeEdge(file)) {
        header = found;
        // Files that were joined name their columns again.
        rows = rows.stream().skip(words).filter(it -> !it.cells().equals(row.cells())).toList();
        return;
      } else if (!file.isLoose(row)
          || row.attributed()
          || row.cells().stream().anyMatch(Numbers::looksNumeric)) {
        break;
      }
      words++;
    }
    List<PlainRow> rest = rows.subList(words, rows.size());
    if (words > 0 && !rest.isEmpty() && rest.stream().allMatch(row -> areNumbers(row, 0, 1))) {
      PlainRow last = rows.get(words - 1);
      rows = rest;
      header =
          last.size() == rest.get(0).size() && last.size() > 2 ? EdgeHeader.leftOver(last) : null;
    }
  }

  private static boolean areNumbers(PlainRow row, int from, int to) {
    return row.number(from) != Numbers.NONE && row.number(to) != Numbers.NONE;
  }

  /** Whether a header, a comment or attributes show that these are edges. */
  boolean isMarked() {
    return vouched
        || (header != null && EdgeHeader.named(header.row()) != null)
        || (!rows.isEmpty() && rows.get(0).attributed());
  }

  GraphReader reader() {
    return GraphReader.of(rows.isEmpty() ? List.of() : List.of(this::fill));
  }

  private void fill(GraphDraft graph) {
    graph.startsAt(rows.get(0).line());
    graph.hasTypedNames();
    EdgeHeader ends = header == null ? new EdgeHeader(rows.get(0), 0, 1, -1) : header;
    if (header == null) {
      checkWithoutHeader();
    } else {
      rows = header.align(rows);
      PlainRow last = rows.get(rows.size() - 1);
      if (last.get(0).matches("(?i)(grand )?(totals?|sum):?") && file.mentions(last.get(0)) == 1) {
        throw last.error("this may be a row of totals; delete it, or move it up if it is an edge");
      }
    }
    refuseUnnamedEnd(ends);
    long numbered = rows.stream().filter(row -> areNumbers(row, ends.from(), ends.to())).count();
    // KONECT numbers each side of a bipartite graph from 1.
    String side = "bip".equals(says(KONECT)) ? "'" : "";
    boolean directed = says(DIRECTED) != null;
    GraphDraft.Tie tie =
        says(PERHAPS_DIRECTED) == null ? GraphDraft.Tie.EDGE : GraphDraft.Tie.ENTRY;
    for (PlainRow row : rows) {
      String type = ends.type() >= 0 && ends.type() < row.size() ? row.get(ends.type()) : "";
      boolean arc = directed || type.equalsIgnoreCase("directed") || type.equalsIgnoreCase("true");
      String from = name(row, ends.from(), 2 * numbered >= rows.size());
      String to = name(row, ends.to(), 2 * numbered >= rows.size());
      graph.add(from, to + side, arc ? GraphDraft.Tie.ARC : tie, row.line());
    }
    checkComments(ends.row().line().number(), numbered < rows.size());
    refuseAbsentEdges(ends);
    String nodes = says(NODES);
    if (nodes != null) {
      graph.declareNumbered(Integer.parseInt(nodes), rows.get(0).line());
    }
  }

  /** A first column that the line above leaves without a name numbers the rows. */
  private void refuseUnnamedEnd(EdgeHeader ends) {
    Line names = above.isEmpty() ? null : above.get(above.size() - 1);
    if (names != null
        && Math.min(ends.from(), ends.to()) == 0
        && names.text().matches("(\"\")?[,;]\"?\\w.*")
        && !rows.get(0).line().text().matches("(\"\")?[,;].*")) {
      throw names.error(
          "the first column has no name, and an end of each edge seems to be missing; fill in the"
              + " columns source and target");
    }
  }

  private void checkWithoutHeader() {
    PlainRow first = rows.get(0);
    int width = rows.stream().mapToInt(PlainRow::size).sorted().toArray()[rows.size() / 2];
    if (!vouched && width == 3 && rows.stream().allMatch(row -> row.get(0).equals("e"))) {
      throw first.error("DIMACS edges need a line 'p edge VERTICES EDGES' before them");
    }
    for (PlainRow row : rows) {
      if (row.size() < 2 || row.size() != width) {
        throw row.error(
            quote(row.line().text())
                + " is no edge like the others; write two names on each line and # before a"
                + " comment, or add --graph-format neighbours for lists of neighbours");
      } else if (!vouched && (width > 3 || !row.couldBeEdge())) {
        throw row.error(
            "this line has more than two names; add --graph-format edges if the first two are an"
                + " edge, or --graph-format neighbours if it is a vertex and its neighbours");
      }
    }
    if (!vouched && !first.attributed()) {
      refuseDoubtfulFirstRow();
      if (width == 3 && mayBeIndexed()) {
        throw first.error(
            "the first column may number the rows; if so, put 'id source target' above it, and if"
                + " the third is weights, add --graph-format edges");
      }
    }
  }

  /** A first row that brings a name of its own may be a title, a header or the graph's size. */
  void refuseDoubtfulFirstRow() {
    PlainRow first = rows.get(0);
    List<String> ends = first.cells().stream().limit(2).toList();
    long own = ends.stream().filter(name -> file.mentions(name) == 1).count();
    if (rows.size() == 1 || own == 0) {
      return;
    } else if (file.repeatsNoCell()
        && first.cells().stream().allMatch(it -> it.matches("\\w+[- ]\\w+|\\(.*\\)"))) {
      throw first.error(
          "each cell may be an edge or a name; write one edge on each line, or add --graph-format"
              + " edges if they are names");
    }
    // Some programs give the number of edges before that of the vertices.
    long others = file.cells().size() - own;
    boolean size = first.number(0) == rows.size() - 1 && first.number(1) == others;
    boolean title =
        own == ends.size()
            && (EdgeHeader.named(first) != null || !ends.stream().allMatch(this::isLikeLaterName));
    // This is what pandas calls two columns that have no names.
    boolean unnamed = first.line().text().equals("0,1");
    if (size || title || unnamed) {
      throw first.error(
          quote(first.line().text())
              + " may be a header or a size, as it has a name that comes nowhere else; put # before"
              + " it, or if it is part of the graph, add --graph-format "
              + (first.size() == 1 ? "neighbours" : "edges"));
    }
  }

  private boolean isLikeLaterName(String name) {
    String shape = PlainFile.shape(name);
    return rows.stream().skip(1).anyMatch(row -> PlainFile.shape(row.get(0)).equals(shape));
  }

  private boolean mayBeIndexed() {
    long first = rows.get(0).number(0);
    return rows.size() > 2
        && (first == 0 || first == 1)
        && IntStream.range(0, rows.size()).allMatch(at -> rows.get(at).number(0) == first + at)
        && rows.stream().allMatch(row -> row.number(2) >= 0 && row.number(2) <= rows.size() + 1)
        && rows.stream().map(row -> row.get(2)).distinct().count() > 1;
  }

  /** Returns an end of an edge. A name in quotes is taken as it stands. */
  private String name(PlainRow row, int column, boolean amongNumbers) {
    String name = row.get(column);
    if (name.isEmpty()) {
      throw row.error("an end of this edge is empty; fill it in, or delete the line");
    } else if ((row.number(column) != Numbers.NONE && !name.contains(" ")) || row.quotes(name)) {
      return name;
    } else if (STRAY.matcher(name).find()) {
      throw row.error(
          quote(name) + " looks like part of a list; write one edge on each line, or quote a name");
    } else if (amongNumbers
        && (MISSING.matcher(name).matches()
            || file.mentions(name) == row.cells().stream().filter(name::equals).count())) {
      throw row.error(
          quote(name) + " is no whole number, unlike most; quote a name, or put # before a title");
    }
    return name;
  }

  /** A comment may be an edge from a name such as #tag, or may part two lists. */
  private void checkComments(long top, boolean worded) {
    List<Line> lines = file.lines;
    boolean tagged = worded && file.cells().stream().anyMatch(name -> name.matches("[#%].+"));
    for (int at = 0; at < lines.size(); at++) {
      Line line = lines.get(at);
      if (line.isBlank() || GraphLines.isData(line)) {
        continue;
      }
      String text = Cells.strip(line.text());
      if (text.length() == 1
          && !vouched
          && line.number() > top
          && at + 1 < lines.size()
          && GraphLines.isData(lines.get(at - 1))
          && GraphLines.isData(lines.get(at + 1))) {
        throw line.error(
            "this mark may part two graphs; give each a file, or delete the mark if they are one");
      } else if (worded
          && (tagged || line.number() > top || text.matches(".+[ ,;\t]#.+"))
          && text.matches("[#%][^\\s#%].*")
          && PlainRow.of(line).size() == rows.get(0).size()) {
        throw line.error(
            "this may be a comment or an edge; put a space after its mark, or quotes round the name");
      }
    }
  }

  /** A matrix may be written out with a line for each pair, and a last 1 or 0 for edge or none. */
  private void refuseAbsentEdges(EdgeHeader ends) {
    int last = rows.get(0).size() - 1;
    if (last > Math.max(ends.from(), ends.to())) {
      long names = rows.stream().map(row -> row.get(ends.from())).distinct().count();
      List<PlainRow> zeros = rows.stream().filter(row -> row.number(last) == 0).toList();
      if (zeros.size() >= names && rows.size() >= names * (names + 1) / 2) {
        throw zeros
            .get(0)
            .error("this 0 may stand for no edge; delete such lines, and then the last column");
      }
    }
  }
}
