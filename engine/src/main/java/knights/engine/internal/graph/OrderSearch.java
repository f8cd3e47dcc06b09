package knights.engine.internal.graph;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds narrow orders of a connected graph from its edges alone.
 *
 * <p>A try sorts the vertices by their distance from one of them, smoothed so that it runs straight
 * across the graph, and hands that order to the {@link Annealer}. Each kind of mirror has its own
 * tries, and so has no mirror. Tries grow longer, and end when they have taken a small fraction of
 * what the best order promises to. Work is counted, not timed, so the result is the same on every
 * run. A graph that is like a tree takes its order from an {@link EliminationTree} instead.
 */
final class OrderSearch {
  private static final int MAX_MIRRORS = 6;
  private static final int MAX_DISTANCES = 200_000;
  private static final int MAX_SMOOTHING = 24;
  private static final int FIRST_PASSES = 3;

  /** Places tried for each state of the best order: a few hundredths of the count's time. */
  private static final double EFFORT = 2e-4;

  /** The places that can be tried in about a second and a half. */
  private static final long MAX_PLACES = 10_000_000;

  /** After this many rounds, a mirror is given up if its order is outclassed or hopeless. */
  private static final int FAIR_ROUNDS = 3;

  private static final double OUTCLASSED = 4;
  private static final double HOPELESS_STATES = 1e24;

  /**
   * An order by subtrees is sought beyond so many states, and taken if it is so many times better.
   * Any other graph keeps its order by distances, on which its stored parts rest.
   */
  private static final double CHEAP_STATES = 1e7;

  private static final double FAR_BETTER = 1000;

  /** Trees are tried until they have had this many vertices in all. */
  private static final int TREE_VERTICES = 20_000;

  private static final int MAX_TREES = 16;

  private final Graph graph;
  private final Random random = new Random(1);
  private long places;

  private OrderSearch(Graph graph) {
    this.graph = graph;
  }

  /** Returns the best order found with each kind of mirror, and with none. */
  static List<FoundOrder> of(Graph graph) {
    OrderSearch search = new OrderSearch(graph);
    List<int[]> mirrors = search.mirrors();
    FoundOrder[] best = new FoundOrder[mirrors.size()];
    double least = Double.POSITIVE_INFINITY;
    for (int round = 0; search.places < Math.min(MAX_PLACES, EFFORT * least); round++) {
      for (int i = 0; i < best.length; i++) {
        if (round < FAIR_ROUNDS || best[i].states() < OUTCLASSED * least) {
          FoundOrder found = search.attempt(mirrors.get(i), FIRST_PASSES * (1 + round));
          best[i] = round == 0 || found.states() < best[i].states() ? found : best[i];
          least = Math.min(least, found.states());
        }
      }
      FoundOrder tree = round == 0 && least > CHEAP_STATES ? search.bySubtrees() : null;
      if (tree != null && FAR_BETTER * tree.states() < least) {
        return List.of(tree);
      }
      if (round >= FAIR_ROUNDS && least > HOPELESS_STATES) {
        break;
      }
    }
    return List.of(best);
  }

  /**
   * Returns the best of a few orders by subtrees, annealed; null if the graph is not like a tree.
   */
  private @Nullable FoundOrder bySubtrees() {
    Random own = new Random(2);
    FoundOrder best = null;
    for (int tries = 0; tries < MAX_TREES && tries * graph.size() < TREE_VERTICES; tries++) {
      int[] order = EliminationTree.order(graph, own);
      if (order == null) {
        break;
      }
      FoundOrder found = new Annealer(graph, identity(), order, own).found();
      best = best == null || found.states() < best.states() ? found : best;
    }
    if (best == null) {
      return null;
    }
    Annealer annealer = new Annealer(graph, identity(), best.vertices(), own);
    annealer.anneal(FIRST_PASSES, MAX_PLACES);
    return annealer.found();
  }

  private int[] identity() {
    int[] identity = new int[graph.size()];
    for (int vertex = 0; vertex < identity.length; vertex++) {
      identity[vertex] = vertex;
    }
    return identity;
  }

  /** Returns the identity, and one of each kind of symmetry that is its own inverse. */
  private List<int[]> mirrors() {
    List<int[]> mirrors = new ArrayList<>(List.of(identity()));
    // Symmetries of one kind move the vertices equally far. A large graph is only sampled.
    List<int[]> symmetries = graph.symmetries();
    long[] kinds = new long[symmetries.size()];
    int stride =
        (int) Math.min(graph.size(), 1 + (long) graph.size() * graph.size() / MAX_DISTANCES);
    for (int vertex = 0; vertex < graph.size() && kinds.length > 0; vertex += stride) {
      int[] distances = graph.distances(vertex);
      for (int i = 0; i < kinds.length; i++) {
        kinds[i] += HashCommon.murmurHash3((long) distances[symmetries.get(i)[vertex]]);
      }
    }
    Set<Long> seen = new HashSet<>();
    for (int i = 0; i < kinds.length && mirrors.size() <= MAX_MIRRORS; i++) {
      int[] image = symmetries.get(i);
      boolean involution = true;
      for (int vertex = 0; vertex < image.length; vertex++) {
        involution &= image[image[vertex]] == vertex;
      }
      if (involution && seen.add(kinds[i])) {
        mirrors.add(image);
      }
    }
    return mirrors;
  }

  private FoundOrder attempt(int[] mirror, int passes) {
    Annealer annealer = new Annealer(graph, mirror, sorted(heights(mirror), mirror), random);
    places += graph.size();
    places += annealer.anneal(passes, MAX_PLACES - places);
    return annealer.found();
  }

  /**
   * Returns smoothed distances from a random vertex or the farthest from it, and from its image.
   */
  private float[] heights(int[] mirror) {
    int start = random.nextInt(graph.size());
    int[] distances = graph.distances(start);
    for (int vertex = 0; vertex < distances.length; vertex++) {
      start = distances[vertex] > distances[start] ? vertex : start;
    }
    distances = graph.distances(start);
    float[] heights = new float[graph.size()];
    for (int vertex = 0; vertex < heights.length; vertex++) {
      heights[vertex] = Math.min(distances[vertex], distances[mirror[vertex]]);
    }
    for (int left = random.nextInt(MAX_SMOOTHING); left > 0; left--) {
      float[] before = heights.clone();
      for (int vertex = 0; vertex < heights.length; vertex++) {
        float sum = 0;
        for (int next : graph.neighbours(vertex)) {
          sum += before[next];
        }
        heights[vertex] = (before[vertex] + sum / graph.neighbours(vertex).length) / 2;
      }
      places += graph.size() / 4;
    }
    return heights;
  }

  /** Returns one vertex of each mirror pair, lowest first. */
  private static int[] sorted(float[] heights, int[] mirror) {
    long[] keys = new long[heights.length];
    int length = 0;
    for (int vertex = 0; vertex < heights.length; vertex++) {
      if (mirror[vertex] >= vertex) {
        keys[length++] = (long) Float.floatToIntBits(heights[vertex]) << Integer.SIZE | vertex;
      }
    }
    Arrays.sort(keys, 0, length);
    int[] order = new int[length];
    for (int at = 0; at < length; at++) {
      order[at] = (int) keys[at];
    }
    return order;
  }
}
