package knights.engine.internal.backtrack;

import java.util.Arrays;
import knights.engine.internal.graph.Graph;

/**
 * A path that grows and shrinks at its head, on a graph of any size, and knows which moves are
 * worth making.
 *
 * <p>An unvisited neighbour of the head is <em>weak</em> if it has at most one other way in or out.
 * Unless the head moves there now, it must be the path's last vertex. So a move may leave behind at
 * most one weak vertex, which must be one where the path can still end. That one rule finds both
 * the dead ends and the forced moves.
 */
final class PartialPath {
  private static final int FREE = -1;

  private final Graph graph;
  private final boolean[] visited;
  private final boolean[] mayEnd;

  /** For each vertex, its unvisited neighbours. */
  private final int[] exits;

  private final int[] path;

  /** For each step, the vertex that the path is by then bound to end on, or FREE. */
  private final int[] boundEnd;

  private int length;
  private int endsLeft;

  PartialPath(SearchTree tree, int start) {
    graph = tree.graph;
    int size = graph.size();
    visited = new boolean[size];
    mayEnd = new boolean[size];
    exits = new int[size];
    path = new int[size];
    boundEnd = new int[size];
    boundEnd[0] = FREE;
    for (int vertex = 0; vertex < size; vertex++) {
      exits[vertex] = graph.neighbours(vertex).length;
      mayEnd[vertex] = tree.mayEnd(start, vertex);
      endsLeft += mayEnd[vertex] ? 1 : 0;
      if (exits[vertex] == 1 && vertex != start) {
        boundEnd[0] = vertex;
      }
    }
    for (int vertex = 0; vertex < size && endsLeft == 1 && boundEnd[0] == FREE; vertex++) {
      boundEnd[0] = mayEnd[vertex] ? vertex : FREE;
    }
    visit(start);
  }

  int length() {
    return length;
  }

  boolean isComplete() {
    return length == path.length;
  }

  /** Returns the first vertices of the path, and then one more. */
  int[] branch(int kept, int next) {
    int[] branch = Arrays.copyOf(path, kept + 1);
    branch[kept] = next;
    return branch;
  }

  /** Writes the moves worth making into an array, from an index on, and returns how many. */
  int moves(int[] into, int from) {
    int[] around = graph.neighbours(path[length - 1]);
    int weak = 0;
    int weakSum = 0;
    for (int next : around) {
      if (isWeak(next)) {
        weak++;
        weakSum += next;
      }
    }
    int found = 0;
    for (int next : around) {
      if (!visited[next]) {
        boolean rescues = isWeak(next);
        int left = rescues ? weak - 1 : weak;
        if (left == 0
            ? keepsAnEnd(next)
            : left == 1 && canEndOn(rescues ? weakSum - next : weakSum)) {
          into[from + found++] = next;
        }
      }
    }
    return found;
  }

  private boolean isWeak(int vertex) {
    return !visited[vertex] && exits[vertex] <= 1;
  }

  private boolean keepsAnEnd(int next) {
    if (length == path.length - 1) {
      return mayEnd[next];
    }
    int bound = boundEnd[length - 1];
    return bound == FREE ? endsLeft > (mayEnd[next] ? 1 : 0) : next != bound && canEndOn(bound);
  }

  private boolean canEndOn(int vertex) {
    int bound = boundEnd[length - 1];
    return mayEnd[vertex] && exits[vertex] > 0 && (bound == FREE || bound == vertex);
  }

  /** Makes a move to an unvisited neighbour of the head. */
  void advance(int next) {
    int end = boundEnd[length - 1];
    if (end == FREE) {
      for (int other : graph.neighbours(path[length - 1])) {
        if (other != next && isWeak(other)) {
          end = other;
        }
      }
    }
    boundEnd[length] = end;
    visit(next);
  }

  private void visit(int vertex) {
    path[length++] = vertex;
    mark(vertex, true, -1);
  }

  void retreat() {
    mark(path[--length], false, 1);
  }

  private void mark(int vertex, boolean on, int change) {
    visited[vertex] = on;
    endsLeft += mayEnd[vertex] ? change : 0;
    for (int next : graph.neighbours(vertex)) {
      exits[next] += change;
    }
  }
}
