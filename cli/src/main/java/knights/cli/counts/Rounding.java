package knights.cli.counts;

import java.math.BigInteger;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import knights.cli.text.Header;

/**
 * Finds the counts that a spreadsheet has rounded, without counting them again. A spreadsheet keeps
 * 15 digits and writes zeros for the rest, but a true count may end in zeros too: the paths of 5x15
 * are 24535910156176100. So a few such zeros make a count a suspect, and many make it rounded.
 */
public final class Rounding {
  /** The digits that a spreadsheet keeps. */
  public static final int KEPT_DIGITS = 15;

  /** So many zeros after the kept digits are no chance. */
  private static final int SURE_ZEROS = 4;

  /** The count of a dense graph is a product of factorials, and 20! has four such zeros. */
  private static final int SURE_ZEROS_OF_GRAPH = 6;

  private Rounding() {}

  /** Warns of the first count that may be rounded. */
  public static void warn(List<Entry> entries, Consumer<String> messages) {
    // If some long count has all its digits, a few zeros in another are likely to be true.
    int fewest = entries.stream().anyMatch(it -> zeros(it) < 0) ? SURE_ZEROS : 1;
    List<Entry> suspects = entries.stream().filter(it -> zeros(it) >= fewest).toList();
    if (!suspects.isEmpty()) {
      messages.accept(
          "warning: the count of "
              + Entry.names(suspects)
              + " has only zeros after its 15th digit, as if a spreadsheet had rounded it;"
              + " check it with knights verify");
    }
  }

  /** The entry, with no claim to the digits that were surely lost. */
  public static Entry withoutLostDigits(Entry entry) {
    if (zeros(entry) < (entry.isGraph() ? SURE_ZEROS_OF_GRAPH : SURE_ZEROS)) {
      return entry;
    }
    SortedMap<Value, WrittenCount> figures = new TreeMap<>(entry.figures());
    figures.replaceAll(
        (value, it) ->
            it.isRounded()
                ? it
                : new WrittenCount(it.value(), BigInteger.TEN.pow(tail(it).length())));
    return new Entry(entry.row(), entry.key(), figures, entry.graph());
  }

  /**
   * The most zeros that a count of the entry has after the kept digits, or -1 if one has other
   * digits there. It is 0 for short counts, for those marked as text, which no spreadsheet rounds,
   * and for a row that contradicts itself, which is not used anyway.
   */
  private static int zeros(Entry entry) {
    if (entry.contradictsItself()) {
      return 0;
    }
    List<String> tails =
        entry.figures().values().stream()
            .filter(it -> !it.isRounded())
            .map(Rounding::tail)
            .toList();
    if (tails.stream().anyMatch(tail -> !tail.chars().allMatch(digit -> digit == '0'))) {
      return -1;
    }
    // A count that is short enough to be exact vouches for its double.
    if (tails.contains("")
        || Header.COUNTS.stream().anyMatch(it -> entry.row().get(it).startsWith("'"))) {
      return 0;
    }
    return tails.stream().mapToInt(String::length).max().orElse(0);
  }

  /** The digits that a spreadsheet would lose. */
  private static String tail(WrittenCount count) {
    String digits = count.value().abs().toString();
    return digits.substring(Math.min(KEPT_DIGITS, digits.length()));
  }
}
