package knights.cli.graph;

import java.util.List;
import java.util.regex.Pattern;
import knights.cli.text.Cells;
import knights.cli.text.Line;
import org.jspecify.annotations.Nullable;

/** The formats of graph files, and the marks by which each is recognised. */
enum GraphFormat {
  // These four have no mark. PlainReader tells them apart by the shape of the whole file.
  EDGES,
  CONTEST,
  MATRIX,
  NEIGHBOURS,
  // A line of these three is recognised by Graph6Reader, before the rest of the file is read.
  GRAPH6,
  SPARSE6,
  DIGRAPH6,
  MATRIX_MARKET("(?i)%+MatrixMarket\\b"),
  DIMACS("(?i)p[\\h,;]+[a-z]\\S*?[\\h,;]+\\d+[\\h,;]+\\d"),
  HCP("(?i)(NAME|TYPE|COMMENT|DIMENSION)\\h*:.*\n([A-Z_]+\\h*:|EDGE_DATA)"),
  PAJEK("(?i)\\*(network|vertices)\\b"),
  GRAPHML("(?i)<(\\?xml|!|\\w*:?graphml)"),
  GML("(graph\\s*|GRAPH\\s+)\\[\\s*(\\pL|\\z)"),
  DOT("(?i)/\\*|(strict\\s+)?(di)?graph\\b\\s*(\"[^\"]*\"|[^\\s=\\[({]+)?\\s*(//.*\\s*)?\\{"),
  BRACKETS(
      "[\\[{]|<\\||\\(\\*|[\\w.]+[\\[(]\\s*(\\d+,\\s*)?[\\[({]|\\w*Edge\\[|[\\w \\[\\]]+=\\h*([\\[({]|[\\w.]+[\\[(]|\\d+\\h*[,;\n])");

  /** The most lines of titles above a format's mark. */
  private static final int MAX_TITLES = 5;

  private final @Nullable String mark;

  GraphFormat() {
    mark = null;
  }

  GraphFormat(String mark) {
    this.mark = mark;
  }

  boolean isGraph6() {
    return this == GRAPH6 || this == SPARSE6 || this == DIGRAPH6;
  }

  /** Returns the reader of a whole file: that of the named format, or else of the one it shows. */
  static GraphReader reader(List<Line> lines, @Nullable GraphFormat named) {
    int titles = 0;
    for (int at = 0; at < lines.size(); at++) {
      Line line = lines.get(at);
      boolean data = GraphLines.isData(line);
      for (GraphFormat format : values()) {
        // Brackets may hold edges, a matrix or neighbours.
        boolean inside = format == BRACKETS && named != null && named.mark == null;
        if ((named == null || named == format || inside)
            && (data || format == MATRIX_MARKET)
            && (titles <= MAX_TITLES || (format == DIMACS && !DimacsReader.isComment(line)))
            && format.beginsAt(lines, at)) {
          List<Line> rest = lines.subList(at, lines.size());
          return inside ? BracketReader.of(rest, named) : format.open(rest);
        }
      }
      if (data) {
        boolean title =
            titles < MAX_TITLES && line.isTitle() && !line.text().matches(".*([\\[{]|--|->).*");
        if (!title && !DimacsReader.isComment(line)) {
          break;
        }
        titles = title ? titles + 1 : MAX_TITLES + 1;
      }
    }
    return named == null ? PlainReader.of(new PlainFile(lines), null) : named.open(lines);
  }

  /** A mark may run on into the next line that is not blank. */
  private boolean beginsAt(List<Line> lines, int at) {
    if (mark == null || lines.get(at).isBlank()) {
      return false;
    }
    String next =
        lines.subList(at + 1, lines.size()).stream()
            .filter(line -> !line.isBlank())
            .findFirst()
            .map(Line::text)
            .orElse("");
    String text = Cells.strip(lines.get(at).text()) + "\n" + Cells.strip(next);
    // R prints [,1] [,2] above a matrix, and [1,] before its first row.
    return Pattern.compile(mark).matcher(text).lookingAt() && !text.matches("(?s)\\[(,1|1,)].*");
  }

  private GraphReader open(List<Line> lines) {
    return switch (this) {
      case EDGES, CONTEST, MATRIX, NEIGHBOURS -> PlainReader.of(new PlainFile(lines), this);
      case MATRIX_MARKET -> new MarketReader(lines.get(0), new GraphLines(lines));
      case DIMACS -> new DimacsReader(new GraphLines(lines));
      case HCP -> new HcpReader(new GraphLines(lines));
      case PAJEK -> new PajekReader(new GraphLines(lines));
      case GRAPHML -> new GraphMlReader(lines);
      case GML -> new GmlReader(lines);
      case DOT -> new DotReader(lines);
      case BRACKETS -> BracketReader.of(lines, null);
      case GRAPH6, SPARSE6, DIGRAPH6 -> throw new IllegalStateException("these are streamed");
    };
  }
}
