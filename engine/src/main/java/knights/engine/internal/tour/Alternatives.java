package knights.engine.internal.tour;

import java.util.Arrays;

/**
 * Given one cover of a {@link Circuit} by cycles, finds edges that are in no cover at all.
 *
 * <p>Two covers differ by closed walks whose edges are by turns outside and inside the first. Draw
 * an arrow from x to z where x-y is outside and y-z inside: then x-y can be in another cover only
 * if such an arrow lies within a strongly connected component. These are found by Kosaraju's two
 * passes. This extends, to any board and piece, the argument that a knight cannot close on 4xn.
 */
final class Alternatives {
  private static final int UNSEEN = -1;

  private final Circuit circuit;
  private final int[] links;
  private final int[] stack;
  private final int[] component;

  Alternatives(Circuit circuit, int[] links) {
    this.circuit = circuit;
    this.links = links;
    stack = new int[circuit.size()];
    component = new int[circuit.size()];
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
    boolean[] reached = new boolean[circuit.size()];
    reached[0] = true;
    stack[0] = 0;
    int count = 1;
    for (int head = 0; head < count; head++) {
      int vertex = stack[head];
      for (int arc = circuit.firstArc(vertex); arc < circuit.firstArc(vertex + 1); arc++) {
        int other = circuit.target(arc);
        if (!reached[other] && mayBeUsed(vertex, other)) {
          reached[other] = true;
          stack[count++] = other;
        }
      }
    }
    return count == circuit.size();
  }

  private boolean mayBeUsed(int x, int y) {
    return Links.has(links, x, y)
        || (isArrow(x, y, links[2 * y]) && component[x] == component[links[2 * y]])
        || (isArrow(x, y, links[2 * y + 1]) && component[x] == component[links[2 * y + 1]]);
  }

  /** Takes an edge x-y, and an edge y-z of the cover. */
  private boolean isArrow(int x, int y, int z) {
    return !Links.has(links, x, y) && !circuit.isLocked(y, z);
  }

  private int[] finishingOrder() {
    int[] finished = new int[circuit.size()];
    int[] tried = new int[circuit.size()];
    boolean[] seen = new boolean[circuit.size()];
    int count = 0;
    for (int first = 0; first < seen.length; first++) {
      int top = 0;
      if (!seen[first]) {
        seen[first] = true;
        stack[top++] = first;
      }
      while (top > 0) {
        int x = stack[top - 1];
        if (tried[x] == 2 * circuit.degree(x)) {
          finished[count++] = stack[--top];
          continue;
        }
        int y = circuit.target(circuit.firstArc(x) + tried[x] / 2);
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
        for (int arc = circuit.firstArc(y); arc < circuit.firstArc(y + 1); arc++) {
          int x = circuit.target(arc);
          if (component[x] == UNSEEN && isArrow(x, y, z)) {
            component[x] = root;
            stack[top++] = x;
          }
        }
      }
    }
  }
}
