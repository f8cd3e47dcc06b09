package knights.cli.counts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.question.Words;
import knights.engine.board.Board;

/**
 * Follows a fixed end from board to board. A table holds coordinates, which count from the top, so
 * {@code a1} has other ones on each height of board.
 */
public final class NamedEnds {
  /** Which ends may go by their chess names, in the order of trial. */
  private static final List<List<KeyTerm>> NAMINGS =
      List.of(List.of(KeyTerm.FROM, KeyTerm.TO), List.of(KeyTerm.FROM), List.of(KeyTerm.TO));

  private NamedEnds() {}

  /**
   * The data in their order, with ends called by a chess name wherever that gathers more boards
   * than any of the coordinates that it stands for.
   */
  public static List<ShownCount> unite(List<ShownCount> data) {
    List<ShownCount> united = new ArrayList<>(data);
    for (List<KeyTerm> naming : NAMINGS) {
      if (data.stream()
          .allMatch(it -> Collections.disjoint(it.topic().key().words().keySet(), naming))) {
        continue;
      }
      Map<Topic, Set<Board>> boards = new HashMap<>();
      Map<Topic, List<Integer>> named = new HashMap<>();
      for (int at = 0; at < data.size(); at++) {
        ShownCount datum = united.get(at);
        if (!datum.entry().isGraph() && datum.topic().equals(data.get(at).topic())) {
          boards.computeIfAbsent(datum.topic(), key -> new HashSet<>()).add(datum.board());
          named.computeIfAbsent(named(datum, naming), key -> new ArrayList<>()).add(at);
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

  private static Topic named(ShownCount datum, List<KeyTerm> ends) {
    Key key = datum.topic().key();
    for (KeyTerm end : ends) {
      if (key.has(end)) {
        int rows = datum.board().rows();
        key = key.with(end, Words.chessName(Words.square(key.get(end), rows), rows));
      }
    }
    return new Topic(key, datum.topic().value());
  }
}
