package knights.engine.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tells whether a connected graph can be drawn with no crossing, by the left-right criterion of de
 * Fraysseix and Rosenstiehl.
 *
 * <p>An edge outside a depth-first tree returns to an ancestor, on the left or the right of the
 * tree. Where two branches part, those returns of each that land deeper than the other's highest
 * must take one side, and the two branches opposite sides. The graph is planar if all these demands
 * agree. They are simply listed, so a large graph is judged by its vertices nearest to the first.
 */
public final class Planarity {
  private static final int MAX_JUDGED = 600;

  private final Graph graph;
  private final int[] distances;
  private final int radius;

  /** Each vertex's depth in the tree, from 1; 0 until it is reached. */
  private final int[] depths;

  private boolean crossed;

  /** A returning edge, in a forest of those whose sides depend on each other. */
  private static final class Return {
    final int depth;
    Return parent = this;
    boolean opposesParent;

    Return(int depth) {
      this.depth = depth;
    }

    /** Hangs this edge straight under the root of its tree. */
    void flatten() {
      while (parent.parent != parent) {
        opposesParent ^= parent.opposesParent;
        parent = parent.parent;
      }
    }
  }

  private Planarity(Graph graph) {
    this.graph = graph;
    distances = graph.distances(0);
    int[] sorted = distances.clone();
    Arrays.sort(sorted);
    radius = sorted.length > MAX_JUDGED ? sorted[MAX_JUDGED] - 1 : Integer.MAX_VALUE;
    depths = new int[graph.size()];
  }

  /** Returns whether a graph is planar. Only forecasts may rely on it. */
  public static boolean holds(Graph graph) {
    long degrees = 0;
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      degrees += graph.neighbours(vertex).length;
    }
    Planarity test = new Planarity(graph);
    test.crossed = degrees > 6L * graph.size();
    test.explore(0, 1);
    return !test.crossed;
  }

  /** Returns the edges that return from a vertex's subtree to above its parent. */
  private List<Return> explore(int vertex, int depth) {
    depths[vertex] = depth;
    List<List<Return>> branches = new ArrayList<>();
    for (int next : graph.neighbours(vertex)) {
      if (depths[next] == 0 && distances[next] <= radius && !crossed) {
        branches.add(explore(next, depth + 1));
      } else if (depths[next] > 0 && depths[next] < depth - 1) {
        branches.add(List.of(new Return(depths[next])));
      }
    }
    List<Return> passing = new ArrayList<>();
    for (int i = 0; i < branches.size(); i++) {
      for (List<Return> other : branches.subList(0, i)) {
        separate(deeper(branches.get(i), other), deeper(other, branches.get(i)));
      }
      for (Return edge : branches.get(i)) {
        if (edge.depth < depth - 1) {
          passing.add(edge);
        }
      }
    }
    return passing;
  }

  private static List<Return> deeper(List<Return> branch, List<Return> other) {
    int highest = Integer.MAX_VALUE;
    for (Return edge : other) {
      highest = Math.min(highest, edge.depth);
    }
    List<Return> deeper = new ArrayList<>();
    for (Return edge : branch) {
      if (edge.depth > highest) {
        deeper.add(edge);
      }
    }
    return deeper;
  }

  private void separate(List<Return> left, List<Return> right) {
    List<Return> all = new ArrayList<>(left);
    all.addAll(right);
    for (int i = 1; i < all.size(); i++) {
      Return one = all.get(i - 1);
      Return other = all.get(i);
      one.flatten();
      other.flatten();
      boolean clash = one.opposesParent ^ other.opposesParent ^ (i == left.size());
      if (one.parent == other.parent) {
        crossed |= clash;
      } else {
        other.parent.opposesParent = clash;
        other.parent.parent = one.parent;
      }
    }
  }
}
