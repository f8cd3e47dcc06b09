package knights.engine.internal.frontier;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import knights.engine.internal.graph.Graph;

/**
 * The frontier method with none of its tricks: one edge at a time, and a hash map of big integers.
 * A state maps each open vertex that has an edge to the other end of its path, or to FULL.
 */
final class PlainFrontier {
  private static final int FULL = -1;

  private PlainFrontier() {}

  static BigInteger directedCycles(Graph graph) {
    BigInteger cycles = BigInteger.ZERO;
    Map<Map<Integer, Integer>, BigInteger> states = Map.of(Map.of(), BigInteger.ONE);
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      for (int next : graph.neighbours(vertex)) {
        if (next < vertex) {
          continue;
        }
        Map<Map<Integer, Integer>, BigInteger> after = new HashMap<>(states);
        for (var entry : states.entrySet()) {
          Map<Integer, Integer> state = new TreeMap<>(entry.getKey());
          int one = state.getOrDefault(vertex, vertex);
          int other = state.getOrDefault(next, next);
          if (one == FULL || other == FULL) {
            continue;
          }
          state.put(vertex, FULL);
          state.put(next, FULL);
          if (one != next) {
            state.put(one, other);
            state.put(other, one);
            after.merge(state, entry.getValue(), BigInteger::add);
          } else if (state.size() == graph.size() - vertex
              && state.values().stream().allMatch(mate -> mate == FULL)) {
            cycles = cycles.add(entry.getValue());
          }
        }
        states = after;
      }
      states = withoutFull(states, vertex);
    }
    return cycles.shiftLeft(1);
  }

  private static Map<Map<Integer, Integer>, BigInteger> withoutFull(
      Map<Map<Integer, Integer>, BigInteger> states, int vertex) {
    Map<Map<Integer, Integer>, BigInteger> kept = new HashMap<>();
    states.forEach(
        (state, count) -> {
          Map<Integer, Integer> rest = new TreeMap<>(state);
          if (rest.remove(vertex, FULL)) {
            kept.merge(rest, count, BigInteger::add);
          }
        });
    return kept;
  }
}
