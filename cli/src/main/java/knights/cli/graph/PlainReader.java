package knights.cli.graph;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import knights.cli.terminal.Spelling;
import knights.cli.text.InputException;
import org.jspecify.annotations.Nullable;

/** Tells the formats that have no marks apart, by the shape of the whole file. */
final class PlainReader {
  private static final String MARKS = "(" + Bracketed.ARC + "|" + Bracketed.EDGE + ")";
  private static final Pattern LINK = Pattern.compile(".+?" + MARKS);
  private static final Pattern LINK_MARK = Pattern.compile(MARKS + " ");

  private PlainReader() {}

  /** Returns the reader of the format that was named, or else of the one that fits. */
  static GraphReader of(PlainFile file, @Nullable GraphFormat named) {
    if (file.rows.isEmpty()) {
      return graph -> false;
    } else if (named == null) {
      return choose(file);
    }
    return switch (named) {
      case CONTEST -> new Contests(file.rows, true).reader();
      case MATRIX -> Matrices.reader(file.rows, true);
      case NEIGHBOURS -> NeighbourLists.reader(file.rows);
      default -> new EdgeList(file, true).reader();
    };
  }

  private static GraphReader choose(PlainFile file) {
    List<PlainRow> rows = file.rows;
    PlainRow first = rows.get(0);
    EdgeList edges = new EdgeList(file, false);
    if (first.line().text().matches("\\d++ [a-z]++(?:,[a-z]++){2,}+\\h*+")) {
      throw first.error("plantri's letters are not read; run plantri with -g in place of -a");
    } else if ((NeighbourLists.hasColon(first) && !first.attributed())
        || NeighbourLists.hasArrow(first)) {
      return NeighbourLists.reader(rows);
    } else if (isWrittenAsPairs(file)) {
      int start = file.lines.indexOf(first.line());
      return BracketReader.of(file.lines.subList(start, file.lines.size()), null);
    } else if (edges.isMarked()) {
      return edges.reader();
    }
    List<PlainRow> numbers = rows.stream().dropWhile(PlainRow::isProse).toList();
    GraphReader matrices = attempt(() -> Matrices.reader(rows, false), Matrices.begins(rows));
    if (matrices != null) {
      if (rows.size() == 3 && first.size() == 3 && !Matrices.isBinary(rows)) {
        throw ambiguous(first, GraphFormat.EDGES, GraphFormat.MATRIX);
      }
      return matrices;
    }
    Contests contests = new Contests(rows, false);
    GraphReader inputs = attempt(contests::reader, false);
    if (inputs != null) {
      if (contests.mayBeEdges()) {
        throw ambiguous(numbers.get(0), GraphFormat.CONTEST, GraphFormat.EDGES);
      }
      return inputs;
    } else if (NeighbourLists.fits(rows)) {
      if (file.hasWidth(3) && rows.stream().allMatch(PlainRow::isNumeric)) {
        throw ambiguous(first, GraphFormat.NEIGHBOURS, GraphFormat.EDGES);
      }
      edges.refuseDoubtfulFirstRow();
      return NeighbourLists.reader(rows);
    }
    // A file that only begins like a contest's input gets that reader's refusal.
    return Contests.begins(numbers) ? contests.reader() : edges.reader();
  }

  /**
   * Whether edges are written {@code a -> b}, {@code (1, 2)} or {@code 1-2}. Such cells are names
   * instead where lines have two of them each, or where they come again.
   */
  private static boolean isWrittenAsPairs(PlainFile file) {
    PlainRow first = file.rows.get(0);
    List<String> cells = first.cells();
    if (cells.stream().allMatch(cell -> LINK.matcher(cell).lookingAt() && !first.quotes(cell))
        ? !file.hasWidth(2) || file.repeatsNoCell()
        : cells.stream().limit(3).anyMatch(cell -> LINK_MARK.matcher(cell + " ").matches())) {
      return true;
    }
    return cells.stream()
            .allMatch(it -> it.startsWith("(") || PlainRow.DASHED.matcher(it).matches())
        && !file.hasWidth(2)
        && (file.rows.size() == 1 || file.repeatsNoCell() || file.hasWidth(1));
  }

  /** Returns null if a reading fails, unless it is sure to be the right one. */
  private static @Nullable GraphReader attempt(Supplier<GraphReader> reading, boolean sure) {
    try {
      return reading.get();
    } catch (InputException misfit) {
      if (sure) {
        throw misfit;
      }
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
      case CONTEST -> "a contest's input, with its size on this line,";
      case MATRIX -> "an adjacency matrix";
      case NEIGHBOURS -> "lists of neighbours";
      default -> "a list of edges";
    };
  }
}
