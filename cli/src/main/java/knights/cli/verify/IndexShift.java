package knights.cli.verify;

import java.util.List;
import java.util.Objects;
import knights.cli.counts.CountsFile;
import knights.cli.counts.Entry;
import knights.cli.counts.Selection;
import knights.cli.question.Family;
import knights.cli.text.InputException;
import org.jspecify.annotations.Nullable;

/**
 * A sequence whose counts are right, but stand at the wrong index.
 *
 * @param by 1 if the count at n is that of n + 1; else -1
 * @param reading the options under which the counts are right
 */
record IndexShift(int by, Selection reading, Convention convention) {
  /** So many of the smallest counts other than 0 must show it. One alone may be chance. */
  private static final int WITNESSES = 3;

  /** The shift that a sequence's smallest counts show, if they do not fit where they stand. */
  static @Nullable IndexShift find(CountsFile file, Selection given, Recounts recounts) {
    Family family = given.boards();
    List<Entry> telling =
        ConventionSearch.telling(file.entries()).stream().limit(WITNESSES).toList();
    if (family == null || !family.varies() || telling.size() < 2) {
      return null;
    }
    ConventionSearch matching = new ConventionSearch(recounts.brief(), file.open());
    if (matching.misses(telling, matching.choose(telling).convention()) < 2) {
      return null;
    }
    for (int by : new int[] {-1, 1}) {
      Selection reading = given.withBoards(family.shifted(by));
      List<Entry> moved =
          telling.stream().map(it -> reread(it, reading)).filter(Objects::nonNull).toList();
      Convention convention = matching.choose(moved).convention();
      if (moved.size() == telling.size() && matching.misses(moved, convention) == 0) {
        return new IndexShift(by, reading, convention);
      }
    }
    return null;
  }

  private static @Nullable Entry reread(Entry entry, Selection reading) {
    try {
      return Entry.of(entry.row(), reading);
    } catch (InputException offTheBoard) {
      return null;
    }
  }

  /** The entry whose count a row holds. */
  @Nullable Entry meant(Entry entry) {
    return reread(entry, reading);
  }

  /** The words for it. */
  String index() {
    return by > 0 ? "n + 1" : "n - 1";
  }

  /** The convention by which the rows are judged, and what the user can do. */
  ConventionSearch.Choice choice() {
    return new ConventionSearch.Choice(
        convention,
        "The sequence is off by one index: its first counts are the %s for %s. To read it so, give"
                .formatted(convention, index())
            + " --board %s, or a list's --offset one %s."
                .formatted(reading.boards(), by > 0 ? "higher" : "lower"));
  }
}
