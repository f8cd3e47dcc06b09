package knights.cli.terminal;

import java.util.SortedSet;
import java.util.TreeSet;

/** Reads lists of numbers such as {@code 3..12}, {@code 4..40:2} and {@code 3,5,8}. */
public final class Ranges {
  /** The most rows that one command plans. */
  public static final int MAX_ROWS = 100_000;

  private Ranges() {}

  /** Refuses a table of more rows than one command plans. */
  public static void requireWithinLimit(double rows) {
    if (rows > MAX_ROWS) {
      throw Failure.badInput(
          "one command counts at most "
              + MAX_ROWS
              + " rows: use several, with the same -o FILE.csv");
    }
  }

  /** Returns the numbers, each from 1 to {@code most}, in rising order and without repeats. */
  public static SortedSet<Integer> parse(String option, String text, int most) {
    SortedSet<Integer> numbers = new TreeSet<>();
    for (String range : text.split(",", -1)) {
      if (!range.matches("\\s*\\d+\\s*(\\.\\.\\s*\\d+\\s*(:\\s*\\d+\\s*)?)?")) {
        throw Failure.badInput(
            "bad range '" + text + "' for " + option + ": use 8, 3..12, 4..40:2 or 3,5,8");
      }
      String[] ends = range.split("\\.\\.|:", -1);
      long first = Quantities.whole(option, ends[0], 1, most);
      long last = ends.length > 1 ? Quantities.whole(option, ends[1], 1, most) : first;
      long step = ends.length > 2 ? Quantities.whole("the step of " + option, ends[2], 1, most) : 1;
      if (last < first) {
        throw Failure.badInput(
            "the range " + range + " of " + option + " is empty: put the smaller number first");
      }
      requireWithinLimit((double) ((last - first) / step + 1));
      for (long number = first; number <= last; number += step) {
        numbers.add((int) number);
      }
      requireWithinLimit(numbers.size());
    }
    return numbers;
  }
}
