package knights.cli.graph;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import knights.cli.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * The columns of an edge list that hold the ends of each edge.
 *
 * @param type the column that says whether each edge is directed, or -1
 */
record EdgeColumns(int from, int to, int type) {
  private static final String FILLER = "(node|vertex|id|name|label|index|city|station|airport)*";
  private static final Pattern FROM =
      Pattern.compile(FILLER + "(source|src|from|start|origin|tail|parent|u)" + FILLER);
  private static final Pattern TO =
      Pattern.compile(FILLER + "(target|tgt|dst|dest|destination|to|end|head|child|v)" + FILLER);
  private static final Pattern OTHER =
      Pattern.compile(
          "|unnamed0|(edge|row)?(id|index|idx|no|number|key)|edge|row|w|weights?|cost|length|dist(ance)?|label|type");

  private static List<String> names(PlainRow header) {
    return header.cells().stream()
        .map(cell -> cell.toLowerCase(Locale.ROOT).replaceAll("[^\\pL\\d]", ""))
        .toList();
  }

  private static List<Integer> where(List<String> names, Predicate<String> test) {
    return IntStream.range(0, names.size()).filter(at -> test.test(names.get(at))).boxed().toList();
  }

  /** Returns the columns, if a row names both ends in the usual words; else null. */
  static @Nullable EdgeColumns named(PlainRow header) {
    if (header.cells().stream().anyMatch(Numbers::looksNumeric)) {
      return null;
    }
    List<String> names = names(header);
    int type = Math.max(names.indexOf("type"), names.indexOf("directed"));
    for (List<String> usual : List.of(List.of("source", "target"), List.of("from", "to"))) {
      if (names.containsAll(usual)) {
        return new EdgeColumns(names.indexOf(usual.get(0)), names.indexOf(usual.get(1)), type);
      }
    }
    List<Integer> from = where(names, FROM.asMatchPredicate());
    List<Integer> to = where(names, TO.asMatchPredicate());
    if (from.size() == 1 && to.size() == 1) {
      return new EdgeColumns(from.get(0), to.get(0), type);
    }
    from = where(names, name -> name.matches(".+1|.{3,}a") && names.contains(next(name, 1)));
    if (from.size() != 1) {
      return null;
    }
    String first = names.get(from.get(0));
    // The neighbours of a vertex may be numbered too.
    return names.contains(next(first, 2)) || first.matches("neighbo.*|adj.*")
        ? null
        : new EdgeColumns(from.get(0), names.indexOf(next(first, 1)), type);
  }

  private static String next(String name, int steps) {
    int last = name.length() - 1;
    return name.substring(0, last) + (char) (name.charAt(last) + steps);
  }

  /** Returns the columns, if just two of a header's are not an index, a weight or the like. */
  static @Nullable EdgeColumns leftOver(PlainRow header) {
    List<String> names = names(header);
    List<Integer> ends = where(names, OTHER.asMatchPredicate().negate());
    return ends.size() == 2
        ? new EdgeColumns(ends.get(0), ends.get(1), names.indexOf("type"))
        : null;
  }
}
