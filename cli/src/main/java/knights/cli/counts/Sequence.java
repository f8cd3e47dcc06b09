package knights.cli.counts;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import knights.cli.question.Family;
import knights.cli.question.KeyTerm;
import knights.cli.text.InputException;
import knights.engine.board.Board;
import org.jspecify.annotations.Nullable;

/**
 * The counts of a family of boards, or of a file of graphs, by their index and with none missing.
 *
 * @param subject what the index runs through: {@code 3x2n}, or the name of a file
 * @param offset the index of the first term
 * @param first the board or graph of the first term
 * @param missing says where the terms stop for a count that failed; null if none did
 */
public record Sequence(
    Topic topic,
    String subject,
    long offset,
    String first,
    List<BigInteger> terms,
    @Nullable String missing) {
  private static final String ONE = "one sequence is taken at a time, and ";

  /**
   * Puts exact counts in order. A board's index is that of {@code --board}, or else the side that
   * varies. A graph's follows from its place in its file.
   */
  public static Sequence of(List<ShownCount> counts, Selection given) {
    List<ShownCount> data = NamedEnds.unite(counts);
    ShownCount model =
        data.stream().filter(it -> it.figure() != null).findFirst().orElse(data.get(0));
    data.forEach(datum -> requireSameTopic(model, datum));
    return model.entry().isGraph()
        ? ofGraphs(model, data, given.firstIndex())
        : ofBoards(model, data, given.boards());
  }

  /** A row with no count does not show whether that would be a directed one. */
  private static void requireSameTopic(ShownCount model, ShownCount datum) {
    Topic topic = model.topic().without(KeyTerm.GRAPH);
    Topic other = datum.topic().without(KeyTerm.GRAPH);
    if (datum.figure() == null ? !topic.key().equals(other.key()) : !topic.equals(other)) {
      String both = topic.caption() + "; " + other.caption();
      throw datum
          .entry()
          .error(
              ONE
                  + "these are two ("
                  + both
                  + "); choose one with an option such as --board, --graph or --kind");
    }
  }

  private static Sequence ofGraphs(ShownCount model, List<ShownCount> data, int firstIndex) {
    String file = GraphPlace.of(model.entry()).file();
    SortedMap<Long, ShownCount> byIndex = new TreeMap<>();
    for (ShownCount datum : data) {
      GraphPlace place = GraphPlace.of(datum.entry());
      if (!place.file().equals(file)) {
        String both = model.entry().key().get(KeyTerm.GRAPH) + " and " + place.name();
        throw datum
            .entry()
            .error(
                ONE
                    + both
                    + " are of two files, or of one that has changed; count one file into a new table");
      }
      byIndex.put(firstIndex + place.before(), datum);
    }
    return inOrder(model, file, byIndex, n -> new GraphPlace(file, n - firstIndex).name());
  }

  private static Sequence ofBoards(
      ShownCount model, List<ShownCount> data, @Nullable Family chosen) {
    for (ShownCount datum : data) {
      if (datum.board().holes().size() != model.board().holes().size()) {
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
    return inOrder(model, family.bracketed(), byIndex, family::size);
  }

  private static Sequence inOrder(
      ShownCount model,
      String subject,
      SortedMap<Long, ShownCount> byIndex,
      LongFunction<String> name) {
    long offset = byIndex.firstKey();
    List<BigInteger> terms = new ArrayList<>();
    String missing = null;
    for (Map.Entry<Long, ShownCount> term : byIndex.entrySet()) {
      long next = offset + terms.size();
      Entry entry = term.getValue().entry();
      WrittenCount figure = term.getValue().figure();
      if (term.getKey() == next && entry.hasFailed() && !terms.isEmpty()) {
        missing =
            "the terms stop before n = %s (%s), which is %s; count it again with more --time-limit,"
                    .formatted(next, name.apply(next), entry.status())
                + " --memory or --disk to go on towards n = "
                + byIndex.lastKey();
        break;
      } else if (term.getKey() != next || figure == null) {
        throw entry.error(
            "a sequence has no gaps, and n = %s (%s) has no count; count it%s"
                .formatted(
                    next,
                    name.apply(next),
                    entry.isGraph() ? "" : ", or step over it as in --board 3x2n"));
      }
      terms.add(figure.value());
    }
    Topic topic = model.topic().without(KeyTerm.GRAPH);
    return new Sequence(topic, subject, offset, name.apply(offset), terms, missing);
  }

  private static Family guess(List<ShownCount> data) {
    List<Board> boards = data.stream().map(ShownCount::board).toList();
    Board first = boards.get(0);
    int last = first.sides().size() - 1;
    for (int axis = last; axis >= -1; axis--) {
      Family family = axis < 0 ? Family.cubesLike(first) : Family.along(first, axis);
      if (boards.stream().allMatch(board -> family.indexOf(board).isPresent())) {
        return family.steppingThrough(boards);
      }
    }
    throw new InputException(
        data.get(0).entry().row().line().file(),
        ONE
            + (last == 1 ? "both" : "several")
            + " sides vary; choose one, as in --board "
            + Family.along(first, last));
  }
}
