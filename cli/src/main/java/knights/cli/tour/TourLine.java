package knights.cli.tour;

import static knights.cli.tour.WrittenTour.MAX_NUMBER;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.question.HoleMarks;
import knights.cli.question.Words;
import knights.cli.text.BracketLines;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import knights.engine.board.NamedGraph;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/** One line of a grid or of a list, as rows of numbers. A named square is a row of two. */
final class TourLine {
  // What stands in a row for a cell that is no number. All are below any number.
  static final int HOLE = -2;
  static final int EMPTY = -3;

  /** A mark that may stand for a hole, or for a square that a search never reached. */
  static final int BLANK = -4;

  /** Chess names with nothing between them, perhaps after the N of a knight. */
  private static final Pattern NAMES =
      Pattern.compile("(?:N(?=[a-z]))?((?:(?:[a-z]{1,3}|[A-Z]{1,3})\\d{1,9})++)\\.?");

  private static final Pattern LEAD_IN =
      Pattern.compile("^[\\h{\"]*+(?!(?i:step|move|row)\\h*\\d)(?:\\p{L}[^:=(\\[]*+[:=(]\\h*+)++");
  private static final Pattern STEP_NUMBER =
      Pattern.compile("(?i:(?:step|move|row)\\h*)?\\b(\\d{1,9})(?::(?!\\d)|\\.(?=\\h*[(\\p{L}]))");
  private static final Pattern DATE = Pattern.compile("\\b\\d{4}-\\d\\d-\\d\\d\\b(?!-)");

  /** Arrows, the end of a row in LaTeX, and a dash that hangs on a square. */
  private static final Pattern JOINER =
      Pattern.compile(
          "[-=]{1,2}>|\u2192|\\\\hline|\\\\|(?<=[\\d)\\]])[-\u2013\u2014]++"
              + "|[-\u2013\u2014]++(?=\\h*+[\\p{L}&&[^xX]]|\\h*+\\(|\\h\\d++,\\d)");

  private static final Pattern DASH = Pattern.compile("[-\u2013\u2014]++");
  private static final Pattern SQUARE = Pattern.compile("\\d++(?:,\\d++)++");
  private static final Pattern BETWEEN_PAIRS = Pattern.compile("\",\"|,?[\\h;\"]++");

  final Line line;
  final List<int[]> rows = new ArrayList<>();

  /** The number that it gives to its first step, or -1. */
  int step = -1;

  /** The last cell that is a {@link #BLANK}. */
  String blank = "";

  private final HoleMarks holeMarks;
  private final @Nullable NamedGraph graph;
  private final int sides;
  private final List<int[]> names = new ArrayList<>();
  private final List<String> words = new ArrayList<>();
  private int numbers;
  private int holes;

  private TourLine(
      Line line, String text, HoleMarks holeMarks, @Nullable NamedGraph graph, int sides) {
    this.line = line;
    this.holeMarks = holeMarks;
    this.graph = graph;
    this.sides = sides;
    // This spares the rows of a large grid the patterns, and vertices their punctuation.
    List<String> cells = line.withText(text).cells();
    if (graph == null
        ? text.chars().allMatch(c -> c == ' ' || (c >= '0' && c <= '9'))
        : cells.stream().allMatch(cell -> StepTable.vertex(graph, cell) != null)) {
      add(cells);
    } else {
      Matcher numbered = STEP_NUMBER.matcher(DATE.matcher(text).replaceAll("date"));
      step = numbered.find() ? Integer.parseInt(numbered.group(1)) : -1;
      String bare = JOINER.matcher(numbered.replaceAll(" ")).replaceAll(" ").replace('&', ',');
      BracketLines.rows(bare).forEach(this::addPairsOrRow);
    }
    if (!names.isEmpty()) {
      // One number before a name is that of its step.
      boolean numbered = numbers == 1 && rows.get(0)[0] >= 0;
      step = numbered ? rows.get(0)[0] : step;
      if (holes > 0 || numbers > (numbered ? 1 : 0)) {
        cells.stream().filter(cell -> !NAMES.matcher(cell).matches()).forEach(words::add);
      }
      rows.clear();
      rows.addAll(names);
    }
  }

  /**
   * Reads a line. Words that lead in to a list, as in {@code Path: a1 b3 c5}, are no part of it.
   */
  static TourLine of(Line line, HoleMarks holeMarks, @Nullable NamedGraph graph, int sides) {
    TourLine whole = new TourLine(line, line.text(), holeMarks, graph, sides);
    Matcher leadIn = LEAD_IN.matcher(line.text());
    if (whole.isData() || !leadIn.find()) {
      return whole;
    }
    TourLine rest = new TourLine(line, leadIn.replaceFirst(""), holeMarks, graph, sides);
    return rest.isData() && (rest.data() > 2 || line.text().contains("[")) ? rest : whole;
  }

  private void addPairsOrRow(String text) {
    List<String> pairs = new ArrayList<>(List.of(BETWEEN_PAIRS.split(text + " ", -1)));
    pairs.removeIf(String::isEmpty);
    if (graph == null && pairs.stream().allMatch(this::isSquare)) {
      pairs.forEach(pair -> add(List.of(pair.split(",", -1))));
    } else if (rows.isEmpty() || !DASH.matcher(text.strip()).matches()) {
      // A dash between two brackets only joins them, and so do dashes between all numbers.
      boolean joined = graph != null || text.matches("\\h*+\\d++(?: - \\d++){2,}+\\h*+");
      add(BracketLines.cells(joined && !holeMarks.fill("-") ? text.replace(" - ", " ") : text));
    }
  }

