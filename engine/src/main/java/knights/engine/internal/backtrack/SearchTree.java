package knights.engine.internal.backtrack;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;

/**
 * The paths from some first moves, which agree on where they may end and so can share a memo. Every
 * problem is one tree or a few: a cycle is a path that ends next to its start.
 */
final class SearchTree {
  /**
   * The first move of some paths.
   *
   * @param weight how many first moves it stands for, by symmetry or by reversal
   */
  record Opening(int start, int second, int weight) {}

  private static final int MAX_FOLDED = 128;

  final Graph graph;
  final List<Opening> openings = new ArrayList<>();
  private final int[] colours;
  private final boolean[] ends;
  private final boolean closes;

  private SearchTree(Graph graph, int[] colours, boolean closes) {
    this.closes = closes;
    this.graph = graph;
    this.colours = colours;
    ends = new boolean[graph.size()];
  }

  /** Returns trees that find each cycle in one direction: its second vertex is below its last. */
  static List<SearchTree> forCycles(Graph graph) {
    int start = 0;
    for (int vertex = 1; vertex < graph.size(); vertex++) {
      if (graph.neighbours(vertex).length < graph.neighbours(start).length) {
        start = vertex;
      }
    }
    int[] around = graph.neighbours(start);
    int[] colours = graph.colours();
    List<SearchTree> trees = new ArrayList<>();
    for (int second = 0; second < around.length - 1; second++) {
      SearchTree tree = new SearchTree(graph, colours, true);
      for (int last = second + 1; last < around.length; last++) {
        tree.ends[around[last]] = true;
      }
      tree.openings.add(new Opening(start, around[second], 2));
      trees.add(tree);
    }
    return trees;
  }

  /** Returns the tree for the paths from these starts to a vertex, or to any. */
  static SearchTree forPaths(Graph graph, int[] starts, int to) {
    SearchTree tree = new SearchTree(graph, graph.colours(), false);
    if (to == Problem.ANY) {
      for (int vertex = 0; vertex < graph.size(); vertex++) {
        tree.ends[vertex] = graph.mayEnd(vertex);
      }
    } else {
      tree.ends[to] = true;
    }
    for (int start : starts) {
      tree.open(start, to);
    }
    return tree;
  }

  /** Adds one of each set of first moves that a symmetry fixing the ends makes alike. */
  private void open(int start, int to) {
    int[] around = graph.neighbours(start);
    // Classes cost a pass over the graph, and a graph with many starts has few on a mirror.
    int[] classes = openings.size() < MAX_FOLDED ? graph.classes(start, to) : null;
    for (int second : around) {
      int weight = 0;
      for (int twin : around) {
        weight += (classes == null ? twin : classes[twin]) == second ? 1 : 0;
      }
      if (weight > 0) {
        openings.add(new Opening(start, second, weight));
      }
    }
  }

  /** Returns how many tours of a graph with parallel edges take the vertices in this order. */
  BigInteger choices(int[] path) {
    BigInteger[] byParity = {BigInteger.ONE, BigInteger.ZERO};
    for (int at = closes ? 0 : 1; at < path.length; at++) {
      BigInteger[] longer = {BigInteger.ZERO, BigInteger.ZERO};
      for (int parity : graph.parities(path[Math.floorMod(at - 1, path.length)], path[at])) {
        longer[parity] = longer[parity].add(byParity[0]);
        longer[1 - parity] = longer[1 - parity].add(byParity[1]);
      }
      byParity = longer;
    }
    return byParity[graph.oddToursOnly() ? 1 : 0];
  }

  /** Returns whether a path from a start may end on a vertex. Its length fixes the end's colour. */
  boolean mayEnd(int start, int vertex) {
    int endColour = graph.size() % 2 == 1 ? colours[start] : -colours[start];
    return ends[vertex] && vertex != start && colours[vertex] == endColour;
  }
}
