package knights.cli.text;

import java.math.BigInteger;

/** Reads the number in a cell, the same way in every locale. */
public final class Numbers {
  /** The most digits of a count. */
  public static final int MAX_DIGITS = 100_000;

  /** What {@link #whole} gives for a cell that is not a whole number. */
  public static final long NONE = -1;

  private static final int GROUP = 3;

  private Numbers() {}

  /**
   * The value of a cell of plain digits, or {@link #NONE}. A value too large for a long gives
   * {@link Long#MAX_VALUE}, which is past every limit.
   */
  public static long whole(String cell) {
    long value = 0;
    for (int at = 0; at < cell.length(); at++) {
      if (!isDigit(cell.charAt(at))) {
        return NONE;
      }
      value = value >= Long.MAX_VALUE / 10 ? Long.MAX_VALUE : value * 10 + (cell.charAt(at) - '0');
    }
    return cell.isEmpty() ? NONE : value;
  }

  /** Whether the cell was meant as a number, though perhaps a bad one: -3, 2.5 or 1e9. */
  public static boolean looksNumeric(String cell) {
    boolean digit = false;
    for (int at = 0; at < cell.length(); at++) {
      char c = cell.charAt(at);
      if (isDigit(c)) {
        digit = true;
      } else if (c == '+' || c == '-') {
        if (at > 0 && !isExponent(cell.charAt(at - 1))) {
          return false;
        }
      } else if (c != '.' && c != ',' && !(digit && isExponent(c))) {
        return false;
      }
    }
    return digit;
  }

  /**
   * A count of any length. Its digits may be grouped in threes by commas, spaces, apostrophes,
   * underscores or, where there are two or more of them, full stops.
   *
   * @throws InputException for anything else, such as {@code 9.862} or {@code 1.32674E+13}
   */
  public static BigInteger count(String cell, Line place) {
    String text = Cells.strip(cell);
    StringBuilder digits = new StringBuilder();
    int marks = 0;
    char mark = 0;
    boolean regular = !text.isEmpty() && isDigit(text.charAt(0));
    for (int at = 0; at < text.length() && regular; at++) {
      char c = Cells.isBlank(text.charAt(at)) ? ' ' : text.charAt(at);
      if (isDigit(c)) {
        digits.append(c);
      } else {
        regular =
            ", '\u2019_.".indexOf(c) >= 0
                && (marks == 0 ? at <= GROUP && text.charAt(0) != '0' : c == mark)
                && (text.length() - at) % (GROUP + 1) == 0;
        mark = c;
        marks++;
      }
    }
    boolean complete = marks == 0 || marks == text.length() / (GROUP + 1);
    if (!regular || !complete || (mark == '.' && marks == 1)) {
      throw place.error(InputException.quote(text) + whyNoCount(text));
    }
    if (digits.length() > MAX_DIGITS) {
      throw place.error("a count has " + digits.length() + " digits; the limit is " + MAX_DIGITS);
    }
    return new BigInteger(digits.toString());
  }

  private static String whyNoCount(String text) {
    return looksNumeric(text) && (text.indexOf('e') >= 0 || text.indexOf('E') >= 0)
        ? " has been rounded, as spreadsheets do to long numbers; a count needs all its digits"
        : " is not a count; write digits, plain or in threes as in 13,267,364";
  }

  private static boolean isExponent(char c) {
    return c == 'e' || c == 'E';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
