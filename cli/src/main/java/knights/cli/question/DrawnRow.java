package knights.cli.question;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import knights.cli.terminal.Spelling;
import knights.cli.text.BracketLines;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.Numbers;

/**
 * A line of a drawing, or one list in brackets on it, as marks. It may yet be a title or a size.
 *
 * @param cells what stands between its separators
 * @param marks an empty cell is an empty mark
 */
record DrawnRow(Line line, List<String> cells, List<String> marks) {
  /** What stands before a list in a program, as in {@code grid = [[}. */
  private static final Pattern LEAD_IN =
      Pattern.compile("^[\\h{\"]*+\\p{L}[^=]*?(?:[=:]\\h*+[\\w.]*+|(?=\\(\\[))(?=[\\[{(])");

  /** In a list, a string of several marks is a row. */
  private static final Pattern STRING = Pattern.compile("([\"'])(?!-\\d+\\1)([^\"',]{2,})\\1");

  private static final Pattern SIZE =
      Pattern.compile("[1-9]\\d{0,6}(?:[ xX\u00d7]+[1-9]\\d{0,6}){0,2}");

  /** Returns the rows of a line. Word processors turn three dots into an ellipsis. */
  static List<DrawnRow> of(Line line) {
    String text = LEAD_IN.matcher(line.text().replace("\u2026", "...")).replaceFirst("");
    if (!text.matches("\\h*+,?\\h*+[\\[\\]{}()].*")) {
      return List.of(of(line, text));
    }
    String lists = STRING.matcher(text).replaceAll("[$2]");
    return BracketLines.rows(lists).stream().map(row -> of(line, row)).toList();
  }

  private static DrawnRow of(Line line, String text) {
    List<String> cells = BracketLines.cells(text.replaceAll("['\\]]", ""));
    List<String> marks = new ArrayList<>();
    for (String cell : cells) {
      if (cells.size() > 1 && cell.matches("-?\\d\\.0*(e\\+00)?")) {
        marks.add(cell.substring(0, cell.indexOf('.')));
      } else {
        marks.addAll(cell.isEmpty() ? List.of("") : HoleMarks.split(cell));
      }
    }
    return new DrawnRow(line.withText(text), cells, marks);
  }

  /** Returns the marks from the first cell that is not empty. */
  List<String> filled() {
    return marks.subList(margin(), marks.size());
  }

  /** Returns the number of empty cells at its left. */
  int margin() {
    return (int) marks.stream().takeWhile(String::isEmpty).count();
  }

  /** Whether its marks stand all together, or each in a cell of its own. */
  boolean isEven() {
    return cells.size() == marks.size() || cells.size() == margin() + 1;
  }

  /** Returns the sides that it gives if it is read as a size, such as 3 4 or 3x4; or none. */
  List<Long> sides() {
    String text = String.join(" ", cells).strip();
    return SIZE.matcher(text).matches()
        ? List.of(text.split("\\D+", -1)).stream().map(Numbers::whole).toList()
        : List.of();
  }

  /** Whether a cell has three different letters, or is in a script whose words need fewer. */
  boolean hasWord() {
    return cells.stream()
        .anyMatch(
            cell ->
                Spelling.lower(cell).codePoints().filter(Character::isLetter).distinct().count() > 2
                    || cell.codePoints().filter(Character::isIdeographic).distinct().count() > 1);
  }

  /**
   * Whether this could be a row of a board of this width, perhaps with a slip or a remark. It could
   * not if it is a rule, or prose that neither holds a row's worth of marks nor is half marks.
   */
  boolean couldBeRow(DrawingKey key, int width) {
    List<String> all = filled();
    if (key.known(all) == all.size()) {
      return !all.isEmpty();
    } else if (Markup.isRule(line) || line.text().strip().startsWith("//")) {
      return false;
    }
    int apart = 0;
    for (String cell : String.join(" ", cells).split("[ :=]", -1)) {
      List<String> its = HoleMarks.split(cell);
      apart += key.known(its) == its.size() ? its.size() : 0;
    }
    boolean comment = line.isComment() && line.text().matches("\\W*[#%] .*");
    List<String> rest = all.subList(comment ? 1 : 0, all.size());
    boolean half = 2 * key.known(rest) >= rest.size();
    boolean squares = rest.contains(key.square());
    return (squares && (half || apart >= width || all.get(0).equals(".")))
        || (!hasWord() && (half || !comment));
  }
}
