package knights.cli.format.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import knights.engine.board.Board;
import knights.engine.board.Square;

/** Counts of one board by start square, to be shown in the shape of the board. */
public record Starts(Board board, Topic topic, SortedMap<Square, Datum> counts) {
  private record Place(Board board, Topic topic) {}

  /**
   * The boards for which the data have several starts. With a fixed end they must have most starts,
   * since scattered pairs of ends would make many grids that are nearly empty.
   */
  public static List<Starts> among(List<Datum> data) {
    Map<Place, Starts> boards = new LinkedHashMap<>();
    for (Datum datum : data) {
      Square from = datum.entry().from();
      if (from != null) {
        Place key = new Place(datum.board(), datum.topic().without(KeyTerm.FROM));
        boards
            .computeIfAbsent(key, it -> new Starts(it.board(), it.topic(), new TreeMap<>()))
            .counts
            .put(from, datum);
      }
    }
    List<Starts> found = new ArrayList<>(boards.values());
    found.removeIf(
        it -> it.counts.size() <= (it.topic.to() == null ? 1 : (it.board.squareCount() + 1) / 2));
    return found;
  }

  /** The data that none of these boards holds. */
  public static List<Datum> outside(List<Datum> data, List<Starts> boards) {
    Set<Datum> held = Collections.newSetFromMap(new IdentityHashMap<>());
    boards.forEach(starts -> held.addAll(starts.counts.values()));
    return data.stream().filter(datum -> !held.contains(datum)).toList();
  }

  /** A heading: {@code Directed paths of the knight from each square of 5x5}. */
  public String caption(String times) {
    return topic.caption() + " from each square of " + board.rows() + times + board.cols();
  }
}
