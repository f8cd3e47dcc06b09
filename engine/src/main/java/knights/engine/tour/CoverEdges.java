package knights.engine.tour;

import java.util.Arrays;

/**
 * Given one cover of a {@link CycleProblem} by cycles, finds edges that are in no cover at all.
 *
 * <p>Two covers differ by closed walks whose edges are by turns outside and inside the first. Draw
 * an arrow from x to z where x-y is outside and y-z inside: then x-y can be in another cover only
 * if such an arrow lies within a strongly connected component. These are found by Kosaraju's two
 * passes. This extends, to any board and piece, the argument that a knight cannot close on 4xn.
 */
final class CoverEdges {
  private static final int UNSEEN = -1;

  private final CycleProblem problem;
  private final int[] links;
  private final int[] stack;
  private final int[] component;

  CoverEdges(CycleProblem problem, int[] links) {
    this.problem = problem;
    this.links = links;
    stack = new int[problem.size()];
    component = new int[problem.size()];
    Arrays.fill(component, UNSEEN);
    int[] finished = finishingOrder();
    for (int place = finished.length - 1; place >= 0; place--) {
      if (component[finished[place]] == UNSEEN) {
        markAncestors(finished[place]);
      }
    }
  }

  /** Returns whether the edges that may be in a cover connect all the vertices, as a tour must. */
  boolean connect() {
    boolean[] reached = new boolean[problem.size()];
    reached[0] = true;
    stack[0] = 0;
    int count = 1;
    for (int head = 0; head < count; head++) {
      int vertex = stack[head];
      for (int arc = problem.firstArc(vertex); arc < problem.firstArc(vertex + 1); arc++) {
        int other = problem.target(arc);
        if (!reached[other] && mayBeUsed(vertex, other)) {
          reached[other] = true;
          stack[count++] = other;
        }
      }
    }
    return count == problem.size();
  }

  private boolean mayBeUsed(int x, int y) {
    return Links.has(links, x, y)
        || (isArrow(x, y, links[2 * y]) && component[x] == component[links[2 * y]])
        || (isArrow(x, y, links[2 * y + 1]) && component[x] == component[links[2 * y + 1]]);
  }

  /** Takes an edge x-y, and an edge y-z of the cover. */
  private boolean isArrow(int x, int y, int z) {
    return !Links.has(links, x, y) && !problem.isLocked(y, z);
  }

  private int[] finishingOrder() {
    int[] finished = new int[problem.size()];
    int[] tried = new int[problem.size()];
    boolean[] seen = new boolean[problem.size()];
    int count = 0;
    for (int first = 0; first < seen.length; first++) {
      int top = 0;
      if (!seen[first]) {
        seen[first] = true;
        stack[top++] = first;
      }
      while (top > 0) {
        int x = stack[top - 1];
        if (tried[x] == 2 * problem.degree(x)) {
          finished[count++] = stack[--top];
          continue;
        }
        int y = problem.target(problem.firstArc(x) + tried[x] / 2);
        int z = links[2 * y + tried[x]++ % 2];
        if (!seen[z] && isArrow(x, y, z)) {
          seen[z] = true;
          stack[top++] = z;
        }
      }
    }
    return finished;
  }

  private void markAncestors(int root) {
    component[root] = root;
    stack[0] = root;
    int top = 1;
    while (top > 0) {
      int z = stack[--top];
      for (int slot = 2 * z; slot < 2 * z + 2; slot++) {
        int y = links[slot];
        for (int arc = problem.firstArc(y); arc < problem.firstArc(y + 1); arc++) {
          int x = problem.target(arc);
          if (component[x] == UNSEEN && isArrow(x, y, z)) {
            component[x] = root;
            stack[top++] = x;
          }
        }
      }
    }
  }
}
