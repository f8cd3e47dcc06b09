package knights.engine.internal.subsets;

import java.util.Arrays;
import knights.engine.internal.graph.Digraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;

/**
 * A problem as the paths through all of some vertices, from any of one set to any of another. A
 * fixed end is left out, and its neighbours are the ends; a cycle is cut open at one vertex. Each
 * set of vertices is a word, with a bit for each.
 */
final class Route {
  /** For each vertex, those that it leads to. */
  final long[] after;

  /** For each vertex, those that lead to it. */
  final long[] before;

  final long vertices;
  final long firsts;
  final long lasts;

  private Route(long[] after, long[] before, long vertices, long firsts, long lasts) {
    this.after = after;
    this.before = before;
    this.vertices = vertices;
    this.firsts = firsts & vertices;
    this.lasts = lasts & vertices;
  }

  /** Returns a problem's route. Each variant cuts a cycle at another vertex. */
  static Route of(Problem problem, int variant) {
    Graph graph = problem.graph();
    Digraph digraph = graph.digraph();
    Route free = digraph == null ? free(graph) : free(graph, digraph);
    int size = free.length();
    if (problem.goal() == Goal.CYCLES) {
      int cut = (bestCut(graph) % size + variant % size) % size;
      return free.between(cut, cut);
    }
    if (digraph == null || problem.from() == Problem.ANY) {
      return free.between(problem.from(), problem.to());
    }
    int to = problem.to() == Problem.ANY ? Problem.ANY : digraph.vertexOf(problem.to());
    Route way = digraph.isExit(problem.from()) ? free.reversed() : free;
    return way.between(digraph.vertexOf(problem.from()), to);
  }

  private static Route free(Graph graph) {
    long[] near = new long[graph.size()];
    long ends = 0;
    for (int vertex = 0; vertex < near.length; vertex++) {
      near[vertex] = setOf(graph.neighbours(vertex));
      ends |= graph.mayEnd(vertex) ? 1L << vertex : 0;
    }
    return new Route(near, near, (1L << near.length) - 1, ends, ends);
  }

  private static Route free(Graph graph, Digraph digraph) {
    long[] after = new long[digraph.size()];
    long[] before = new long[digraph.size()];
    long firsts = 0;
    long lasts = 0;
    for (int vertex = 0; vertex < after.length; vertex++) {
      after[vertex] = setOf(digraph.successors(vertex));
      before[vertex] = setOf(digraph.predecessors(vertex));
      firsts |= graph.mayEnd(digraph.entry(vertex)) ? 1L << vertex : 0;
      lasts |= graph.mayEnd(digraph.exit(vertex)) ? 1L << vertex : 0;
    }
    return new Route(after, before, (1L << after.length) - 1, firsts, lasts);
  }

  private static long setOf(int[] members) {
    long set = 0;
    for (int member : members) {
      set |= 1L << member;
    }
    return set;
  }

  /** The vertex with the fewest images is fixed by most symmetries. Ties go to the most edges. */
  private static int bestCut(Graph graph) {
    int[] prices = new int[graph.size()];
    int[] classes = graph.classes();
    int best = 0;
    for (int vertex = 0; vertex < prices.length; vertex++) {
      for (int other : classes) {
        prices[vertex] += other == classes[vertex] ? prices.length : 0;
      }
      prices[vertex] -= graph.neighbours(vertex).length;
      best = prices[vertex] < prices[best] ? vertex : best;
    }
    return best;
  }

  private Route between(int from, int to) {
    long fixed = (from == Problem.ANY ? 0 : 1L << from) | (to == Problem.ANY ? 0 : 1L << to);
    if (fixed == vertices) {
      // A path of one arc keeps its last vertex, so that there is something to walk on.
      return new Route(after, before, 1L << to, after[from], lasts);
    }
    return new Route(
        after,
        before,
        vertices & ~fixed,
        from == Problem.ANY ? firsts : after[from],
        to == Problem.ANY ? lasts : before[to]);
  }

  Route reversed() {
    return new Route(before, after, vertices, lasts, firsts);
  }

  /** Returns whether the reverse of each walk is one too. */
  boolean isReversible() {
    return firsts == lasts && Arrays.equals(after, before);
  }

  /** Returns how many vertices a path has. */
  int length() {
    return Long.bitCount(vertices);
  }

  /** Returns where walks can be after an even number of steps: in a bipartite graph, one side. */
  long evenSide() {
    long side = firsts;
    for (long known = 0; known != side; side |= beyond(beyond(side))) {
      known = side;
    }
    return side;
  }

  /** Returns the vertices that a set leads to. */
  long beyond(long set) {
    long reached = 0;
    for (long left = set; left != 0; left &= left - 1) {
      reached |= after[Long.numberOfTrailingZeros(left)];
    }
    return reached & vertices;
  }

  /** Returns the vertices of a set in rising order. */
  static int[] members(long set) {
    int[] members = new int[Long.bitCount(set)];
    long left = set;
    for (int i = 0; i < members.length; i++, left &= left - 1) {
      members[i] = Long.numberOfTrailingZeros(left);
    }
    return members;
  }
}
