package knights.cli.format.tour;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.option.HoleMarks;
import knights.cli.text.Cells;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.Numbers;
import knights.engine.board.NamedGraph;
import org.jspecify.annotations.Nullable;

/** One line of a grid or of a list of squares, without the brackets, bars and arrows round them. */
final class TourLine {
  /** What a cell is. */
  enum Token {
    NUMBER,
    /** A chess name, or the name of a vertex. */
    NAME,
    HOLE,
    /** A mark that may stand for a hole, or for a square that a search never reached. */
    BLANK,
    /** A blank too, unless it joins its neighbours. */
    DASH,
    EMPTY,
    WORD
  }

  private static final String NAME = "(?:[a-z]{1,3}|[A-Z]{1,3})\\d{1,9}";

  /** Chess names with nothing between them, perhaps after a move's number and N, as in 12.Nf3. */
  private static final Pattern NAMES =
      Pattern.compile("(?:\\d{1,9}\\.)?(?:N(?=[a-z]))?((?:" + NAME + ")++)\\.?");

  private static final Pattern AFTER_NAME = Pattern.compile("(?<=\\d)(?=\\D)");

  /**
   * Arrows, the frame of a table, the number of a step, and a dash that hangs on a square but is in
   * no date.
   */
  private static final Pattern JOINER =
      Pattern.compile(
          "[-=]{1,2}>|\\\\hline|[&\\\\|\u2192\u2500-\u257F]|(?i:(?:step|move|row)\\h*)?\\b\\d++(?::(?!\\d)|\\.(?=\\h*\\())"
              + "|(?<=[\\d)\\]])(?<!\\d{4}|\\d{4}-\\d\\d)[-\u2013\u2014]++|[-\u2013\u2014]++(?=[\\p{L}(])");

  private static final Pattern EMPTY_BOX = Pattern.compile("[|\u2502]\\h++(?=[|\u2502])");
  private static final Pattern LEAD_IN =
      Pattern.compile("^[\\h{\"]*+(?:\\p{L}[^:=(\\[]*+[:=(]\\h*+)++");
  private static final Pattern BRACKET = Pattern.compile("[()\\[\\]{}]");
  private static final Pattern PAIR = Pattern.compile("\\d++,\\d++");
  private static final Pattern BETWEEN_PAIRS = Pattern.compile("\",\"|,?[\\s\\h;\"]++-*+\\h*+");

  final Line line;

  /** The cells, in one group; or a group for each pair, or each list in brackets. */
  final List<List<String>> groups = new ArrayList<>();

  private final HoleMarks holeMarks;
  private final @Nullable NamedGraph graph;
  private int numbers;
  private int names;
  private int holes;
  private int words;

  private TourLine(Line line, HoleMarks holeMarks, @Nullable NamedGraph graph) {
    this.line = line;
    this.holeMarks = holeMarks;
    this.graph = graph;
    List<String> cells = line.cells();
    // This spares the rows of a large grid the patterns, and vertices their punctuation.
    Token plain = graph == null ? Token.NUMBER : Token.NAME;
    boolean pairs = graph == null && line.text().contains(",");
    if (!pairs && cells.stream().allMatch(cell -> token(cell) == plain)) {
      add(cells);
      return;
    }
    String bare =
        JOINER.matcher(EMPTY_BOX.matcher(line.text()).replaceAll(" \"\" ")).replaceAll(" ");
    for (String part : BRACKET.split(bare, -1)) {
      rowsOrWhole(part).forEach(group -> add(Cells.split(group)));
    }
    if (groups.size() > 2
        && groups.stream().allMatch(it -> it.size() == 1)
        && !bare.contains("[[")) {
      // Each cell has brackets of its own.
      List<String> row = groups.stream().map(it -> it.get(0)).toList();
      groups.clear();
      groups.add(row);
    }
  }

  /** Reads a line. Words that lead in to a list, as in {@code Path: a1 b3}, are no part of it. */
  static TourLine of(Line line, HoleMarks holeMarks, @Nullable NamedGraph graph) {
    TourLine whole = new TourLine(line, holeMarks, graph);
    Matcher leadIn = LEAD_IN.matcher(line.text());
    if (whole.words > 0 && leadIn.find()) {
      TourLine rest = new TourLine(line.withText(leadIn.replaceFirst("")), holeMarks, graph);
      boolean list = rest.numbers + rest.names > 4 || rest.line.text().startsWith("[[");
      return list && rest.words == 0 ? rest : whole;
    }
    return whole;
  }

  /** Splits "0,0 1,2" into its pairs, and "1 4; 2 3" into its rows. */
  private List<String> rowsOrWhole(String text) {
    List<String> rows = List.of(text.split(";", -1));
    if (rows.size() > 1 && rows.stream().allMatch(row -> Cells.split(row).size() > 2)) {
      return rows;
    }
    List<String> words = new ArrayList<>(List.of(BETWEEN_PAIRS.split(text + " ", -1)));
    words.removeIf(String::isEmpty);
    return graph == null && words.stream().allMatch(PAIR.asMatchPredicate())
        ? words
        : List.of(text);
  }

