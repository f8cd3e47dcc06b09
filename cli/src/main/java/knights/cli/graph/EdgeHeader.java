package knights.cli.graph;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import knights.cli.terminal.Spelling;
import knights.cli.text.Cells;
import knights.cli.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * The header of an edge list, and the columns in which it puts the ends of each edge.
 *
 * @param type the column that says whether each edge is directed, or -1
 */
record EdgeHeader(PlainRow row, int from, int to, int type) {
  private static final String FILLER = "(node|vertex|id|name|label|index|city|station|airport)*";
  private static final Pattern FROM =
      Pattern.compile(FILLER + "(source|src|from|start|origin|tail|parent|u)" + FILLER);
  private static final Pattern TO =
      Pattern.compile(FILLER + "(target|tgt|dst|dest|destination|to|end|head|child|v)" + FILLER);
  private static final Pattern OTHER =
      Pattern.compile(
          "|unnamed0|(edge|row)?(id|index|idx|no|number|key)|edge|row|w|weights?|cost|length|dist(ance)?|label|type");

  /** Returns the header, if a row names both ends in the usual words; else null. */
  static @Nullable EdgeHeader named(PlainRow row) {
    // pandas and R number the columns that have no names, after a column of row numbers.
    if (row.cells().equals(List.of("", "0", "1")) || row.cells().equals(List.of("[,1]", "[,2]"))) {
      return new EdgeHeader(row, row.size() - 2, row.size() - 1, -1);
    } else if (row.cells().stream().anyMatch(Numbers::looksNumeric)) {
      return null;
    }
    List<String> names = names(row);
    int type = Math.max(names.indexOf("type"), names.indexOf("directed"));
    for (List<String> usual : List.of(List.of("source", "target"), List.of("from", "to"))) {
      if (names.containsAll(usual)) {
        return new EdgeHeader(row, names.indexOf(usual.get(0)), names.indexOf(usual.get(1)), type);
      }
    }
    List<Integer> from = where(names, FROM.asMatchPredicate());
    List<Integer> to = where(names, TO.asMatchPredicate());
    if (from.size() == 1 && to.size() == 1) {
      return new EdgeHeader(row, from.get(0), to.get(0), type);
    }
    from = where(names, name -> name.matches(".+1|.{3,}a") && names.contains(next(name, 1)));
    if (from.size() != 1) {
      return null;
    }
    String first = names.get(from.get(0));
    // The neighbours of a vertex may be numbered too.
    return names.contains(next(first, 2)) || first.matches("neighbo.*|adj.*")
        ? null
        : new EdgeHeader(row, from.get(0), names.indexOf(next(first, 1)), type);
  }

  /** Returns the header, if just two of a row's names are not an index, a weight or the like. */
  static @Nullable EdgeHeader leftOver(PlainRow row) {
    List<String> names = names(row);
    List<Integer> ends = where(names, OTHER.asMatchPredicate().negate());
    return ends.size() == 2
        ? new EdgeHeader(row, ends.get(0), ends.get(1), names.indexOf("type"))
        : null;
  }

  private static List<String> names(PlainRow row) {
    return row.cells().stream()
        .map(cell -> cell.toLowerCase(Locale.ROOT).replaceAll("[^\\pL\\d]", ""))
        .toList();
  }

  private static List<Integer> where(List<String> names, Predicate<String> test) {
    return IntStream.range(0, names.size()).filter(at -> test.test(names.get(at))).boxed().toList();
  }

  private static String next(String name, int steps) {
    int last = name.length() - 1;
    return name.substring(0, last) + (char) (name.charAt(last) + steps);
  }

  /** Whether its names could be those of an edge among the file's other rows. */
  boolean mayBeEdge(PlainFile file) {
    long times = file.rows.stream().filter(it -> it.cells().equals(row.cells())).count();
    String shape = PlainFile.shape(row.get(from));
    return !row.get(from).equals("0")
        && (file.mentions(row.get(from)) != times
            || file.mentions(row.get(to)) != times
            || (row.size() == 2
                && file.cells().stream()
                    .anyMatch(
                        it -> !row.cells().contains(it) && PlainFile.shape(it).equals(shape))));
  }

  /** Returns the rows with their cells under its names, or refuses one that does not fit. */
  List<PlainRow> align(List<PlainRow> all) {
    // R and pandas may write the rows' numbers under no name.
    PlainRow first = all.get(0);
    boolean numbered =
        (first.quotes(first.get(0)) || Cells.isBlank(row.line().text().charAt(0)))
            && all.stream()
                .allMatch(it -> it.size() == row.size() + 1 && it.get(0).matches("\\[?\\d+(,])?"))
            && all.stream().map(it -> it.get(0)).distinct().count() == all.size();
    List<PlainRow> rows = numbered ? all.stream().map(it -> it.from(1)).toList() : all;
    // Only a delimiter keeps the place of an empty cell.
    int least = row.line().text().matches(".*[,;\t].*") ? Math.max(from, to) + 1 : row.size();
    // The last columns may have empty names.
    int most = row.size() + row.line().text().strip().replaceFirst("^.*?([,;]*)$", "$1").length();
    for (PlainRow edge : rows) {
      if (edge.size() < least || edge.size() > most) {
        throw edge.error(
            ("this line has " + Spelling.some(edge.size(), "cell") + ", and the header has ")
                + (row.size() + "; name each column, and quote a name with a space or a comma"));
      }
    }
    return rows;
  }
}
