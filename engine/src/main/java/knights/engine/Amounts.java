package knights.engine;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Says the sizes and times of an {@link Estimate} in words, to two figures, in any locale. */
public final class Amounts {
  private static final double MINUTE = 60;
  private static final double HOUR = 60 * MINUTE;
  private static final double DAY = 24 * HOUR;
  private static final double YEAR = 365 * DAY;

  private static final String[] BYTE_UNITS = {"bytes", "kB", "MB", "GB", "TB", "PB"};
  private static final double MILLION = 1e6;

  private Amounts() {}

  /** Returns a size in powers of 1024: {@code 1.5 GB}. */
  public static String bytes(double bytes) {
    int unit = 0;
    double value = bytes;
    for (; value >= 1000 && unit < BYTE_UNITS.length - 1; unit++) {
      value /= 1024;
    }
    return rounded(value) + " " + BYTE_UNITS[unit];
  }

  /** Returns the same for a whole number. */
  public static String bytes(long bytes) {
    return bytes((double) bytes);
  }

  /** Returns a time: {@code 4.5 minutes}. */
  public static String time(double seconds) {
    if (seconds < 2 * MINUTE) {
      return rounded(seconds) + " s";
    } else if (seconds < 2 * HOUR) {
      return rounded(seconds / MINUTE) + " minutes";
    } else if (seconds < 2 * DAY) {
      return rounded(seconds / HOUR) + " hours";
    }
    return seconds < 2 * YEAR
        ? rounded(seconds / DAY) + " days"
        : rounded(seconds / YEAR) + " years";
  }

  private static String rounded(double value) {
    if (!Double.isFinite(value)) {
      return "countless";
    }
    BigDecimal digits = new BigDecimal(value, new MathContext(2)).stripTrailingZeros();
    return value < MILLION
        ? digits.toPlainString()
        : digits.toString().toLowerCase(Locale.ROOT).replace("+", "");
  }
}
