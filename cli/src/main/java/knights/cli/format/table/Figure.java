package knights.cli.format.table;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/**
 * A count as somebody wrote it down, which may be negative after an overflow, or rounded.
 *
 * @param step what its last written digit is worth: 1, or 10^8 for {@code 1.32674E+13}
 */
public record Figure(BigInteger value, BigInteger step) {
  private static final Pattern SCIENTIFIC = Pattern.compile("\\d([.,]\\d{1,40})?[eE]\\+?\\d{1,4}");

  /** How spreadsheets are told to keep digits as text: {@code '123} and {@code ="123"}. */
  private static final Pattern AS_TEXT = Pattern.compile("'(.+)|=\"(.*)\"");

  /** Three zeros are left alone: {@code 16,000} is not 16. */
  private static final Pattern ZERO_FRACTION = Pattern.compile("(?<=\\d)[.,](00?|0{4,20})$");

  /** A figure with all its digits. */
  public static Figure of(BigInteger value) {
    return new Figure(value, BigInteger.ONE);
  }

  /** Reads a cell that is not empty. */
  static Figure parse(String cell, Line place) {
    String text = bare(cell);
    boolean negative = text.startsWith("-") || text.startsWith("\u2212");
    String digits = negative ? text.substring(1) : text;
    BigInteger step = BigInteger.ONE;
    BigInteger value;
    if (SCIENTIFIC.matcher(digits).matches()) {
      BigDecimal number = new BigDecimal(digits.replace(',', '.'));
      if (number.stripTrailingZeros().scale() > 0) {
        throw place.error(InputException.quote(cell) + " is not a count: it has a fraction");
      }
      value = number.toBigInteger();
      step = BigInteger.TEN.pow(Math.max(0, -number.scale()));
    } else {
      value = Numbers.count(digits, place).toBigInteger();
    }
    return new Figure(negative ? value.negate() : value, step);
  }

  /** A number without what spreadsheets and data frames put round it, as in {@code 8.0}. */
  static String bare(String cell) {
    if (Numbers.whole(cell) != Numbers.NONE) {
      return cell;
    }
    Matcher asText = AS_TEXT.matcher(cell);
    String text = asText.matches() ? asText.group(cell.startsWith("'") ? 1 : 2) : cell;
    return ZERO_FRACTION.matcher(text.startsWith("+") ? text.substring(1) : text).replaceFirst("");
  }

  /** Whether digits are missing from its end. */
  public boolean isRounded() {
    return !step.equals(BigInteger.ONE);
  }

  /** The logarithm to base 10 of a positive figure, also past the range of a double. */
  public double log10() {
    int shift = Math.max(0, value.bitLength() - Long.SIZE);
    return StrictMath.log10(value.shiftRight(shift).doubleValue()) + shift * StrictMath.log10(2);
  }

  /** Plain digits, or the short form of a rounded figure, which claims no digit that it lacks. */
  @Override
  public String toString() {
    return new BigDecimal(value.divide(step), 1 - step.toString().length()).toString();
  }
}
