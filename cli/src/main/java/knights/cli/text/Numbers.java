package knights.cli.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the whole number in a cell, the same way in every locale.
 *
 * <p>Its digits may be plain, or in threes between commas, spaces, apostrophes, underscores or two
 * or more full stops. It may be written as programs write one: {@code 7.0}, {@code 7e+00}, {@code
 * '7} or {@code ="7"}.
 */
public final class Numbers {
  /** The most digits of a count. */
  public static final int MAX_DIGITS = 100_000;

  /** What {@link #whole} gives for a cell that is not a whole number. */
  public static final long NONE = -1;

  private Numbers() {}

  /** Compiled only when a cell is not plain digits. */
  private static final class Forms {
    static final Pattern AS_TEXT = Pattern.compile("'(.+)|=\"(.*)\"");
    static final Pattern SCIENTIFIC = Pattern.compile("\\d{1,20}([.,]\\d{0,40})?[eE][+-]?\\d{1,4}");

    /** Three zeros are no fraction: {@code 16,000} is not 16. */
    static final Pattern ZERO_FRACTION = Pattern.compile("(?<=\\d)(\\.|[.,](00?|0{4,20}))$");

    static final Pattern GROUPED =
        Pattern.compile("[1-9]\\d{0,2}(?:(?:\\h\\d{3})++|([,'\u2019_.])\\d{3}(?:\\1\\d{3})*+)");
  }

  /**
   * The value of a cell, or {@link #NONE} if that is no whole number or is negative. A value too
   * large for a long gives {@link Long#MAX_VALUE}, which is past every limit. {@code 7.000} is 7
   * here; a reader that would not notice if 7000 was meant asks {@link #isAmbiguous}.
   */
  public static long whole(String cell) {
    long value = 0;
    for (int at = 0; at < cell.length(); at++) {
      if (!isDigit(cell.charAt(at))) {
        return at == 0 && "+'=".indexOf(cell.charAt(0)) < 0 ? NONE : unusualWhole(cell);
      }
      value = value >= Long.MAX_VALUE / 10 ? Long.MAX_VALUE : value * 10 + (cell.charAt(at) - '0');
    }
    return cell.isEmpty() ? NONE : value;
  }

  private static long unusualWhole(String cell) {
    BigDecimal value = parse(cell.endsWith(".000") && isAmbiguous(cell) ? cell + "0" : cell);
    return value == null || value.signum() < 0
        ? NONE
        : value.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
  }

  /** Whether a lone full stop may set off either thousands or a fraction, as in {@code 9.862}. */
  static boolean isAmbiguous(String cell) {
    int stop = cell.indexOf('.');
    return stop > 0 && stop == cell.length() - ".000".length() && isDigits(cell.replace(".", ""));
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
   * A whole number of any length and sign, or null. The scale tells how many digits were left out:
   * it is 0 for a number in full, and -8 for {@code 1.32674E+13}.
   */
  public static @Nullable BigDecimal parse(String cell) {
    String text = Cells.strip(cell);
    if (isDigits(text)) {
      return digits(text);
    }
    Matcher asText = Forms.AS_TEXT.matcher(text);
    text = asText.matches() ? asText.group(text.startsWith("'") ? 1 : 2) : text;
    boolean negative = text.startsWith("-") || text.startsWith("\u2212");
    BigDecimal value = unsigned(negative || text.startsWith("+") ? text.substring(1) : text);
    return negative && value != null ? value.negate() : value;
  }

  private static @Nullable BigDecimal unsigned(String text) {
    if (Forms.SCIENTIFIC.matcher(text).matches()) {
      BigDecimal value = new BigDecimal(text.replace(',', '.'));
      boolean whole = value.stripTrailingZeros().scale() <= 0;
      return whole ? value.setScale(Math.min(0, value.scale())) : null;
    }
    String bare = Forms.ZERO_FRACTION.matcher(text).replaceFirst("");
    boolean grouped = !isAmbiguous(bare) && Forms.GROUPED.matcher(bare).matches();
    return grouped || isDigits(bare) ? digits(bare.replaceAll("\\D", "")) : null;
  }

  private static @Nullable BigDecimal digits(String text) {
    return text.length() > MAX_DIGITS ? null : new BigDecimal(new BigInteger(text));
  }

  /** What {@link #parse} gives, or a refusal that names the line. */
  public static BigDecimal count(String cell, Line place) {
    BigDecimal value = parse(cell);
    if (value == null) {
      throw place.error(
          cell.length() > MAX_DIGITS
              ? "a count is longer than the limit of " + MAX_DIGITS + " digits"
              : InputException.quote(Cells.strip(cell))
                  + " is not a count; write digits, plain or in threes as in 13,267,364");
    }
    return value;
  }

  /** Whether the text is one or more of the digits 0 to 9, and nothing else. */
  public static boolean isDigits(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (!isDigit(text.charAt(at))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** Whether the text has a digit, of any script. */
  public static boolean hasDigit(String text) {
    return text.chars().anyMatch(Character::isDigit);
  }

  private static boolean isExponent(char c) {
    return c == 'e' || c == 'E';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
