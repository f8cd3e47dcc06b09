package knights.cli.verify;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import knights.cli.counts.Entry;
import knights.cli.counts.Value;
import knights.cli.counts.WrittenCount;
import knights.cli.terminal.Spelling;
import knights.cli.verify.Recounts.Recount;

/**
 * Finds the convention that fits most of a table's non-zero rows. Zeros fit nearly anything, so
 * they only choose among conventions that tie. A count that overflowed or was rounded still fits.
 *
 * <p>Paths cost far more than cycles, so not every kind is counted for every row. The rows are
 * taken smallest first, and only the convention with the fewest misses so far is tried on more of
 * them. One that has seen all the rows and still has the fewest cannot be beaten.
 */
final class ConventionSearch {
  /** Each batch of rows is this many times all before it, so that strips share their passes. */
  private static final int GROWTH = 3;

  /**
   * The convention by which the rows are judged.
   *
   * @param account says why, for the user; empty if the table leaves nothing open
   */
  record Choice(Convention convention, String account) {}

  private static final class Trial {
    final Convention convention;
    int seen;
    int misses;

    Trial(Convention convention) {
      this.convention = convention;
    }
  }

  private final Recounts recounts;

  /** Whether the table says that its tours are paths. Authors differ on which ones are open. */
  private final boolean paths;

  ConventionSearch(Recounts recounts, boolean paths) {
    this.paths = paths;
    this.recounts = recounts;
  }

  Choice choose(List<Entry> entries) {
    List<Entry> open = entries.stream().filter(Convention::isNeededBy).toList();
    List<Convention> allowed = Convention.allowedBy(open, paths);
    if (open.isEmpty()) {
      return new Choice(allowed.get(0), "");
    }
    List<Entry> telling = telling(open);
    List<Trial> best = race(allowed, telling, true);
    List<Convention> tied = best.stream().map(trial -> trial.convention).toList();
    Convention chosen =
        race(tied, smallestFirst(open, ConventionSearch::isZero), false).get(0).convention;
    int fits = telling.size() - best.get(0).misses;
    String rows = Spelling.some(telling.size(), "non-zero row");
    String judged = "; the rows are judged as " + chosen + ".";
    String account;
    if (telling.isEmpty()) {
      account = "Every count is 0, which does not tell the conventions apart" + judged;
    } else if (fits == 0) {
      account = "No convention was found to fit any of " + rows + judged;
    } else if (tied.size() > 1) {
      String names = String.join(" and ", tied.stream().map(Convention::toString).toList());
      account = "A tie between " + names + ": each fits " + fits + " of " + rows + judged;
    } else {
      account = "The counts are of " + chosen + ": that fits " + fits + " of " + rows + ".";
    }
    return new Choice(chosen, account);
  }

  /** The entries with a count other than 0, smallest first. */
  static List<Entry> telling(List<Entry> entries) {
    return smallestFirst(entries, entry -> !isZero(entry));
  }

  /** How many of some rows with counts do not fit a convention. */
  int misses(List<Entry> rows, Convention convention) {
    recounts.recount(rows, convention);
    return (int) rows.stream().filter(entry -> !fits(entry, convention)).count();
  }

  private static boolean isZero(Entry entry) {
    return entry.figures().values().stream().allMatch(figure -> figure.value().signum() == 0);
  }

  private static List<Entry> smallestFirst(List<Entry> entries, Predicate<Entry> wanted) {
    return entries.stream()
        .filter(wanted)
        .sorted(
            Comparator.comparingLong(entry -> entry.isGraph() ? 0 : entry.board().squareCount()))
        .toList();
  }

  /** The conventions with the fewest misses, in their order: all of them, or just the first. */
  private List<Trial> race(List<Convention> conventions, List<Entry> rows, boolean ties) {
    List<Trial> trials = conventions.stream().map(Trial::new).toList();
    while (true) {
      int fewest = trials.stream().mapToInt(trial -> trial.misses).min().orElseThrow();
      List<Trial> leaders =
          trials.stream()
              .filter(it -> it.misses == fewest)
              .limit(ties ? trials.size() : 1)
              .toList();
      Trial next = leaders.stream().min(Comparator.comparingInt(it -> it.seen)).orElseThrow();
      if (next.seen == rows.size()) {
        return leaders;
      }
      int end =
          trials.size() == 1 ? rows.size() : Math.min(rows.size(), next.seen * (GROWTH + 1) + 1);
      next.misses += misses(rows.subList(next.seen, end), next.convention);
      next.seen = end;
    }
  }

  private boolean fits(Entry entry, Convention convention) {
    Recount done = recounts.of(convention.question(entry).orElseThrow());
    if (done == null) {
      return false;
    }
    for (Map.Entry<Value, WrittenCount> cell : entry.figures().entrySet()) {
      BigInteger right = done.as(convention.meaning(cell.getKey()));
      WrittenCount figure = cell.getValue();
      if (right.equals(figure.value()) || Damage.between(right, figure).isPresent()) {
        return true;
      }
    }
    return false;
  }
}
