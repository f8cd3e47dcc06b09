package knights.cli.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import knights.cli.counts.NamedEnds;
import knights.cli.counts.ShownCount;
import knights.cli.counts.Topic;
import knights.cli.counts.WrittenCount;
import knights.cli.question.Family;
import knights.cli.question.Family.Side;
import knights.cli.question.KeyTerm;
import knights.cli.text.InputException;
import knights.engine.board.Board;
import org.jspecify.annotations.Nullable;

/**
 * Counts as the OEIS takes them: one sequence, with no term missing.
 *
 * @param offset the index of the first term
 * @param missing says where the terms stop for a count that failed; null if none did
 */
record OeisSequence(
    Topic topic, Family family, long offset, List<String> terms, @Nullable String missing) {
  private static final int MAX_OEIS_DIGITS = 1000;
  private static final String ONE = "the OEIS takes one sequence at a time, and ";

  /**
   * The counts in the order of their index.
   *
   * @param chosen gives each board its index; if null, the index is the side that varies
   */
  static OeisSequence of(List<ShownCount> counts, @Nullable Family chosen) {
    List<ShownCount> data = NamedEnds.unite(counts);
    ShownCount first = data.get(0);
    for (ShownCount datum : data) {
      if (datum.entry().isGraph()) {
        throw datum
            .entry()
            .error(
                "a sequence is indexed by its boards, and this row counts a graph; leave --format out to get a list");
      } else if (!datum.topic().equals(first.topic())) {
        String both = first.topic().caption() + "; " + datum.topic().caption();
        throw datum
            .entry()
            .error(
                ONE
                    + "these are two ("
                    + both
                    + "); choose one with an option such as --board or --kind");
      } else if (datum.board().holes().size() != first.board().holes().size()) {
        throw datum.entry().error(ONE + "these boards differ in their holes; choose with --holes");
      }
    }
    Family family = chosen != null && chosen.varies() ? chosen : guess(data);
    SortedMap<Long, ShownCount> byIndex = new TreeMap<>();
    for (ShownCount datum : data) {
      if (byIndex.put(family.indexOf(datum.board()).orElseThrow(), datum) != null) {
        throw datum
            .entry()
            .error(ONE + "this size comes with other holes too; choose with --holes");
      }
    }
    List<String> terms = new ArrayList<>();
    for (Map.Entry<Long, ShownCount> term : byIndex.entrySet()) {
      long next = byIndex.firstKey() + terms.size();
      WrittenCount figure = term.getValue().figure();
      String board = family.rows().at(next) + "x" + family.cols().at(next);
      if (term.getKey() == next && term.getValue().entry().hasFailed() && !terms.isEmpty()) {
        String missing =
            "the terms stop before n = %s (%s), which is %s; count it again with more --time-limit,"
                    .formatted(next, board, term.getValue().entry().status())
                + " --memory or --disk to go on towards n = "
                + byIndex.lastKey();
        return new OeisSequence(first.topic(), family, byIndex.firstKey(), terms, missing);
      } else if (term.getKey() != next || figure == null) {
        String cause = "a sequence has no gaps, and n = " + next + " (" + board + ") has no count";
        throw term.getValue()
            .entry()
            .error(cause + "; count it, or step over it as in --board 3x2n");
      }
      terms.add(figure.toString());
    }
    return new OeisSequence(first.topic(), family, byIndex.firstKey(), terms, null);
  }

  /** The lines {@code n a(n)}. Points out what the OEIS might send back. */
  String bFile(Consumer<String> messages) {
    messages.accept(
        "the first index is n = %s (%sx%s); it must be the sequence's offset in the OEIS"
            .formatted(offset, family.rows().at(offset), family.cols().at(offset)));
    warnOfLongTerms(messages);
    StringBuilder text = new StringBuilder(part());
    for (int at = 0; at < terms.size(); at++) {
      text.append(offset + at).append(' ').append(terms.get(at)).append('\n');
    }
    return text.toString();
  }

  /** The terms and the offset, as the form for a new sequence asks for them. */
  String data(Consumer<String> messages) {
    warnOfLongTerms(messages);
    return part() + String.join(", ", terms) + "\nOffset: " + offset + "\n";
  }

  /** A comment that keeps the counts of a part from being taken for whole ones. */
  private String part() {
    return topic.key().has(KeyTerm.PART) ? "# " + topic.caption() + "\n" : "";
  }

  private void warnOfLongTerms(Consumer<String> messages) {
    for (int at = 0; at < terms.size(); at++) {
      if (terms.get(at).length() > MAX_OEIS_DIGITS) {
        messages.accept(
            "warning: the OEIS takes no term of over 1,000 digits; stop before n = "
                + (offset + at));
        return;
      }
    }
  }

  private static Family guess(List<ShownCount> data) {
    Board first = data.get(0).board();
    for (Family family :
        List.of(
            new Family(Side.fixed(first.rows()), Side.INDEX),
            new Family(Side.INDEX, Side.fixed(first.cols())),
            new Family(Side.INDEX, Side.INDEX))) {
      if (data.stream().allMatch(datum -> family.indexOf(datum.board()).isPresent())) {
        return family;
      }
    }
    throw new InputException(
        data.get(0).entry().row().line().file(),
        ONE + "both sides vary; choose one, as in --board " + first.rows() + "xn");
  }
}
