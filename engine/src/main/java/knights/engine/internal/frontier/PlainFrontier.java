package knights.engine.internal.frontier;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;

/**
 * The frontier method with none of its tricks. Read it before the whole pass, which does the same
 * sums far faster and is tested against it.
 *
 * <p>It takes the vertices in their own order, and for each, takes or leaves its edges to later
 * ones. The edges taken so far form paths. What can still follow depends only on the {@link State}
 * of the later vertices, so it keeps just the number of ways to reach each state.
 *
 * <p>It counts cycles. A Hamiltonian path is a cycle through one more vertex, the hub, which comes
 * last and has an edge to every vertex where a path may end.
 */
public final class PlainFrontier {
  private Map<State, BigInteger> ways = Map.of(new State(new TreeMap<>()), BigInteger.ONE);

  /** The vertices that have not had their step, the hub included. */
  private int unfinished;

  /**
   * The unfinished vertices that have an edge. One with a single edge maps to its mate, the other
   * end of its path, and one with two to FULL. The fast counter splits a state in two: the degrees
   * are its signature, and the mates its matching.
   */
  private record State(SortedMap<Integer, Integer> mates) {
    static final int FULL = -1;

    /** A vertex with no edge is a path by itself. */
    int mate(int vertex) {
      return mates.getOrDefault(vertex, vertex);
    }

    /** Returns this state with an edge, which makes one path of two, or closes a loop. */
    State withEdge(int one, int other) {
      SortedMap<Integer, Integer> after = new TreeMap<>(mates);
      after.put(one, FULL);
      after.put(other, FULL);
      if (mate(one) != other) {
        after.put(mate(one), mate(other));
        after.put(mate(other), mate(one));
      }
      return new State(after);
    }

    long fullVertices() {
      return mates.values().stream().filter(mate -> mate == FULL).count();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof State state && mates.equals(state.mates);
    }

    @Override
    public int hashCode() {
      // A map's own hash adds up its entries, and would be the same for most matchings.
      return mates.toString().hashCode();
    }
  }

  private PlainFrontier(int vertices) {
    unfinished = vertices;
  }

  /** Returns the directed count of a whole problem whose goal is CYCLES or PATHS. */
  public static BigInteger count(Problem problem) {
    Graph graph = problem.graph();
    boolean paths = problem.goal() != Problem.Goal.CYCLES;
    int hub = graph.size();
    PlainFrontier pass = new PlainFrontier(paths ? hub + 1 : hub);
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      for (int next : graph.neighbours(vertex)) {
        if (next > vertex) {
          pass.offer(vertex, next, false);
        }
      }
      if (paths && graph.mayEnd(vertex)) {
        pass.offer(vertex, hub, vertex == problem.from() || vertex == problem.to());
      }
      pass.finish(vertex);
    }
    if (paths) {
      pass.finish(hub);
    }
    // Only the empty state is left. Each tour was found once; a fixed end gives it a direction.
    BigInteger tours = pass.ways.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
    return problem.from() == Problem.ANY ? tours.shiftLeft(1) : tours;
  }

  /** Lets every state take an edge, or leave it unless it is required. */
  private void offer(int one, int other, boolean required) {
    Map<State, BigInteger> after = required ? new HashMap<>() : new HashMap<>(ways);
    ways.forEach(
        (state, count) -> {
          boolean bothHaveRoom = state.mate(one) != State.FULL && state.mate(other) != State.FULL;
          // A loop may close only if that completes the tour.
          boolean closesEarly = state.mate(one) == other && state.fullVertices() + 2 < unfinished;
          if (bothHaveRoom && !closesEarly) {
            after.merge(state.withEdge(one, other), count, BigInteger::add);
          }
        });
    ways = after;
  }

  /** Keeps the states in which a vertex has both its edges, and forgets the vertex. */
  private void finish(int vertex) {
    Map<State, BigInteger> after = new HashMap<>();
    ways.forEach(
        (state, count) -> {
          if (state.mate(vertex) == State.FULL) {
            after.put(new State(new TreeMap<>(state.mates.tailMap(vertex + 1))), count);
          }
        });
    ways = after;
    unfinished--;
  }
}
