package knights.engine.internal.graph;

import java.util.Arrays;

/**
 * The strong components of a directed graph, numbered so that no arc leads to an earlier one. A
 * Hamiltonian path goes through them in turn, and a cycle needs there to be just one.
 */
public final class StrongComponents {
  private final int[] component;

  /** A vertex of each component. */
  private final int[] members;

  private final boolean[] leadsToNext;
  private int count;

  /** Kosaraju's way: each vertex, the last to finish first, gathers those that can reach it. */
  StrongComponents(int[][] successors, int[][] predecessors) {
    int size = successors.length;
    component = new int[size];
    members = new int[size];
    leadsToNext = new boolean[size];
    Arrays.fill(component, -1);
    int[] stack = new int[size];
    for (int root : lastFinishedFirst(successors)) {
      if (component[root] >= 0) {
        continue;
      }
      component[root] = count;
      stack[0] = root;
      for (int top = 1; top > 0; ) {
        for (int tail : predecessors[stack[--top]]) {
          if (component[tail] < 0) {
            component[tail] = count;
            stack[top++] = tail;
          }
          leadsToNext[component[tail]] |= component[tail] == count - 1;
        }
      }
      members[count++] = root;
    }
  }

  private static int[] lastFinishedFirst(int[][] successors) {
    int[] order = new int[successors.length];
    int unfinished = order.length;
    int[] stack = new int[order.length];
    int[] tried = new int[order.length];
    boolean[] seen = new boolean[order.length];
    for (int root = 0; root < order.length; root++) {
      int top = seen[root] ? -1 : 0;
      seen[root] = true;
      stack[0] = root;
      while (top >= 0) {
        int vertex = stack[top];
        if (tried[vertex] == successors[vertex].length) {
          order[--unfinished] = stack[top--];
        } else {
          int next = successors[vertex][tried[vertex]++];
          if (!seen[next]) {
            seen[next] = true;
            stack[++top] = next;
          }
        }
      }
    }
    return order;
  }

  /** Returns the number of the last component. */
  public int last() {
    return count - 1;
  }

  /** Returns a vertex's component. */
  public int of(int vertex) {
    return component[vertex];
  }

  /** Returns one vertex of a component. */
  public int member(int number) {
    return members[number];
  }

  /** Returns the first component with no arc to the next. If there is a path, that is the last. */
  public int endOfChain() {
    int number = 0;
    while (leadsToNext[number]) {
      number++;
    }
    return number;
  }
}
