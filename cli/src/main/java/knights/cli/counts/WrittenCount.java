package knights.cli.counts;

import java.math.BigDecimal;
import java.math.BigInteger;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/**
 * A count as somebody wrote it down, which may be negative after an overflow, or rounded.
 *
 * @param step what its last written digit is worth: 1, or 10^8 for {@code 1.32674E+13}
 */
public record WrittenCount(BigInteger value, BigInteger step) {
  /** A figure with all its digits. */
  public static WrittenCount of(BigInteger value) {
    return new WrittenCount(value, BigInteger.ONE);
  }

  /** Reads a cell that is not empty. */
  static WrittenCount parse(String cell, Line place) {
    BigDecimal number = Numbers.count(cell, place);
    return new WrittenCount(number.toBigInteger(), BigInteger.TEN.pow(-number.scale()));
  }

  /** Whether digits are missing from its end. */
  public boolean isRounded() {
    return !step.equals(BigInteger.ONE);
  }

  /** Plain digits, or the short form of a rounded figure, which claims no digit that it lacks. */
  @Override
  public String toString() {
    return new BigDecimal(value.divide(step), 1 - step.toString().length()).toString();
  }
}
