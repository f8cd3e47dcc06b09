package knights.cli.text;

import java.util.ArrayList;
import java.util.List;

/** Splits a line into cells. */
public final class Cells {
  private Cells() {}

  /**
   * Splits at runs of blanks, and at commas and semicolons with any blanks round them. A cell in
   * double quotes stays whole, without its quotes and outer blanks.
   *
   * <p>Nothing between two commas is an empty cell, so that a missing value cannot shift the
   * others. Empty cells at the end are dropped: spreadsheets pad short rows with them.
   */
  public static List<String> split(String text) {
    List<String> cells = new ArrayList<>();
    int at = skipBlanks(text, 0);
    while (at < text.length()) {
      int end = quotedEnd(text, at);
      if (end > at) {
        cells.add(strip(text.substring(at + 1, end - 1).replace("\"\"", "\"")));
      } else {
        while (!endsCell(text, end)) {
          end++;
        }
        cells.add(text.substring(at, end));
      }
      at = skipBlanks(text, end);
      if (at < text.length() && isSeparator(text.charAt(at))) {
        at = skipBlanks(text, at + 1);
      }
    }
    return withoutPadding(cells);
  }

  /** The cells up to the last that is not empty. */
  public static List<String> withoutPadding(List<String> cells) {
    int end = cells.size();
    while (end > 0 && cells.get(end - 1).isEmpty()) {
      end--;
    }
    return end == cells.size() ? cells : cells.subList(0, end);
  }

  /** The text without blanks at either end. */
  public static String strip(String text) {
    int from = skipBlanks(text, 0);
    int to = text.length();
    while (to > from && isBlank(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  /** Whether a spreadsheet would run a cell; a number with a sign, or a lone dash, it would not. */
  public static boolean isFormula(String cell) {
    return !cell.isEmpty()
        && "=@+-".indexOf(cell.charAt(0)) >= 0
        && !cell.matches("[+-][\\d., ]*+([eE]\\+?\\d+)?");
  }

  /** Whether this is a tab or any kind of space, such as the no-break ones of web pages. */
  public static boolean isBlank(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200B';
  }

  /** Whether this is a comma or a semicolon. */
  public static boolean isSeparator(char c) {
    return c == ',' || c == ';';
  }

  /** Just past the closing quote of a cell that starts here; {@code start} if it is not quoted. */
  private static int quotedEnd(String text, int start) {
    if (text.charAt(start) != '"') {
      return start;
    }
    int close = text.indexOf('"', start + 1);
    while (close >= 0 && text.startsWith("\"\"", close)) {
      close = text.indexOf('"', close + 2);
    }
    return close >= 0 && endsCell(text, close + 1) ? close + 1 : start;
  }

  private static boolean endsCell(String text, int at) {
    return at == text.length() || isBlank(text.charAt(at)) || isSeparator(text.charAt(at));
  }

  private static int skipBlanks(String text, int from) {
    int at = from;
    while (at < text.length() && isBlank(text.charAt(at))) {
      at++;
    }
    return at;
  }
}