  private void add(List<String> cells) {
    int before = numbers + names + words + holes;
    int dashes = 0;
    for (String cell : cells) {
      switch (token(cell)) {
        case NUMBER -> numbers++;
        case NAME -> names++;
        case HOLE, BLANK -> holes++;
        case WORD -> words++;
        case DASH -> dashes++;
        case EMPTY -> {}
      }
    }
    // A dash between two brackets joins them.
    if (numbers + names + words + holes > before || dashes > 1) {
      groups.add(cells);
    }
  }

  Token token(String cell) {
    if (graph != null && StepTable.vertex(graph, cell) != null) {
      return Token.NAME;
    } else if (!holeMarks.marks().isEmpty()
        && (holeMarks.fill(cell) || holeMarks.fill(plain(cell)))) {
      return Token.HOLE;
    } else if (Numbers.whole(cell) != Numbers.NONE) {
      return graph == null ? Token.NUMBER : Token.WORD;
    } else if (cell.isEmpty()) {
      return Token.EMPTY;
    } else if (isAll(cell, "-\u2013\u2014")) {
      return Token.DASH;
    } else if (graph != null) {
      return Token.WORD;
    } else if (cell.startsWith("-") && Numbers.whole(cell.substring(1)) != Numbers.NONE) {
      return Numbers.whole(cell.substring(1)) == 1 ? Token.BLANK : Token.NUMBER;
    } else if (isAll(cell, "#xX")) {
      return Token.HOLE;
    }
    return isAll(cell, "*._\u00b7") ? Token.BLANK : names(cell).isEmpty() ? Token.WORD : Token.NAME;
  }

  /** A mark such as 0 may be written 0.0. */
  private static String plain(String number) {
    return number.contains(".") && Numbers.whole(number) >= 0
        ? Long.toString(Numbers.whole(number))
        : "";
  }

  private static boolean isAll(String cell, String marks) {
    return cell.chars().allMatch(c -> marks.indexOf(c) >= 0);
  }

  /** Returns the chess names in a cell, which may be quoted as in Python. */
  static List<String> names(String cell) {
    Matcher names = NAMES.matcher(cell.replace("'", ""));
    return names.matches() ? List.of(AFTER_NAME.split(names.group(1), -1)) : List.of();
  }

  boolean hasNames() {
    return names > 0;
  }

  /** Returns the squares of a list, or the numbers of a row, each as it is written. */
  List<String> entries() {
    List<String> entries = new ArrayList<>();
    for (List<String> group : groups) {
      boolean pair = group.size() == 2 && names == 0 && groups.size() > 1;
      for (String cell : pair ? List.of(String.join(",", group)) : group) {
        entries.addAll(names(cell).isEmpty() ? List.of(cell) : names(cell));
      }
    }
    return entries;
  }

  /** Whether this is a comment, a rule or the letters of the files, none of which ends a tour. */
  boolean isAside() {
    if (groups.isEmpty() || (numbers + names == 0 && isFrame())) {
      return true;
    }
    // In a grid, # is a hole; before a name, a word or a size such as 8 x 8 it starts a comment.
    boolean row =
        graph == null
            ? names == 0
                && groups.get(0).get(0).startsWith("#")
                && !(line.text().startsWith("# ") && line.text().matches("# \\d+ x \\d+"))
                && (words == 0 || numbers > 2 * words)
            : words == 0;
    return line.isComment() && !row;
  }

  /** Whether an aside could be part of a tour: a comment with no words, or a lone dash. */
  boolean mayHideData(boolean inTour) {
    if (!line.isComment()) {
      return line.text().strip().matches("--?");
    }
    String text = line.text().replaceFirst("^[\\h\"#/%]+", "");
    TourLine rest = of(line.withText(text), holeMarks, graph);
    return rest.words == 0 && (rest.names > 0 || rest.numbers > (inTour ? 0 : 2));
  }

  /** Dashes that stand apart, as cells do, may be a row of holes. */
  private boolean isFrame() {
    String letters = String.join("", groups.get(0)).toLowerCase(Locale.ROOT);
    return line.text().matches("\\h*+[*_]{3,}+\\h*+")
        || (Markup.isRule(line) && !line.text().matches("\\h*+(?:--?+\\h++)++--?+\\h*+"))
        || (groups.get(0).size() > 1 && "abcdefghijklmnopqrstuvwxyz".startsWith(letters));
  }

  /** Tells data from prose. A line that is mostly data is data, so that a slip in it is seen. */
  boolean isData() {
    int data = numbers + names;
    if (words == 0) {
      // As a row of a grid, 8 x 8 would have one number twice.
      return holes != 1 || !line.text().matches("\\h*(\\d+) x \\1\\h*");
    }
    return token(groups.get(0).get(0)) == Token.WORD ? data > 2 * words : data >= words + holes;
  }

  /** Whether a line of prose has a square in it, as "and back to a1" has. */
  boolean mentionsSquare() {
    return names > 0 || line.text().matches(".*\\d, ?\\d.*");
  }

  /** Whether a title has as many squares or numbers as words, as a short row with a slip has. */
  boolean isHalfData() {
    return numbers + names >= words;
  }

  /** Whether this is a lone word, which straight after data is more likely a slip than a title. */
  boolean isLoneWord() {
    return words == 1 && numbers + names == 0 && !line.text().strip().endsWith(":");
  }
}
