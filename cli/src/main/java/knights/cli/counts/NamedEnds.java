package knights.cli.counts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.question.Words;
import knights.engine.board.Board;
import knights.engine.board.Square;

/**
 * Follows a fixed end from board to board. A table holds coordinates, which count from the top
 * left, so {@code a1} has other ones on each height of board, and {@code -1,-1} on each size.
 */
public final class NamedEnds {
  /** The ways to call a square, the best liked first. */
  private enum Style {
    /** A chess name counts its rank from the far side. */
    FAR_FIRST,
    AS_STORED,
    FAR_CORNER,
    FAR_LAST;

    String name(String stored, Board board) {
      Square square = Words.square(stored, board).orElseThrow();
      if (this == FAR_FIRST && !board.isBox()) {
        return Words.name(square, board);
      }
      int[] place = board.coordinates(square);
      StringJoiner name = new StringJoiner(",");
      for (int axis = 0; axis < place.length; axis++) {
        boolean far =
            this == FAR_CORNER
                || (this == FAR_FIRST && axis == 0)
                || (this == FAR_LAST && axis == place.length - 1);
        name.add(Integer.toString(place[axis] - (far ? board.sides().get(axis) : 0)));
      }
      return name.toString();
    }
  }

  private NamedEnds() {}

  /**
   * The data in their order, with ends called by a chess name, or counted from the far side,
   * wherever that gathers more boards than any of the coordinates that it stands for.
   */
  public static List<ShownCount> unite(List<ShownCount> data) {
    List<ShownCount> united = new ArrayList<>(data);
    for (List<Topic> naming : namings(data)) {
      Map<Topic, Set<Board>> boards = new HashMap<>();
      Map<Topic, List<Integer>> named = new HashMap<>();
      for (int at = 0; at < data.size(); at++) {
        ShownCount datum = united.get(at);
        if (!datum.entry().isGraph() && datum.topic().equals(data.get(at).topic())) {
          boards.computeIfAbsent(datum.topic(), key -> new HashSet<>()).add(datum.board());
          named.computeIfAbsent(naming.get(at), key -> new ArrayList<>()).add(at);
        }
      }
      named.forEach(
          (topic, places) -> {
            List<ShownCount> members = places.stream().map(data::get).toList();
            long size = members.stream().map(ShownCount::board).distinct().count();
            if (members.stream()
                .allMatch(it -> boards.getOrDefault(it.topic(), Set.of()).size() < size)) {
              for (int at : places) {
                united.set(at, new ShownCount(data.get(at).entry(), topic, data.get(at).figure()));
              }
            }
          });
    }
    return united;
  }

  /** The topics of the data under each way to call their ends, the fewest different ones first. */
  private static List<List<Topic>> namings(List<ShownCount> data) {
    List<List<Topic>> namings = new ArrayList<>();
    for (Style from : styles(data, KeyTerm.FROM)) {
      for (Style to : styles(data, KeyTerm.TO)) {
        if (from != Style.AS_STORED || to != Style.AS_STORED) {
          namings.add(data.stream().map(datum -> named(datum, from, to)).toList());
        }
      }
    }
    namings.sort(Comparator.comparingInt(topics -> new HashSet<>(topics).size()));
    return namings;
  }

  private static List<Style> styles(List<ShownCount> data, KeyTerm end) {
    return data.stream().anyMatch(it -> it.topic().key().has(end))
        ? List.of(Style.values())
        : List.of(Style.AS_STORED);
  }

  private static Topic named(ShownCount datum, Style from, Style to) {
    Key key = datum.topic().key();
    for (KeyTerm end : List.of(KeyTerm.FROM, KeyTerm.TO)) {
      if (key.has(end) && !datum.entry().isGraph()) {
        key = key.with(end, (end == KeyTerm.FROM ? from : to).name(key.get(end), datum.board()));
      }
    }
    return new Topic(key, datum.topic().value());
  }
}
