package knights.cli.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/**
 * The cells of a line in a file that has no marks of a named format.
 *
 * @param attributed whether NetworkX's attributes followed the cells, which marks an edge
 */
record PlainRow(Line line, List<String> cells, boolean attributed) {
  /** An edge such as {@code 1-2}, unless it is a name. */
  static final Pattern DASHED = Pattern.compile("[\\pL\\d_]+-[\\pL\\d_]+");

  private static final String BLANKS = " ";

  /**
   * Splits at tabs, semicolons, commas or bars, so that a name may hold spaces; in a line with
   * none, at blanks. Quotes and brackets keep a cell whole.
   */
  static PlainRow of(Line line) {
    String text = line.text().replace('\u00A0', ' ');
    String bare = outsideQuotes(text);
    for (String delimiter : List.of("\t", ";", ",", "|")) {
      if (bare.contains(delimiter)) {
        PlainRow row = split(line, text, delimiter);
        if (row.size() > 1 && row.cells.stream().noneMatch(row::isNumbers)) {
          return row;
        }
      }
    }
    // A delimiter may end the line, as a spreadsheet pads it.
    int end = text.length();
    while (end > 0 && Cells.isSeparator(text.charAt(end - 1))) {
      end--;
    }
    return split(line, text.substring(0, end), BLANKS);
  }

  /** Returns a line without its remark or attributes, and what is in quotes or brackets. */
  private static String outsideQuotes(String text) {
    StringBuilder bare = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      boolean begins = at == 0 || " \t,;".indexOf(text.charAt(at - 1)) >= 0;
      if (begins && at > 0 && (text.charAt(at) == '{' || isRemark(text, at, 1))) {
        break;
      }
      bare.append(text.charAt(at));
      at = Math.max(at + 1, begins ? closing(text, at) : at);
    }
    return bare.toString();
  }

  /** Numbers with blanks between them are no name, so the line was split at the wrong mark. */
  private boolean isNumbers(String cell) {
    return cell.contains(" ")
        && !quotes(cell)
        && !cell.startsWith("(")
        && cell.chars().allMatch(c -> Character.isDigit(c) || c == ' ' || c == '.');
  }

  /** Splits a part of a line at blanks, commas and semicolons alike. */
  static PlainRow loosely(Line line, String text) {
    return split(line, text, " ,;").filled();
  }

  /** Returns the row without its empty cells. */
  PlainRow filled() {
    return new PlainRow(line, cells.stream().filter(it -> !it.isEmpty()).toList(), attributed);
  }

  private static PlainRow split(Line line, String text, String delimiters) {
    boolean blanks = delimiters.startsWith(BLANKS);
    List<String> cells = new ArrayList<>();
    for (int at = 0; at < text.length(); at++) {
      char first = text.charAt(at);
      if (Cells.isBlank(first) && (blanks || delimiters.indexOf(first) < 0)) {
        continue;
      } else if (cells.size() >= 2 && first == '{' && text.stripTrailing().endsWith("}")) {
        return new PlainRow(line, cells, true);
      } else if (isRemark(text, at, cells.size())) {
        break;
      }
      int closed = closing(text, at);
      int end = closed;
      while (end < text.length()
          && delimiters.indexOf(text.charAt(end)) < 0
          && !(Cells.isBlank(text.charAt(end)) && (blanks || isRemark(text, end + 1, 1)))) {
        end++;
      }
      String cell = Cells.strip(text.substring(at, end));
      boolean quoted = first == '"' && closed > at && cell.length() == closed - at;
      cells.add(
          quoted ? Cells.strip(cell.substring(1, cell.length() - 1).replace("\"\"", "\"")) : cell);
      at = end;
    }
    if (delimiters.equals("\t") && cells.size() > 1) {
      // A tab at the start indents a line, or stands for the corner of a header.
      boolean corner = cells.get(0).isEmpty() && cells.lastIndexOf("") == 0;
      return new PlainRow(
          line, corner ? cells.subList(1, cells.size()) : Cells.withoutPadding(cells), false);
    }
    return new PlainRow(line, Cells.withoutPadding(cells), false);
  }

  private static boolean isRemark(String text, int at, int cellsBefore) {
    return cellsBefore > 0
        && (text.startsWith("# ", at)
            || text.startsWith("// ", at)
            || (cellsBefore > 1 && (text.startsWith("//", at) || text.startsWith("% ", at))));
  }

  /** Returns the place after the quote or bracket that closes the one here; else this place. */
  private static int closing(String text, int start) {
    char first = text.charAt(start);
    int depth = 0;
    for (int at = start;
        (first == '"' || first == '(' || first == '[') && at < text.length();
        at++) {
      char c = text.charAt(at);
      if (first == '"') {
        depth = c == '"' ? 1 - depth : depth;
      } else {
        depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
      }
      if (depth == 0 && !(first == '"' && text.startsWith("\"", at + 1))) {
        return at + 1;
      }
    }
    return start;
  }

  int size() {
    return cells.size();
  }

  String get(int at) {
    return cells.get(at);
  }

  /** Returns a cell as a whole number, or {@link Numbers#NONE}. */
  long number(int at) {
    return at < size() ? Numbers.whole(get(at)) : Numbers.NONE;
  }

  boolean isNumeric() {
    return cells.stream().allMatch(Numbers::looksNumeric);
  }

  /** Whether this is two names, and perhaps numbers. */
  boolean couldBeEdge() {
    return size() >= 2 && cells.stream().skip(2).allMatch(Numbers::looksNumeric);
  }

  /** Whether this is prose, which no row of numbers could have become by a slip. */
  boolean isProse() {
    return line.isTitle() && line.text().matches("\\P{N}*\\pL{2}.*|\\P{N}*");
  }

  boolean quotes(String name) {
    return line.text().contains("\"" + name.replace("\"", "\"\"") + "\"");
  }

  PlainRow from(int cell) {
    return new PlainRow(line, cells.subList(Math.min(cell, size()), size()), attributed);
  }

  /** Whether a blank line, a comment or a title lies between an earlier row and this. */
  boolean isApartFrom(PlainRow before) {
    return line.number() > before.line.number() + 1;
  }

  InputException error(String cause) {
    return line.error(cause);
  }
}
