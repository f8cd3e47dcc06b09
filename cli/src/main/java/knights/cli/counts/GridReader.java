package knights.cli.counts;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import knights.cli.question.Words;
import knights.cli.text.Cells;
import knights.cli.text.Delimiter;
import knights.cli.text.Header;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import org.jspecify.annotations.Nullable;

/**
 * Reads a grid with a count in each cell. Its heading holds rising lengths, or a board's files; its
 * rows then start with the other side, or with a rank. A sequence may lie across the page too: a
 * line for n, and one for its counts.
 */
final class GridReader {
  private static final List<String> BY_SIZE = List.of("rows", "cols", "count");
  private static final List<String> BY_START = List.of("board", "holes", "from", "count");

  /** A corner that names both sides, as {@code m\n} does. */
  private static final Pattern SPLIT_CORNER =
      Pattern.compile("\\pL++[\\h_]*+[\\\\/][\\h_]*+\\pL++");

  private final Header heading;
  private final boolean board;
  private final List<Row> lines = new ArrayList<>();

  private GridReader(Header heading) {
    this.heading = heading;
    board = heading.names().get(1).equals("a");
  }

  /**
   * The grid that a line is the heading of, if it is one.
   *
   * @param next the line below it
   * @param first false where it could be a row, so that only files or a split corner make a heading
   */
  static @Nullable GridReader under(Line line, @Nullable Line next, boolean first) {
    if (line.isComment() || !line.text().matches(".*[\\d\\h|&,;=${][a\\d].*")) {
      return null;
    }
    for (Delimiter delimiter : Delimiter.values()) {
      Line tidy = tidied(line, delimiter);
      // Between spaces, an empty corner leaves no trace.
      boolean indented = delimiter.isBlank() && tidy.text().startsWith("  ");
      for (Line tried :
          indented ? List.of(tidy, tidy.withText("_" + tidy.text().substring(1))) : List.of(tidy)) {
        Header heading = Header.of(tried, delimiter);
        if (heading != null && isHeading(heading, first ? next : null)) {
          return new GridReader(heading);
        }
      }
    }
    return null;
  }

  /** A line under the heading, ready to be split. */
  Line tidied(Line line) {
    return tidied(line, heading.delimiter());
  }

  /** Between spaces, blanks out what the OEIS puts round its numbers, and moves nothing. */
  private static Line tidied(Line line, Delimiter delimiter) {
    String text = line.text().replaceAll("[,\\h]*+(\\.\\.\\.|\u2026)\\h*+$", "");
    return line.withText(
        delimiter.isBlank()
            ? text.replaceAll("[|:]|,(?= )", " ").replaceAll("(?<=\\pL) ([\\\\/]) ", "_$1_")
            : text);
  }

  private static boolean isHeading(Header heading, @Nullable Line next) {
    List<String> titles = Cells.withoutPadding(heading.titles());
    boolean files = true;
    boolean rising = true;
    for (int at = 1; at < titles.size(); at++) {
      files &= titles.get(at).equals(Words.fileName(at - 1));
      rising &= side(titles.get(at)) > (at == 1 ? Numbers.NONE : side(titles.get(at - 1)));
    }
    if (titles.size() < 2 || side(titles.get(0)) != Numbers.NONE) {
      return false;
    }
    String corner = titles.get(0);
    if (files) {
      return corner.isEmpty() || corner.equals("_");
    } else if (rising && SPLIT_CORNER.matcher(corner).matches() && !Row.isNothing(corner)) {
      return true;
    }
    Line row = next == null ? null : tidied(next, heading.delimiter());
    List<String> cells = row == null ? null : heading.delimiter().split(row.text());
    return rising
        && titles.size() > 2
        && row != null
        && cells != null
        && heading.fits(row)
        && (side(cells.get(0)) != Numbers.NONE || heading.names().get(0).equals("n"));
  }

  /** The length in a label such as {@code 5} or {@code n = 5}. */
  private static long side(String label) {
    return Numbers.whole(bare(label));
  }

  private static String bare(String label) {
    return label.replaceFirst("^\\pL ?= ?", "");
  }

  /** Whether the cells are the start squares of one board. */
  boolean isBoard() {
    return board;
  }

  Header heading() {
    return heading;
  }

  /** Takes the next line under the heading. */
  void add(Row row) {
    lines.add(row);
  }

  /** What the corner says of the counts, and the label of a sequence that lies across the page. */
  List<Title> labels() {
    Title corner = Title.of(heading.line(), heading.titles().get(0));
    return lines.size() == 1
        ? List.of(Title.of(lines.get(0).line(), lines.get(0).cells().get(0) + " tours"), corner)
        : List.of(corner);
  }

  /** A row for each cell that is not empty. */
  List<Row> rows() {
    List<String> titles = Cells.withoutPadding(heading.titles());
    List<String> corner = List.of(heading.names().get(0).split("\\P{L}++", -1));
    boolean turned = List.of("cols", "length").contains(CountColumns.respelt(corner).get(0));
    String size = lines.size() + "x" + (titles.size() - 1);
    String holes = board ? holes() : "";
    List<Row> rows = new ArrayList<>();
    for (Row line : lines) {
      String down = bare(line.cells().get(0));
      for (int at = 1; at < line.cells().size(); at++) {
        String cell = line.cells().get(at);
        boolean doubtful = cell.equals("?") || cell.startsWith("#");
        if ((Row.isNothing(cell) && !doubtful) || (board && cell.equals("#"))) {
          continue;
        } else if (at >= titles.size()) {
          throw line.line()
              .error(InputException.quote(cell) + " stands under no heading; give its column one");
        }
        String across = bare(titles.get(at));
        if (board) {
          rows.add(new Row(line.line(), BY_START, List.of(size, holes, across + side(down), cell)));
        } else if (lines.size() == 1 && heading.names().get(0).equals("n") && side(down) < 0) {
          rows.add(new Row(line.line(), SequenceReader.BY_INDEX, List.of(across, cell)));
        } else {
          List<String> cells = turned ? List.of(across, down, cell) : List.of(down, across, cell);
          rows.add(new Row(line.line(), BY_SIZE, cells));
        }
      }
    }
    return rows;
  }

  private String holes() {
    StringJoiner holes = new StringJoiner(" ");
    int rank = lines.size();
    for (Row line : lines) {
      if (side(line.cells().get(0)) != rank) {
        throw line.line().error("expected rank " + rank + ": a board's ranks count down to 1");
      }
      for (int at = 1; at < line.cells().size(); at++) {
        if (line.cells().get(at).equals("#")) {
          holes.add(Words.fileName(at - 1) + rank);
        }
      }
      rank--;
    }
    return holes.toString();
  }
}
