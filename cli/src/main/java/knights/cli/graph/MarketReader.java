package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.Cells;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/** Matrix Market: a banner, the matrix's size, and its entries as coordinates or as an array. */
final class MarketReader implements GraphReader {
  private static final Pattern BANNER =
      Pattern.compile(
          "(?i)\\s*%+MatrixMarket\\s+matrix\\s+(coordinate|array)\\s+(real|double|integer|pattern)"
              + "\\s+(general|symmetric)[\\s,;]*");

  private final Line banner;
  private final GraphLines lines;

  MarketReader(List<Line> all) {
    banner = all.get(0);
    lines = new GraphLines(all);
  }

  @Override
  public boolean read(GraphDraft graph) {
    Line header = lines.next();
    if (header == null) {
      return false;
    }
    Matcher kind = BANNER.matcher(banner.text());
    if (!kind.matches()) {
      throw banner.error(
          "expected a real, integer or pattern matrix that is general or symmetric, as in"
              + " '%%MatrixMarket matrix coordinate pattern symmetric'");
    }
    boolean array = kind.group(1).equalsIgnoreCase("array");
    boolean symmetric = kind.group(3).equalsIgnoreCase("symmetric");
    List<String> sizes = header.cells();
    if (sizes.size() != (array ? 2 : 3) || !sizes.get(0).equals(sizes.get(1))) {
      throw header.error(
          "expected the size of a square matrix, such as " + (array ? "6 6" : "6 6 11"));
    }
    graph.startsAt(header);
    int size = header.wholeNumber(sizes.get(0), "the size", 1, Integer.MAX_VALUE);
    long cells = symmetric ? size * (size + 1L) / 2 : (long) size * size;
    long promised =
        array ? cells : header.wholeNumber(sizes.get(2), "the entries", 0, Integer.MAX_VALUE);
    List<Line> entries = lines.take(line -> true);
    if (entries.size() != promised) {
      throw header.error(
          "the header promises %s entries, and %s follow; if none is lost, correct it"
              .formatted(promised, entries.size()));
    }
    GraphDraft.Tie tie = symmetric ? GraphDraft.Tie.MUTUAL : GraphDraft.Tie.ENTRY;
    if (array) {
      readArray(graph, entries.iterator(), size, tie);
    } else {
      int width = kind.group(2).equalsIgnoreCase("pattern") ? 2 : 3;
      entries.forEach(line -> readEntry(graph, line, width, size, tie));
    }
    graph.declare(1, size);
    return true;
  }

  private static void readArray(
      GraphDraft graph, Iterator<Line> entries, int size, GraphDraft.Tie tie) {
    for (int col = 1; col <= size; col++) {
      for (int row = tie == GraphDraft.Tie.MUTUAL ? col : 1; row <= size; row++) {
        Line line = entries.next();
        if (Matrices.entry(Cells.strip(line.text()), line) != 0) {
          graph.add("" + row, "" + col, tie, line);
        }
      }
    }
  }

  private static void readEntry(
      GraphDraft graph, Line line, int width, int size, GraphDraft.Tie tie) {
    List<String> cells = line.cells();
    if (cells.size() != width || !Numbers.looksNumeric(cells.get(width - 1))) {
      throw line.error(
          "expected " + width + " numbers, as the banner says, not " + quote(line.text()));
    }
    String row = GraphDraft.numbered(cells.get(0), size, line);
    String col = GraphDraft.numbered(cells.get(1), size, line);
    if (width == 3 && Matrices.value(cells.get(2)) == 0 && !row.equals(col)) {
      throw line.error(
          "a stored 0 may be an edge or none; write 1 for an edge, or else delete the line and"
              + " lower the header's count");
    }
    graph.add(row, col, tie, line);
  }
}
