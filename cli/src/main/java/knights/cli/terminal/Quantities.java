package knights.cli.terminal;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes numbers, sizes and durations, the same in every locale. */
public final class Quantities {
  /** A decimal number, and any space before its unit. */
  private static final String NUMBER = "(\\d*\\.?\\d+)\\s*";

  private static final int KILO = 1024;
  private static final int MINUTE = 60;
  private static final int HOUR = 60 * MINUTE;
  private static final int DAY = 24 * HOUR;

  private Quantities() {}

  /** Reads a whole number within bounds. {@code what} names it: "--threads". */
  public static long whole(String what, String word, long least, long most) {
    String problem = what + " must be a whole number from " + least + " to " + most;
    try {
      long number = Long.parseLong(word.strip());
      if (number >= least && number <= most) {
        return number;
      }
    } catch (NumberFormatException e) {
      throw Failure.badInput(problem + ", not '" + word + "'");
    }
    throw Failure.badInput(problem + ", not " + word);
  }

  /** Reads {@code 512m}, {@code 1.5g} or {@code 8GB}, in powers of 1024; a bare number is bytes. */
  public static long bytes(String what, String word) {
    Matcher size =
        Pattern.compile(NUMBER + "(?:b?|([kmgt])(?:i?b)?)").matcher(Spelling.lower(word));
    if (!size.matches()) {
      throw Failure.badInput(what + " must be a size such as 512m or 8g, not '" + word + "'");
    }
    int power = size.group(2) == null ? 0 : "kmgt".indexOf(size.group(2)) + 1;
    return (long) (Double.parseDouble(size.group(1)) * Math.pow(KILO, power));
  }

  /** Reads {@code 500ms}, {@code 30s}, {@code 5m}, {@code 2h} or {@code 1d}; bare is seconds. */
  public static Duration duration(String what, String word) {
    Matcher time = Pattern.compile(NUMBER + "(.*)").matcher(Spelling.lower(word));
    double unit =
        switch (time.matches() ? time.group(2) : "none") {
          case "ms" -> 1e-3;
          case "", "s", "sec" -> 1;
          case "m", "min" -> MINUTE;
          case "h" -> HOUR;
          case "d" -> DAY;
          default -> 0;
        };
    double seconds = unit == 0 ? 0 : Double.parseDouble(time.group(1)) * unit;
    if (seconds == 0) {
      throw Failure.badInput(
          what + " must be a time above 0, such as 30s, 5m or 2h, not '" + word + "'");
    }
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }

  /** Returns seconds with three decimals. */
  public static String seconds(double seconds) {
    long millis = Math.round(seconds * 1000);
    return millis / 1000 + "." + Long.toString(1000 + millis % 1000).substring(1);
  }
}
