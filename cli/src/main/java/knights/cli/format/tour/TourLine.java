package knights.cli.format.tour;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/** One line of a grid or of a list of squares, without the brackets, bars and arrows round them. */
final class TourLine {
  enum Role {
    DATA,
    /** Ends a tour. */
    EMPTY,
    /** Ends a tour, and may be a CSV header. */
    TITLE,
    /** A comment or a rule, which is passed over. */
    ASIDE
  }

  /** A chess name, perhaps after a move's number and the knight's letter, as in 12.Nf3. */
  private static final Pattern NAME =
      Pattern.compile("(?:\\d{1,9}\\.)?(?:N(?=[a-z]))?([a-z]{1,3}\\d{1,9}|[A-Z]{1,3}\\d{1,9})\\.?");

  private static final Pattern MOVE_NUMBER = Pattern.compile("\\d{1,9}:?");

  /** A whole number as numerical libraries print it: 7., 7.0 or 7.000e+00. */
  private static final Pattern FLOAT = Pattern.compile("\\d{1,9}\\.\\d{0,20}(?:[eE]\\+?\\d\\d?)?");

  /** Arrows, a dash that is no minus sign, and the bars of a drawn or a Markdown table. */
  private static final Pattern JOINER =
      Pattern.compile(
          "[-=]{1,2}>|(?<=\\d,\\d{1,9})-(?=\\d+,\\d)|-(?!\\d)|[|\u2013\u2014\u2192\u2500-\u257F]");

  private static final Pattern BRACKET = Pattern.compile("[()\\[\\]{}]");
  private static final Pattern PAIR = Pattern.compile("\\d++,\\d++");
  private static final Pattern BETWEEN_PAIRS = Pattern.compile("\",\"|,?[\\s\\h;\"]++");
  private static final Pattern RULE = Pattern.compile("[-=+:|_*\\s\u2500-\u257F()\\[\\]{},;]*+");

  final Line line;

  /** The cells, in one group; or a group for each pair, or each list in brackets. */
  final List<List<String>> groups = new ArrayList<>();

  private int numbers;
  private int names;
  private int holes;
  private final List<String> words = new ArrayList<>();

  TourLine(Line line) {
    this.line = line;
    String text = line.text();
    boolean plain = isPlain(text);
    String bare = plain ? text : JOINER.matcher(text).replaceAll(" ");
    for (String part : plain ? new String[] {bare} : BRACKET.split(bare, -1)) {
      for (String group : pairsOrWhole(part)) {
        List<String> cells = Cells.split(group);
        if (!plain) {
          cells.replaceAll(TourLine::withoutPoint);
        }
        if (!cells.isEmpty()) {
          groups.add(cells);
          sort(cells);
        }
      }
    }
  }

  /** Spares the rows of a large grid the patterns. */
  private static boolean isPlain(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) != ' ' && (text.charAt(at) < '0' || text.charAt(at) > '9')) {
        return false;
      }
    }
    return true;
  }

  /** Splits "0,0 1,2" into its pairs. */
  private static List<String> pairsOrWhole(String text) {
    List<String> pairs = new ArrayList<>();
    for (String word :
        text.indexOf(',') < 0 ? new String[0] : BETWEEN_PAIRS.split(text + " ", -1)) {
      if (PAIR.matcher(word).matches()) {
        pairs.add(word);
      } else if (!word.isEmpty()) {
        return List.of(text);
      }
    }
    return pairs.isEmpty() ? List.of(text) : pairs;
  }

  private void sort(List<String> cells) {
    for (String cell : cells) {
      if (isNumber(cell)) {
        numbers++;
      } else if (isHole(cell)) {
        holes++;
      } else if (NAME.matcher(cell).matches()) {
        names++;
      } else if (!cell.isEmpty() && !MOVE_NUMBER.matcher(cell).matches()) {
        words.add(cell);
      }
    }
  }

  /** Returns a cell as it is, or as plain digits if it is a whole number with a decimal point. */
  static String withoutPoint(String cell) {
    if (cell.indexOf('.') < 0 || !FLOAT.matcher(cell).matches()) {
      return cell;
    }
    BigDecimal value = new BigDecimal(cell).stripTrailingZeros();
    return value.scale() <= 0 ? value.toPlainString() : cell;
  }

  /** Whether a line opens or closes a block of code in Markdown. */
  static boolean isFence(Line line) {
    return line.text().startsWith("```");
  }

  /** Programs often leave -1 on the squares that they did not reach. */
  static boolean isNumber(String cell) {
    return Numbers.whole(cell.startsWith("-") ? cell.substring(1) : cell) != Numbers.NONE;
  }

  static boolean isHole(String cell) {
    return cell.equals("#") || cell.equalsIgnoreCase("x");
  }

  boolean hasNames() {
    return names > 0;
  }

  /** Returns the chess names. Only the numbers of moves may stand between them. */
  List<String> names() {
    List<String> found = new ArrayList<>();
    for (List<String> group : groups) {
      for (String cell : group) {
        Matcher name = NAME.matcher(cell);
        if (name.matches()) {
          found.add(name.group(1));
        } else if (!cell.isEmpty() && !MOVE_NUMBER.matcher(cell).matches()) {
          throw line.error(InputException.quote(cell) + " is not a square's name, such as a1");
        }
      }
    }
    return found;
  }

  /** Tells data from prose. A line that is mostly data is data, so that a slip in it is seen. */
  Role role() {
    if (line.isBlank() || isFence(line)) {
      return Role.EMPTY;
    }
    if (line.text().contains("\"step\":")) {
      throw line.error("check does not read JSON: write the tours as text or CSV");
    }
    if (groups.isEmpty() || RULE.matcher(line.text()).matches()) {
      return Role.ASIDE;
    }
    int data = numbers + names;
    String first = groups.get(0).get(0);
    // In a grid, # is a hole; before a name, a word or a size such as 8 x 8 it starts a comment.
    boolean holeFirst = first.equals("#") && names == 0 && !groups.get(0).contains("x");
    if (line.isComment() && !(holeFirst && (words.isEmpty() || data > 2 * words.size()))) {
      return Role.ASIDE;
    }
    boolean dataFirst = !words.contains(first);
    boolean mostlyData =
        words.isEmpty()
            ? data + holes > 0 && !isSize()
            : dataFirst ? data >= words.size() + holes : data > 2 * words.size();
    return mostlyData ? Role.DATA : Role.TITLE;
  }

  /** Whether this is "8 x 8". As a row of a grid, that would have one number twice. */
  private boolean isSize() {
    List<String> cells = groups.get(0);
    return cells.size() == 3
        && numbers == 2
        && cells.get(1).equals("x")
        && cells.get(0).equals(cells.get(2));
  }

  /** Refuses a lone word straight after data, which is more likely a slip than a title. */
  void requireNoStrayWord() {
    if (words.size() == 1
        && numbers + names == 0
        && !words.get(0).endsWith(":")
        && !isFence(line)) {
      throw line.error(
          InputException.quote(words.get(0))
              + " is neither a step's number nor a square; put an empty line above a title");
    }
  }
}
