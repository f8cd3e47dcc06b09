package knights.engine;

import java.math.BigDecimal;
import java.math.MathContext;

/** Rough sizes and times in words, for refusals. */
final class Amounts {
  static final double MINUTE = 60;
  static final double HOUR = 60 * MINUTE;
  static final double YEAR = 365 * 24 * HOUR;

  private static final String[] BYTE_UNITS = {"bytes", "kB", "MB", "GB", "TB", "PB"};
  private static final double MILLION = 1e6;

  private Amounts() {}

  static String bytes(long bytes) {
    return bytes((double) bytes);
  }

  static String bytes(double bytes) {
    int unit = 0;
    double value = bytes;
    while (value >= 1024 && unit < BYTE_UNITS.length - 1) {
      value /= 1024;
      unit++;
    }
    return rounded(value) + " " + BYTE_UNITS[unit];
  }

  static String time(double seconds) {
    if (seconds < 2 * MINUTE) {
      return rounded(seconds) + " s";
    }
    return seconds < 2 * HOUR
        ? rounded(seconds / MINUTE) + " minutes"
        : rounded(seconds / HOUR) + " hours";
  }

  /** Estimates stop growing once they are hopeless, so a huge one is only a lower bound. */
  static String years(double seconds) {
    double years = seconds / YEAR;
    return years < MILLION ? "about " + rounded(years) + " years" : "over a million years";
  }

  private static String rounded(double value) {
    BigDecimal digits =
        BigDecimal.valueOf(Math.min(value, Double.MAX_VALUE))
            .round(new MathContext(2))
            .stripTrailingZeros();
    return value < MILLION ? digits.toPlainString() : digits.toString();
  }
}
