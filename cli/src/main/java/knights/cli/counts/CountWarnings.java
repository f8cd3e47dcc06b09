package knights.cli.counts;

import java.util.List;
import java.util.function.Consumer;

/** What to tell a reader of counts that are used without being recounted. */
public final class CountWarnings {
  /** The digits that a spreadsheet keeps. */
  public static final int KEPT_DIGITS = 15;

  /**
   * A large table is likely to hold true counts that end in fewer zeros than this. They say nothing
   * where other long counts are whole.
   */
  private static final int ZEROS_BEYOND_CHANCE = 4;

  private CountWarnings() {}

  /** Warns of rows whose two counts disagree, and of counts that look rounded. */
  public static void report(List<Entry> entries, Consumer<String> messages) {
    List<Entry> spoilt = entries.stream().filter(Entry::contradictsItself).toList();
    if (!spoilt.isEmpty()) {
      messages.accept(
          "warning: directed is not twice undirected for "
              + spoilt.get(0).name()
              + (spoilt.size() > 1 ? " and " + (spoilt.size() - 1) + " more" : "")
              + ", so neither count is used; check with knights verify");
    }
    List<Entry> others =
        entries.stream().filter(it -> isLong(it) && !it.contradictsItself()).toList();
    boolean someWhole =
        others.stream().flatMap(it -> tails(it).stream()).anyMatch(tail -> !tail.matches("0*"));
    int fewestZeros = someWhole ? ZEROS_BEYOND_CHANCE : 1;
    List<Entry> suspects = others.stream().filter(it -> isSuspect(it, fewestZeros)).toList();
    if (!suspects.isEmpty()) {
      messages.accept(
          "warning: the count of "
              + suspects.get(0).name()
              + (suspects.size() > 1 ? ", like " + (suspects.size() - 1) + " more," : "")
              + " has only zeros after its 15th digit, as if a spreadsheet had rounded it;"
              + " check with knights verify");
    }
  }

  /** Whether a count can have more digits than are kept, each of which takes over three bits. */
  private static boolean isLong(Entry entry) {
    return entry.figures().values().stream()
        .anyMatch(it -> it.value().bitLength() > 3 * KEPT_DIGITS);
  }

  /** One count of a row that is whole vouches for the other. */
  private static boolean isSuspect(Entry entry, int fewestZeros) {
    List<String> tails = tails(entry);
    return tails.stream().allMatch(tail -> tail.matches("0+"))
        && tails.stream().anyMatch(tail -> tail.length() >= fewestZeros);
  }

  /** The digits that a spreadsheet would lose, of each count that claims to have them all. */
  private static List<String> tails(Entry entry) {
    return entry.figures().values().stream()
        .filter(figure -> !figure.isRounded())
        .map(figure -> figure.value().abs().toString())
        .map(digits -> digits.substring(Math.min(KEPT_DIGITS, digits.length())))
        .toList();
  }
}
