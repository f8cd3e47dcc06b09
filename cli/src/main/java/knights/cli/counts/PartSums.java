package knights.cli.counts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.engine.board.Part;

/** Adds up the rows of a count that was made in parts. */
final class PartSums {
  private static final String NO_FINGERPRINT =
      "they have no fingerprint to show that one file gave them all: count them again, or if it"
          + " did, add a column fingerprint with the same word in each row";

  private record Split(Key whole, int parts) {}

  private PartSums() {}

  /** The entries, with each full set of parts as one. Says what any other set lacks. */
  static List<Entry> added(List<Entry> entries, Consumer<String> messages) {
    List<Entry> result = new ArrayList<>();
    Map<Split, List<Entry>> sets = new LinkedHashMap<>();
    for (Entry entry : entries) {
      if (entry.key().has(KeyTerm.PART)) {
        Split split = new Split(entry.key().without(KeyTerm.PART), part(entry).of());
        sets.computeIfAbsent(split, key -> new ArrayList<>()).add(entry);
      } else {
        result.add(entry);
      }
    }
    sets.forEach(
        (split, all) -> {
          for (List<Entry> rows : byFingerprint(all)) {
            SortedMap<Integer, Entry> counted = counted(rows);
            SortedMap<Value, WrittenCount> sums = sums(counted);
            // A graph's split depends on the order of its file, and only a fingerprint tells.
            boolean unsure = rows.get(0).isGraph() && Fingerprints.stored(rows.get(0)).isEmpty();
            if (counted.size() == split.parts && !sums.isEmpty() && !unsure) {
              result.add(new Entry(rows.get(0).row(), split.whole, sums, null));
            } else {
              result.addAll(rows);
              String why =
                  unsure ? NO_FINGERPRINT : whyNot(counted, split.parts, rows.size() < all.size());
              messages.accept("the parts of " + rows.get(0).name() + " are not added up; " + why);
            }
          }
        });
    return result;
  }

  /** Parts with no fingerprint go with each other, and with those of a plain board's split. */
  private static Collection<List<Entry>> byFingerprint(List<Entry> rows) {
    String plain =
        rows.stream()
            .map(Fingerprints::stored)
            .filter(Fingerprints::isPlainSplit)
            .findFirst()
            .orElse("");
    Map<String, List<Entry>> sets = new LinkedHashMap<>();
    for (Entry row : rows) {
      String stored = Fingerprints.stored(row);
      sets.computeIfAbsent(stored.isEmpty() ? plain : stored, key -> new ArrayList<>()).add(row);
    }
    return sets.values();
  }

  private static String whyNot(SortedMap<Integer, Entry> counted, int parts, boolean mixed) {
    if (counted.size() == parts) {
      return "some have only a directed count and some only an undirected one; fill in one column";
    }
    return mixed
        ? "the others have another fingerprint, so they are of another graph, split or method: count"
            + " all the parts into a new file"
        : "missing: --part " + missing(counted, parts);
  }

  /** Whether an entry is a sum, whose row is only the first of its parts. */
  static boolean isSum(Entry entry) {
    return !entry.key().has(KeyTerm.PART) && !entry.row().get("part").isEmpty();
  }

  private static Part part(Entry entry) {
    return KeyTerm.part(entry.key().get(KeyTerm.PART));
  }

  /** A row with every digit for each part that has one. A part that was counted twice is one. */
  private static SortedMap<Integer, Entry> counted(List<Entry> rows) {
    SortedMap<Integer, Entry> counted = new TreeMap<>();
    for (Entry entry : rows) {
      boolean whole = entry.figures().values().stream().noneMatch(WrittenCount::isRounded);
      if (whole && !entry.figures().isEmpty() && !entry.contradictsItself()) {
        Entry first = counted.putIfAbsent(part(entry).index(), entry);
        if (first != null && !first.figures().equals(entry.figures())) {
          throw ShownCount.clash(first, entry);
        }
      }
    }
    return counted;
  }

  private static SortedMap<Value, WrittenCount> sums(SortedMap<Integer, Entry> counted) {
    SortedMap<Value, WrittenCount> sums = new TreeMap<>();
    for (Entry entry : counted.values()) {
      entry
          .figures()
          .forEach(
              (value, figure) ->
                  sums.merge(value, figure, (a, b) -> WrittenCount.of(a.value().add(b.value()))));
    }
    counted.values().forEach(entry -> sums.keySet().retainAll(entry.figures().keySet()));
    return sums;
  }

  /** The gaps, as {@code --part} takes them: {@code 2,5..16/16}. */
  private static String missing(SortedMap<Integer, Entry> counted, int parts) {
    List<Integer> ends = new ArrayList<>(counted.keySet());
    ends.add(parts + 1);
    List<String> gaps = new ArrayList<>();
    int next = 1;
    for (int end : ends) {
      if (end > next) {
        gaps.add(next + (end > next + 1 ? ".." + (end - 1) : ""));
      }
      next = end + 1;
    }
    return String.join(",", gaps) + "/" + parts;
  }
}
