package knights.cli.counts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import knights.cli.question.KeyTerm;
import knights.engine.board.Board;
import knights.engine.board.Square;

/** Counts of one board by start square, to be shown in the shape of the board. */
public record CountsByStart(Board board, Topic topic, SortedMap<Square, ShownCount> counts) {
  private record Place(Board board, Topic topic) {}

  /**
   * The boards for which the data have several starts. With a fixed end they must have most starts,
   * since scattered pairs of ends would make many grids that are nearly empty.
   */
  public static List<CountsByStart> among(List<ShownCount> data) {
    Map<Place, CountsByStart> boards = new LinkedHashMap<>();
    for (ShownCount datum : data) {
      Square from = datum.entry().from();
      if (from != null) {
        Place key = new Place(datum.board(), datum.topic().without(KeyTerm.FROM));
        boards
            .computeIfAbsent(key, it -> new CountsByStart(it.board(), it.topic(), new TreeMap<>()))
            .counts
            .put(from, datum);
      }
    }
    List<CountsByStart> found = new ArrayList<>(boards.values());
    found.removeIf(
        it -> it.counts.size() <= (it.topic.to() == null ? 1 : (it.board.squareCount() + 1) / 2));
    return found;
  }

  /** The data that none of these boards holds. */
  public static List<ShownCount> outside(List<ShownCount> data, List<CountsByStart> boards) {
    Set<ShownCount> held = Collections.newSetFromMap(new IdentityHashMap<>());
    boards.forEach(starts -> held.addAll(starts.counts.values()));
    return data.stream().filter(datum -> !held.contains(datum)).toList();
  }

  /** A heading: {@code Directed paths of the knight from each square of 5x5}. */
  public String caption(String times) {
    return topic.caption() + " from each square of " + board.rows() + times + board.cols();
  }
}
