package knights.cli.verify;

import static knights.cli.counts.Rounding.KEPT_DIGITS;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import knights.cli.counts.WrittenCount;

/** The ways in which a computer spoils a count that was right. */
final class Damage {
  /** The digits that tell every double from the next. */
  private static final int DOUBLE_DIGITS = 17;

  private Damage() {}

  /** What would turn the right count into a figure that differs from it, if anything would. */
  static Optional<String> between(BigInteger right, WrittenCount figure) {
    BigInteger value = figure.value();
    if (value.equals(right)) {
      return Optional.empty();
    }
    if (figure.isRounded()) {
      return isCut(right, value, figure.step())
          ? Optional.of("a spreadsheet rounded it to " + figure)
          : Optional.empty();
    }
    for (int bits : new int[] {Integer.SIZE, Long.SIZE}) {
      if (overflows(right, value, bits)) {
        return Optional.of("it overflowed " + bits + " bits");
      }
    }
    int digits = right.toString().length();
    if (digits > KEPT_DIGITS && isCut(right, value, BigInteger.TEN.pow(digits - KEPT_DIGITS))) {
      return Optional.of("a spreadsheet rounded it to 15 digits");
    }
    if (isSameDouble(right, value)) {
      return Optional.of("it was rounded to a floating-point number, of about 16 digits");
    }
    return Optional.empty();
  }

  /** Whether the value is the count rounded, or cut off, at this step. */
  private static boolean isCut(BigInteger right, BigInteger value, BigInteger step) {
    BigInteger halfUp = right.add(step.shiftRight(1));
    return value.equals(right.subtract(right.mod(step)))
        || value.equals(halfUp.subtract(halfUp.mod(step)));
  }

  /** Whether a word of this size, signed or not, would wrap round to the value, or stick at it. */
  private static boolean overflows(BigInteger right, BigInteger value, int bits) {
    BigInteger range = BigInteger.ONE.shiftLeft(bits);
    BigInteger unsigned = right.mod(range);
    BigInteger signed = unsigned.testBit(bits - 1) ? unsigned.subtract(range) : unsigned;
    boolean stuck =
        right.compareTo(value) > 0
            && (value.add(BigInteger.ONE).equals(range)
                || value.add(BigInteger.ONE).equals(range.shiftRight(1)));
    return value.equals(unsigned) || value.equals(signed) || stuck;
  }

  /**
   * Whether the value is the nearest double, in full or in its shortest digits. A slip in the last
   * digit of a long count lies as near, and is no rounding.
   */
  private static boolean isSameDouble(BigInteger right, BigInteger value) {
    if (value.doubleValue() != right.doubleValue() || Double.isInfinite(value.doubleValue())) {
      return false;
    }
    BigDecimal exact = new BigDecimal(value);
    return exact.compareTo(new BigDecimal(value.doubleValue())) == 0
        || (exact.precision() > DOUBLE_DIGITS
            && exact.stripTrailingZeros().precision() <= DOUBLE_DIGITS);
  }
}
