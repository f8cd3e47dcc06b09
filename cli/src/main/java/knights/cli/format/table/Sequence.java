package knights.cli.format.table;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import knights.cli.format.table.Family.Side;
import knights.cli.text.InputException;
import knights.engine.board.Board;
import org.jspecify.annotations.Nullable;

/** Writes counts as an OEIS b-file, which must be one sequence with no term missing. */
public final class Sequence {
  private static final String CHOOSE = "; choose with --board, --kind, --piece or --shape";

  private Sequence() {}

  /**
   * The lines {@code n a(n)}.
   *
   * @param chosen gives each board its index; if null, the index is the side that varies
   */
  public static String bFile(List<Datum> counts, @Nullable Family chosen) {
    List<Datum> data = Ends.unite(counts);
    Datum first = data.get(0);
    for (Datum datum : data) {
      if (!datum.topic().equals(first.topic())) {
        String both = first.topic().caption() + "; " + datum.topic().caption();
        throw fault(
            datum, "a b-file holds one sequence, and these are two (" + both + ")" + CHOOSE);
      }
      if (datum.board().holes().size() != first.board().holes().size()) {
        throw fault(datum, "a b-file holds one sequence, and these boards differ in their holes");
      }
    }
    Family family = chosen != null && chosen.varies() ? chosen : guess(data);
    SortedMap<Long, Datum> terms = new TreeMap<>();
    for (Datum datum : data) {
      if (terms.put(family.indexOf(datum.board()).orElseThrow(), datum) != null) {
        throw fault(datum, "a b-file holds one sequence, and this size comes with other holes too");
      }
    }
    StringBuilder text = new StringBuilder();
    long next = terms.firstKey();
    for (Map.Entry<Long, Datum> term : terms.entrySet()) {
      Figure figure = term.getValue().figure();
      if (term.getKey() != next || figure == null) {
        String board = family.rows().at(next) + "x" + family.cols().at(next);
        String cause = "a b-file has no gaps, and n = " + next + " (" + board + ") has no count";
        throw fault(term.getValue(), cause + "; count it, or step over it as in --board 3x2n");
      }
      if (figure.isRounded()) {
        throw fault(term.getValue(), "a b-file needs every digit, and " + figure + " is rounded");
      }
      text.append(next++).append(' ').append(figure).append('\n');
    }
    return text.toString();
  }

  private static Family guess(List<Datum> data) {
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
        "a b-file holds one sequence, and both sides vary; choose one, as in --board "
            + first.rows()
            + "xn");
  }

  private static InputException fault(Datum datum, String cause) {
    return datum.entry().row().line().error(cause);
  }
}
