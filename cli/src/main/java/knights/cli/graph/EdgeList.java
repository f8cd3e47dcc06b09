package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import knights.cli.terminal.Spelling;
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
          "^[{\\[\"]|^\\([^)]*$|^[^(]*\\)$|[,;:]$|^[\\d.]+([ ,;][\\d.]+){2,}$|^\\d+ \\d+$");
  private static final Pattern KONECT = Pattern.compile("%\\s*(sym|asym|bip)\\b.*");
  private static final Pattern NODES = Pattern.compile("(?i)#\\s*Nodes:\\s*(\\d{1,9})\\s+Edges:.*");

  private final List<Line> lines;

  /** Whether the user, or the file's own first comment, said that these are edges. */
  private final boolean vouched;

  private List<PlainRow> rows;
  private final List<Line> above;
  private @Nullable PlainRow header;
  private @Nullable EdgeColumns columns;
  private final Map<String, Integer> mentions = new HashMap<>();

  EdgeList(List<Line> lines, List<PlainRow> all, boolean named) {
    this.lines = lines;
    rows = all;
    all.forEach(row -> row.cells().forEach(cell -> mentions.merge(cell, 1, Integer::sum)));
    findHeader();
    long top = rows.isEmpty() ? Long.MAX_VALUE : rows.get(0).line().number();
    above = lines.stream().takeWhile(line -> line.number() < top).toList();
    vouched = named || says(KONECT) != null || says(NODES) != null;
    Line last = above.isEmpty() ? null : above.get(above.size() - 1);
    if (header == null && last != null && !rows.isEmpty()) {
      PlainRow comment = PlainRow.of(last.withText(last.text().replaceFirst("^[#%/ ]+", "")));
      columns = comment.size() == rows.get(0).size() ? EdgeColumns.named(comment) : null;
      header = columns == null ? null : comment;
    }
  }

  private @Nullable Matcher says(Pattern comment) {
    return above.stream()
        .map(line -> comment.matcher(line.text()))
        .filter(Matcher::matches)
        .findFirst()
        .orElse(null);
  }

  /** A header names the ends in the usual words, or is words above numbers. Titles lie above it. */
  private void findHeader() {
    // pandas numbers the columns that have no names.
    if (rows.get(0).cells().equals(List.of("", "0", "1"))
        && rows.stream().allMatch(row -> row.size() == 3)) {
      header = rows.get(0);
      columns = new EdgeColumns(1, 2, -1);
      rows = rows.subList(1, rows.size());
      return;
    }
    int words =
        (int)
            rows.stream()
                .takeWhile(row -> row.cells().stream().noneMatch(Numbers::looksNumeric))
                .count();
    for (int at = 0; at < words && header == null; at++) {
      PlainRow row = rows.get(at);
      EdgeColumns found = EdgeColumns.named(row);
      if (found != null && areNoVertices(row, found)) {
        header = row;
        columns = found;
        // Files that were joined name their columns again.
        rows = rows.stream().skip(at).filter(it -> !it.cells().equals(row.cells())).toList();
      } else if (!isLoose(row) || at > 2) {
        break;
      }
    }
    if (header == null
        && words > 0
        && words < rows.size()
        && rows.stream().limit(words).allMatch(row -> isLoose(row) && !row.attributed())
        && rows.stream()
            .skip(words)
            .allMatch(row -> row.number(0) != Numbers.NONE && row.number(1) != Numbers.NONE)) {
      PlainRow last = rows.get(words - 1);
      rows = rows.subList(words, rows.size());
      if (last.size() == rows.get(0).size() && last.size() > 2) {
        columns = EdgeColumns.leftOver(last);
        header = columns == null ? null : last;
      }
    }
  }

  /** Whether the names in a header could not be those of an edge among the other rows. */
  private boolean areNoVertices(PlainRow header, EdgeColumns found) {
    String from = header.get(found.from());
    long times = rows.stream().filter(row -> row.cells().equals(header.cells())).count();
    return mentions.getOrDefault(from, 0) == times
        && mentions.getOrDefault(header.get(found.to()), 0) == times
        && (header.size() > 2
            || mentions.keySet().stream()
                .filter(name -> !header.cells().contains(name))
                .noneMatch(name -> shape(name).equals(shape(from))));
  }

  /**
   * Returns what names of one series share: {@code a} and {@code b}, or {@code v1} and {@code v2}.
   */
  private static String shape(String name) {
    return name.length() == 1 && !Numbers.isDigits(name) ? "" : name.replaceAll("\\d+", "0");
  }

  private boolean isLoose(PlainRow row) {
    return row.cells().stream().limit(2).allMatch(cell -> mentions.getOrDefault(cell, 0) == 1);
  }

  /** Whether a header, a comment or attributes show that these are edges. */
  boolean isMarked() {
    return vouched
        || (header != null && EdgeColumns.named(header) != null)
        || (!rows.isEmpty() && rows.get(0).attributed());
  }

  List<Consumer<GraphDraft>> graphs() {
    return rows.isEmpty() ? List.of() : List.of(this::fill);
  }

  private void fill(GraphDraft graph) {
    graph.startsAt(rows.get(0).line());
    graph.hasTypedNames();
    EdgeColumns ends = columns == null ? new EdgeColumns(0, 1, -1) : columns;
    if (header == null) {
      checkWithoutHeader();
    } else {
      checkUnder(header, ends);
    }
    checkNames(ends);
    refuseAbsentEdges(ends);
    Matcher konect = says(KONECT);
    // KONECT numbers each side of a bipartite graph from 1.
    String side = konect != null && konect.group(1).equals("bip") ? "'" : "";
    GraphDraft.Tie declared = declaredTie();
    for (PlainRow row : rows) {
      String type = ends.type() >= 0 && ends.type() < row.size() ? row.get(ends.type()) : "";
      boolean arc = type.equalsIgnoreCase("directed") || type.equalsIgnoreCase("true");
      GraphDraft.Tie tie = arc ? GraphDraft.Tie.ARC : declared;
      graph.add(row.get(ends.from()), row.get(ends.to()) + side, tie, row.line());
    }
    Matcher nodes = says(NODES);
    if (nodes != null) {
      graph.declareNumbered(Integer.parseInt(nodes.group(1)), rows.get(0).line());
    }
  }

  /** SNAP and KONECT declare a direction in a comment. One that only mentions it leaves a doubt. */
  private GraphDraft.Tie declaredTie() {
    if (says(Pattern.compile("(?i)[#%/\\s]*(directed(?!\\W*(false|no|0)\\b)|asym)\\b.*")) != null) {
      return GraphDraft.Tie.ARC;
    }
    boolean doubt =
        says(Pattern.compile("(?i)(?!.*\\btype\\b).*\\b(directed|digraph|one-way)\\b.*")) != null;
    return doubt ? GraphDraft.Tie.ENTRY : GraphDraft.Tie.EDGE;
  }

  private void checkUnder(PlainRow names, EdgeColumns ends) {
    // R and pandas may write the rows' numbers under no name.
    PlainRow first = rows.get(0);
    if ((first.quotes(first.get(0)) || Cells.isBlank(names.line().text().charAt(0)))
        && rows.stream()
            .allMatch(row -> row.size() == names.size() + 1 && row.number(0) != Numbers.NONE)
        && rows.stream().map(row -> row.get(0)).distinct().count() == rows.size()) {
      rows = rows.stream().map(row -> row.from(1)).toList();
    }
    PlainRow last = rows.get(rows.size() - 1);
    if (last.get(0).matches("(?i)(grand )?(totals?|sum):?")
        && mentions.getOrDefault(last.get(0), 0) == 1) {
      throw last.error("this may be a row of totals; delete it, or move it up if it is an edge");
    }
    // Only a delimiter keeps the place of an empty cell.
    boolean delimited = names.line().text().matches(".*[,;\t].*");
    int least = delimited ? Math.max(ends.from(), ends.to()) + 1 : names.size();
    for (PlainRow row : rows) {
      if (row.size() < least || row.size() > names.size()) {
        throw row.error(
            ("this line has " + Spelling.some(row.size(), "cell") + ", and the header has ")
                + (names.size() + "; name each column, and quote a name with a space or a comma"));
      }
    }
  }

  private void checkWithoutHeader() {
    PlainRow first = rows.get(0);
    int width = rows.stream().mapToInt(PlainRow::size).sorted().toArray()[rows.size() / 2];
    for (PlainRow row : rows) {
      if (row.size() == 3
          && first.get(0).equals("e")
          && rows.stream().allMatch(it -> it.get(0).equals("e"))
          && !vouched) {
        throw row.error("DIMACS edges need a line 'p edge VERTICES EDGES' before them");
      } else if (row.size() < 2 || row.size() != width) {
        throw row.error(
            quote(row.line().text())
                + " is no edge like the others; write two names on each line, with quotes round a"
                + " name that has a space and # before a comment, or add --graph-format neighbours"
                + " if each line is a vertex and its neighbours");
      } else if (!vouched && (width > 3 || !row.couldBeEdge())) {
        throw row.error(
            "nothing says what the cells of this line are; add --graph-format edges if the first"
                + " two are an edge, or --graph-format neighbours if they are a vertex and its"
                + " neighbours, or name the ends 'source' and 'target' in a header");
      }
    }
    if (!vouched && !first.attributed()) {
      refuseLooseFirstRow();
      if (width == 3 && mayBeIndexed()) {
        throw first.error(
            "the first column may number the rows; if so, put 'id source target' above it, and if"
                + " the third is weights, add --graph-format edges");
      }
    }
  }

  /** A first line whose names come nowhere else may be a title, unless they are like the others. */
  void refuseLooseFirstRow() {
    PlainRow first = rows.get(0);
    boolean pairs = first.cells().stream().allMatch(it -> it.matches("\\w+[- ]\\w+|\\(.*\\)"));
    if (pairs && mentions.values().stream().allMatch(times -> times == 1) && rows.size() > 1) {
      throw first.error(
          "each cell may be an edge or a name; write one edge on each line, or add --graph-format"
              + " edges if they are names");
    }
    Set<String> shapes = new HashSet<>();
    rows.stream().skip(1).forEach(row -> shapes.add(shape(row.get(0))));
    boolean alike =
        first.cells().stream()
            .limit(2)
            .allMatch(it -> Numbers.looksNumeric(it) || shapes.contains(shape(it)));
    if (rows.size() > 1 && isLoose(first) && (!alike || EdgeColumns.named(first) != null)) {
      throw first.error(
          quote(first.line().text())
              + " may be a title, as its names come nowhere else; if so, put # before it, and if"
              + " not, add --graph-format "
              + (first.size() == 1 ? "neighbours" : "edges"));
    }
  }

  /** A matrix may be written out with a line for each pair, and a last 1 or 0 for edge or none. */
  private void refuseAbsentEdges(EdgeColumns ends) {
    int last = rows.get(0).size() - 1;
    long names = rows.stream().map(row -> row.get(ends.from())).distinct().count();
    if (last > Math.max(ends.from(), ends.to()) && rows.size() >= names * (names + 1) / 2) {
      for (PlainRow row : rows) {
        if (row.number(last) == 0
            && rows.stream().filter(it -> it.number(last) == 0).count() >= names) {
          throw row.error(
              "this 0 may stand for no edge; delete the lines that are none, and the last column");
        } else if (row.number(last) == 0) {
          return;
        }
      }
    }
  }

  private boolean mayBeIndexed() {
    long first = rows.get(0).number(0);
    return rows.size() > 2
        && (first == 0 || first == 1)
        && IntStream.range(0, rows.size()).allMatch(at -> rows.get(at).number(0) == first + at)
        && rows.stream().allMatch(row -> row.number(2) >= 0 && row.number(2) <= rows.size() + 1)
        && rows.stream().map(row -> row.get(2)).distinct().count() > 1;
  }

  private void checkNames(EdgeColumns ends) {
    long numbers =
        rows.stream()
            .filter(
                row ->
                    row.number(ends.from()) != Numbers.NONE
                        && row.number(ends.to()) != Numbers.NONE)
            .count();
    for (PlainRow row : rows) {
      for (String name : List.of(row.get(ends.from()), row.get(ends.to()))) {
        if (Numbers.whole(name) != Numbers.NONE && !name.contains(" ")) {
          continue;
        }
        boolean lone =
            mentions.getOrDefault(name, 0) == row.cells().stream().filter(name::equals).count()
                || MISSING.matcher(name).matches();
        if (name.isEmpty()) {
          throw row.error("an end of this edge is empty; fill it in, or delete the line");
        } else if (!row.quotes(name) && STRAY.matcher(name).find()) {
          throw row.error(
              quote(name)
                  + " looks like part of a list; write one edge on each line, or quote it if it is a name");
        } else if (!row.quotes(name) && lone && 2 * numbers >= rows.size()) {
          throw row.error(
              quote(name)
                  + " is no whole number, unlike most; quote it if it is a name, or put # before a title");
        }
      }
    }
    checkComments(numbers < rows.size());
  }

  /** A comment may be an edge from a name such as #tag, or may part two lists. */
  private void checkComments(boolean worded) {
    long top = (header == null ? rows.get(0) : header).line().number();
    boolean tagged = mentions.keySet().stream().anyMatch(name -> name.matches("[#%].+"));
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
            "this mark may part two lists; keep one graph's edges in the file, and delete the mark");
      } else if (worded
          && (tagged || line.number() > top || text.matches(".+[ ,;\t]#.+"))
          && text.matches("[#%][^\\s#%].*")
          && PlainRow.of(line).size() == rows.get(0).size()) {
        throw line.error(
            "this may be a comment or an edge; put a space after the "
                + text.charAt(0)
                + ", or quotes round the name");
      }
    }
  }
}
