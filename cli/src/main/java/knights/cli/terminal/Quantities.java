package knights.cli.terminal;

import java.time.Duration;

/** Reads and writes numbers, sizes and durations, the same in every locale. */
public final class Quantities {
  private static final String SIZE_UNITS = "kmgt";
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
    String text = Spelling.lower(word);
    int digits = numberLength(text);
    String unit = text.substring(digits).strip();
    int power = unit.isEmpty() ? 0 : SIZE_UNITS.indexOf(unit.charAt(0)) + 1;
    String rest = unit.substring(Math.min(power, 1));
    if (digits == 0 || !(rest.isEmpty() || rest.equals("b") || (power > 0 && rest.equals("ib")))) {
      throw Failure.badInput(what + " must be a size such as 512m or 8g, not '" + word + "'");
    }
    return (long) (Double.parseDouble(text.substring(0, digits)) * Math.pow(KILO, power));
  }

  /** Reads {@code 500ms}, {@code 30s}, {@code 5m}, {@code 2h} or {@code 1d}; bare is seconds. */
  public static Duration duration(String what, String word) {
    String text = Spelling.lower(word);
    int digits = numberLength(text);
    double unit =
        switch (text.substring(digits).strip()) {
          case "ms" -> 1e-3;
          case "", "s", "sec" -> 1;
          case "m", "min" -> MINUTE;
          case "h" -> HOUR;
          case "d" -> DAY;
          default -> 0;
        };
    double seconds = digits == 0 ? 0 : Double.parseDouble(text.substring(0, digits)) * unit;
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

  /** Returns whether the text is one or more of the digits 0 to 9. */
  public static boolean isDigits(String text) {
    return !text.isEmpty() && digitsEnd(text, 0) == text.length();
  }

  /** Returns the length of the decimal number that the text begins with. */
  private static int numberLength(String text) {
    int point = digitsEnd(text, 0);
    int end = text.startsWith(".", point) ? digitsEnd(text, point + 1) : point;
    return end > point + 1 ? end : point;
  }

  private static int digitsEnd(String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }
}