  /** Whether a word is a number for each side of the board, with commas between them. */
  private boolean isSquare(String word) {
    return SQUARE.matcher(word).matches() && word.split(",", -1).length == sides;
  }

  private void add(List<String> cells) {
    IntArrayList row = new IntArrayList(cells.size());
    for (String cell : cells) {
      int value = graph == null ? value(cell) : EMPTY;
      if (value != EMPTY || cell.isEmpty()) {
        numbers += value >= 0 ? 1 : 0;
        holes += value == HOLE || value == BLANK ? 1 : 0;
        row.add(value);
      } else if (!addNames(cell)) {
        words.add(cell);
      }
    }
    if (!row.isEmpty()) {
      rows.add(row.toIntArray());
    }
  }

  /** Returns a cell's number or its kind of hole; {@link #EMPTY} if it has neither. */
  private int value(String cell) {
    long number = Numbers.whole(cell);
    if (holeMarks.fill(cell)
        || (cell.contains(".") && number >= 0 && holeMarks.fill(Long.toString(number)))) {
      return HOLE;
    } else if (number >= 0) {
      return number <= MAX_NUMBER ? (int) number : EMPTY;
    } else if (cell.matches("[#xX]++")) {
      return HOLE;
    } else if (cell.matches("[-\u2013\u2014*._\u00b7]++|-0*1(\\.0*)?")) {
      blank = cell.replaceFirst("^(-0*1).*|^(.).*", "$1$2");
      return holeMarks.fill(blank) ? HOLE : BLANK;
    }
    return EMPTY;
  }

  private boolean addNames(String cell) {
    if (graph != null) {
      Square vertex = StepTable.vertex(graph, cell);
      return vertex != null && names.add(new int[] {vertex.row(), vertex.col()});
    }
    Matcher found = NAMES.matcher(cell.replace("'", ""));
    if (!found.matches()) {
      return false;
    }
    for (String name : found.group(1).split("(?<=\\d)(?=\\D)", -1)) {
      Square square = Objects.requireNonNull(Words.chessSquare(name, 0));
      names.add(new int[] {square.row(), square.col()});
    }
    return true;
  }

  private int data() {
    return numbers + names.size();
  }

  boolean hasNames() {
    return !names.isEmpty();
  }

  /** Whether every cell belongs in a tour. */
  boolean isData() {
    return words.isEmpty();
  }

  /** Whether it has no step or square, and one mark at most: a lone #, or a line of stars. */
  boolean isLoneMark() {
    return isData() && data() == 0 && holes <= 1;
  }

  /**
   * Whether this is a comment. In a grid # is a hole, so it starts a comment only before names, a
   * size, or too many words for a slip.
   */
  boolean isComment() {
    String text = line.text().strip();
    if (graph != null || !text.matches("\"?#.*")) {
      return line.isComment() && !(graph != null && isData());
    }
    return line.isComment()
        && (hasNames()
            || text.matches("# \\d+ x \\d+")
            || (!isData()
                && numbers <= 2 * words.size()
                && (isTitle() || (numbers == 0 && holes < 2))));
  }

  /**
   * Whether this could not be data, even with a slip: it has a real word or a size, and words
   * outweigh the rest, or it names one value or two after a colon.
   */
  boolean isTitle() {
    boolean prose =
        words.stream()
            .anyMatch(
                word -> word.matches("[^\\d/]*\\p{L}{2}\\D*+\\d*+\\D*+|\\d+[xX\u00d7]\\d+\\W*"));
    boolean labels = data() == 0 && words.size() + holes > 1 && words.size() >= holes;
    boolean setting = data() <= 2 && LEAD_IN.matcher(line.text()).find();
    int most =
        words.size() - (line.text().matches("\\W*+\\p{L}{2,}+[^,;\t].*") && !hasNames() ? 0 : 1);
    return !isData() && (labels || (prose && (data() <= most || setting)));
  }

  /** Whether a title has a square in it, as "and back to a1" has. */
  boolean mentionsSquare() {
    return graph == null && (hasNames() || line.text().matches(".*\\(\\d+, ?\\d+\\).*"));
  }

  /** Whether a title has this square in it, by its name or as a pair. */
  boolean mentions(int[] square) {
    return names.stream().anyMatch(name -> Arrays.equals(name, square))
        || line.text().replace(" ", "").contains("(" + square[0] + "," + square[1] + ")");
  }

  /** Returns the refusal of a line that is neither data nor a title. */
  InputException refusal() {
    String wanted =
        graph != null
            ? " is not a vertex of " + graph + ": correct it"
            : hasNames()
                ? " is not a square's name, such as a1: correct it"
                : (" is neither a hole nor a number from 0 to " + MAX_NUMBER)
                    + ": write # for a hole, or give --hole-marks";
    return line.error(
        InputException.quote(words.get(0)) + wanted + "; put // before a line that is no data");
  }
}
