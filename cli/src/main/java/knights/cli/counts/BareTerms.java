package knights.cli.counts;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import knights.cli.text.Row;
import org.jspecify.annotations.Nullable;

/**
 * The terms of a b-file or a list, whatever they count. Its titles are not read.
 *
 * @param offset the index of the first term
 */
public record BareTerms(long offset, List<BigInteger> terms) {
  /** Reads them; null if a row or an option says what is counted, or if there are no rows. */
  public static @Nullable BareTerms of(TableReader table, Selection given) {
    List<Row> rows = new ArrayList<>();
    table.sections().forEach(section -> rows.addAll(section.rows));
    boolean asked =
        given.boards() != null || given.value() != null || !given.terms().words().isEmpty();
    if (asked || rows.isEmpty() || !rows.stream().allMatch(Entry::isIndexed)) {
      return null;
    } else if (!table.headers().isEmpty()) {
      given.refuseOffset(table.name());
    } else if (given.countColumn() != null) {
      return null;
    }
    rows.sort(Comparator.comparingLong(row -> row.wholeNumber("n", 0)));
    long offset = rows.get(0).wholeNumber("n", 0);
    SortedMap<Value, WrittenCount> first = Entry.figures(rows.get(0), null);
    Value column = first.isEmpty() ? Value.COUNT : first.firstKey();
    List<BigInteger> terms = new ArrayList<>();
    for (Row row : rows) {
      long next = offset + terms.size();
      WrittenCount term = Entry.figures(row, null).get(column);
      if (row.wholeNumber("n", 0) != next || term == null) {
        throw row.line()
            .error(
                "expected the term for n = "
                    + next
                    + "; give one term for each index, with no gap");
      } else if (term.isRounded()) {
        throw row.line().error("this term is rounded; give all its digits, or stop before it");
      }
      terms.add(term.value());
    }
    return new BareTerms(offset, terms);
  }
}
