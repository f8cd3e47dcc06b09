package knights.cli.graph;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/** Matrix Market: a banner, the matrix's size, and the coordinates of its entries. */
record MarketReader(Line banner, GraphLines lines) implements GraphReader {
  private static final Pattern BANNER =
      Pattern.compile(
          "(?i)\\s*%+MatrixMarket\\s+matrix\\s+coordinate\\s+(real|double|integer|pattern)"
              + "\\s+(general|symmetric)[\\s,;]*");

  @Override
  public boolean read(GraphDraft graph) {
    Line header = lines.next();
    if (header == null) {
      return false;
    }
    Matcher kind = BANNER.matcher(banner.text());
    List<String> sizes = header.cells();
    if (!kind.matches()) {
      throw banner.error(
          "this kind of matrix is not read; save a sparse one, whose banner is like"
              + " '%%MatrixMarket matrix coordinate pattern symmetric'");
    } else if (sizes.size() != 3 || !sizes.get(0).equals(sizes.get(1))) {
      throw header.error("expected the size of a square matrix, such as 6 6 11");
    }
    NumberedGraph numbered = NumberedGraph.under(header, sizes.get(0), graph);
    int width = kind.group(1).equalsIgnoreCase("pattern") ? 2 : 3;
    boolean symmetric = kind.group(2).equalsIgnoreCase("symmetric");
    if (!symmetric) {
      graph.hasWholeMatrix();
    }
    for (Line line : lines.take(it -> true)) {
      List<String> cells = line.cells();
      if (cells.size() != width || !Numbers.looksNumeric(cells.get(width - 1))) {
        throw line.error("the banner promises " + width + " numbers on a line; correct this one");
      }
      numbered.join(
          cells.subList(0, 2), symmetric ? GraphDraft.Tie.MUTUAL : GraphDraft.Tie.ENTRY, line);
      if (width == 3 && Matrices.value(cells.get(2)) == 0 && !cells.get(0).equals(cells.get(1))) {
        throw line.error(
            "a stored 0 may be an edge or none; write 1 for an edge, or else delete the line and"
                + " lower the header's count");
      }
    }
    numbered.requireEdges(sizes.get(2), graph.pairs());
    graph.declare(1, numbered.size());
    return true;
  }
}
