package knights.cli.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import knights.cli.terminal.Spelling;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import org.jspecify.annotations.Nullable;

/** Tells the formats that have no marks apart, by the shape of the whole file. */
final class PlainReader {
  private static final String MARKS = "(" + Bracketed.ARC + "|" + Bracketed.EDGE + ")";
  private static final Pattern LINK = Pattern.compile(".+?" + MARKS);
  private static final Pattern LINK_MARK = Pattern.compile(MARKS + " ");

  private final List<Line> lines;
  private final List<PlainRow> rows = new ArrayList<>();
  private final Map<String, Integer> mentions = new HashMap<>();

  PlainReader(List<Line> lines) {
    this.lines = lines;
    for (Line line : lines) {
      // Excel's hint of its delimiter is no row.
      if (GraphLines.isData(line) && !line.text().startsWith("sep=")) {
        rows.add(PlainRow.of(line));
      }
    }
    // Markdown rules a line under its header.
    rows.removeIf(row -> row.size() == 0 || row.line().text().matches("[-|: ]*---[-|: ]*"));
    if (rows.stream().allMatch(row -> row.filled().size() == 2)) {
      rows.replaceAll(PlainRow::filled);
    }
    rows.forEach(row -> row.cells().forEach(cell -> mentions.merge(cell, 1, Integer::sum)));
    int titles = 0;
    while (titles + 1 < rows.size() && isTitle(rows.get(titles), rows.get(titles + 1))) {
      titles++;
    }
    rows.subList(0, titles).clear();
  }

  /** Words that are no edge, no header and no list of neighbours, since they come nowhere else. */
  private boolean isTitle(PlainRow row, PlainRow next) {
    PlainRow last = rows.get(rows.size() - 1);
    boolean words = row.line().text().matches(".*\\pL{3}.*") && row.isProse();
    if (!words || row.attributed() || EdgeColumns.named(row) != null) {
      return false;
    } else if (NeighbourLists.hasColon(last)) {
      return !NeighbourLists.hasColon(row) || Character.isDigit(last.get(0).charAt(0));
    }
    PlainRow phrase = PlainRow.loosely(row.line(), row.line().text());
    return !(row.size() > 1 && (row.size() == last.size() || row.size() == next.size()))
        && !(row.size() + 1 == last.size() && row.size() > 1)
        && !(phrase.couldBeEdge() && row.size() > 1)
        && (row.size() > 1 || phrase.size() > 1 || last.isNumeric())
        && row.cells().stream().allMatch(cell -> Numbers.looksNumeric(cell) || comesOnce(cell));
  }

  private boolean comesOnce(String cell) {
    return mentions.getOrDefault(cell, 0) == 1;
  }

  /** Returns the reader of a format that was named. */
  GraphReader as(GraphFormat format) {
    if (rows.isEmpty()) {
      return GraphReader.of(List.of());
    }
    return GraphReader.of(
        switch (format) {
          case CONTEST -> new Contests(rows, true).graphs();
          case MATRIX -> Matrices.graphs(rows, true);
          case NEIGHBOURS -> NeighbourLists.graphs(rows);
          default -> new EdgeList(lines, rows, true).graphs();
        });
  }

  /** Returns the reader of the one format that fits. */
  GraphReader choose() {
    if (rows.isEmpty()) {
      return GraphReader.of(List.of());
    }
    PlainRow first = rows.get(0);
    EdgeList edges = new EdgeList(lines, rows, false);
    if (NeighbourLists.hasColon(first) && !first.attributed()) {
      return as(GraphFormat.NEIGHBOURS);
    } else if (isWrittenAsPairs(first)) {
      return BracketReader.of(lines.subList(lines.indexOf(first.line()), lines.size()), null);
    } else if (edges.isMarked()) {
      return GraphReader.of(edges.graphs());
    }
    List<PlainRow> numbers = rows.stream().dropWhile(PlainRow::isProse).toList();
    List<Consumer<GraphDraft>> matrices = attempt(() -> Matrices.graphs(rows, false));
    if (matrices != null) {
      if (rows.size() == 3 && first.size() == 3 && !Matrices.isBinary(rows)) {
        throw ambiguous(first, GraphFormat.EDGES, GraphFormat.MATRIX);
      }
      return GraphReader.of(matrices);
    }
    Contests contests = new Contests(rows, false);
    List<Consumer<GraphDraft>> inputs = attempt(contests::graphs);
    if (inputs != null) {
      if (contests.mayBeEdges()) {
        throw ambiguous(numbers.get(0), GraphFormat.CONTEST, GraphFormat.EDGES);
      }
      return GraphReader.of(inputs);
    } else if (NeighbourLists.fits(rows)) {
      if (rows.stream().allMatch(row -> row.size() == 3 && row.isNumeric())) {
        throw ambiguous(first, GraphFormat.NEIGHBOURS, GraphFormat.EDGES);
      }
      edges.refuseLooseFirstRow();
      return as(GraphFormat.NEIGHBOURS);
    } else if (Matrices.beginsLikeOne(numbers)) {
      return GraphReader.of(Matrices.graphs(rows, false));
    } else if (Contests.beginsLikeOne(numbers)) {
      return GraphReader.of(contests.graphs());
    }
    return GraphReader.of(edges.graphs());
  }

  /**
   * Whether edges are written {@code a -> b}, {@code (1, 2)} or {@code 1-2}. Such cells are names
   * instead where lines have two of them each, or where they come again.
   */
  private boolean isWrittenAsPairs(PlainRow first) {
    List<String> cells = first.cells();
    if (cells.stream().allMatch(cell -> LINK.matcher(cell).lookingAt() && !first.quotes(cell))
        ? first.size() != 2 || !rows.stream().allMatch(row -> row.size() == 2) || allComeOnce()
        : cells.stream().limit(3).anyMatch(cell -> LINK_MARK.matcher(cell + " ").matches())) {
      return true;
    }
    return cells.stream()
            .allMatch(it -> it.startsWith("(") || PlainRow.DASHED.matcher(it).matches())
        && !rows.stream().allMatch(row -> row.size() == 2)
        && (rows.size() == 1 || allComeOnce() || rows.stream().allMatch(row -> row.size() == 1));
  }

  private boolean allComeOnce() {
    return mentions.values().stream().allMatch(times -> times == 1);
  }

  private static <T> @Nullable T attempt(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InputException misfit) {
      return null;
    }
  }

  static InputException ambiguous(PlainRow row, GraphFormat one, GraphFormat other) {
    return row.error(
        "the file may be %s or %s; add --graph-format %s or --graph-format %s"
            .formatted(meaning(one), meaning(other), Spelling.spell(one), Spelling.spell(other)));
  }

  private static String meaning(GraphFormat format) {
    return switch (format) {
      case CONTEST -> "the numbers of vertices and edges above the edges";
      case MATRIX -> "an adjacency matrix";
      case NEIGHBOURS -> "lists of neighbours";
      default -> "only edges";
    };
  }
}
