package knights.engine.internal.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import knights.engine.board.Move;
import knights.engine.board.Question;
import knights.engine.board.Square;

/**
 * A directed graph, and the undirected {@link Graph} that stands for it.
 *
 * <p>There each vertex keeps its number and gets two links, an <em>entry</em> and an <em>exit</em>,
 * which are its only neighbours. An arc joins its tail's exit to its head's entry. No path may end
 * on the vertex itself, so a tour passes every entry, vertex and exit in one sense. Each directed
 * tour is thus one undirected tour, and a path runs from an entry to an exit.
 *
 * <p>Moves need no further links. An avoided arc is dropped. A used arc is left as the only one
 * from its exit and to its entry, and no path may end on either.
 *
 * <p>The arrays that it hands out are its own, and must not be changed.
 */
public final class Digraph {
  private final int[][] successors;
  private final int[][] predecessors;
  private final StrongComponents components;

  private Digraph(int[][] successors) {
    this.successors = successors;
    int[] entering = new int[size()];
    for (int[] heads : successors) {
      for (int head : heads) {
        entering[head]++;
      }
    }
    predecessors = new int[size()][];
    for (int vertex = 0; vertex < size(); vertex++) {
      predecessors[vertex] = new int[entering[vertex]];
    }
    for (int tail = size() - 1; tail >= 0; tail--) {
      for (int head : successors[tail]) {
        predecessors[head][--entering[head]] = tail;
      }
    }
    components = new StrongComponents(successors, predecessors);
  }

  /** Returns the graph that stands for a question's directed graph and its moves. */
  static Graph split(Question question) {
    int[][] successors = new int[(int) question.board().squareCount()][];
    int[] usedOut = new int[successors.length];
    int[] usedIn = new int[successors.length];
    for (Move move : question.using()) {
      usedOut[move.first().col()]++;
      usedIn[move.second().col()]++;
    }
    for (int tail = 0; tail < successors.length; tail++) {
      Square from = new Square(0, tail);
      List<Square> around = question.neighbours(from);
      int[] heads = new int[around.size()];
      int kept = 0;
      for (Square to : around) {
        Move arc = question.move(from, to);
        int own = question.using().contains(arc) ? 1 : 0;
        if (usedOut[tail] == own && usedIn[to.col()] == own && !question.avoiding().contains(arc)) {
          heads[kept++] = to.col();
        }
      }
      successors[tail] = Arrays.copyOf(heads, kept);
    }
    return new Digraph(successors).withoutShortcuts().withLinks(question);
  }

  /** Drops the arcs that skip a strong component, to which a path could never come back. */
  private Digraph withoutShortcuts() {
    if (components.last() < 2 || components.endOfChain() < components.last()) {
      return this;
    }
    int[][] kept = new int[size()][];
    for (int tail = 0; tail < size(); tail++) {
      int next = components.of(tail) + 1;
      kept[tail] =
          Arrays.stream(successors[tail]).filter(it -> components.of(it) <= next).toArray();
    }
    return new Digraph(kept);
  }

  private Graph withLinks(Question question) {
    int[][] neighbours = new int[3 * size()][];
    Square[] places = new Square[neighbours.length];
    for (int vertex = 0; vertex < size(); vertex++) {
      neighbours[vertex] = new int[] {entry(vertex), exit(vertex)};
      neighbours[entry(vertex)] = around(vertex, predecessors[vertex], exit(0));
      neighbours[exit(vertex)] = around(vertex, successors[vertex], entry(0));
      places[vertex] = new Square(0, vertex);
      places[entry(vertex)] = places[vertex];
      places[exit(vertex)] = places[vertex];
    }
    BitSet noEnds = new BitSet();
    noEnds.set(0, size());
    for (Move move : question.using()) {
      noEnds.set(exit(move.first().col()));
      noEnds.set(entry(move.second().col()));
    }
    return new Graph(neighbours, places, size(), List.of(), noEnds, this);
  }

  /** Returns a link's neighbours: its own vertex, and the opposite links of some others. */
  private static int[] around(int vertex, int[] others, int firstLink) {
    int[] around = new int[1 + others.length];
    around[0] = vertex;
    for (int i = 0; i < others.length; i++) {
      around[1 + i] = firstLink + others[i];
    }
    return around;
  }

  /** Returns the number of vertices, without their links. */
  public int size() {
    return successors.length;
  }

  /** Returns the heads of the arcs that leave a vertex, in rising order. */
  public int[] successors(int vertex) {
    return successors[vertex];
  }

  /** Returns the tails of the arcs that enter a vertex, in rising order. */
  public int[] predecessors(int vertex) {
    return predecessors[vertex];
  }

  /** Returns its strong components. */
  public StrongComponents components() {
    return components;
  }

  /** Returns the link by which tours enter a vertex, and on which its paths start. */
  public int entry(int vertex) {
    return size() + vertex;
  }

  /** Returns the link by which tours leave a vertex, and on which the paths to it end. */
  public int exit(int vertex) {
    return 2 * size() + vertex;
  }

  /** Returns whether a link is an exit. */
  public boolean isExit(int link) {
    return link >= exit(0);
  }

  /** Returns the vertex that a link belongs to. */
  public int vertexOf(int link) {
    return link % size();
  }
}
