package knights.engine.small;

import java.util.Arrays;
import knights.engine.Method;
import knights.engine.board.BadInputException;
import knights.engine.board.Kind;

/**
 * Counts the tours of small undirected graphs, one after another, on the caller's thread. It gives
 * up on a graph within some hundredths of a second; {@link knights.engine.Counter} is for those. It
 * keeps its tables between counts, so each thread needs its own.
 */
public final class SmallCounter {
  /** Stands in place of the count of a graph that is too large or too hard for the short way. */
  public static final long HARD = -1;

  private final Kind kind;
  private final EdgeTree tree = new EdgeTree();
  private final HalfPaths table;
  private Method method = Method.BACKTRACK;

  /** Makes a counter of cycles or of paths, whose table holds at most so many bytes. */
  public SmallCounter(Kind kind, long memory) {
    if (kind == Kind.UNCLOSABLE) {
      throw new BadInputException("a small counter counts cycles or paths; use a Counter");
    }
    this.kind = kind;
    table = new HalfPaths(memory);
  }

  /**
   * Returns the number of undirected tours, which is half that of the directed ones; or {@link
   * #HARD}, as it always does for fewer than 3 vertices.
   *
   * @param neighbours for each of at most 64 vertices, a bit for each of its neighbours
   * @throws BadInputException if there is a loop, or an edge that goes only one way
   */
  public long count(long[] neighbours) {
    requireSimple(neighbours);
    if (neighbours.length < 3 || (kind == Kind.PATHS && neighbours.length == Long.SIZE)) {
      return HARD;
    }
    long[] graph = kind == Kind.PATHS ? withHub(neighbours) : neighbours;
    int degrees = 0;
    int least = Long.SIZE;
    for (long around : graph) {
      degrees += Long.bitCount(around);
      least = Math.min(least, Long.bitCount(around));
    }
    method = Method.BACKTRACK;
    if (least < 2) {
      return 0;
    }
    // The search and the table take about as long where n vertices have 3n - 11 edges.
    boolean fits = table.prepare(graph.length);
    long count = fits && degrees / 2 >= 3 * graph.length - 11 ? HARD : tree.count(graph);
    if (count == HARD && fits) {
      method = Method.SUBSETS;
      return table.count(graph);
    }
    return count;
  }

  /** Returns the method that made the last count. */
  public Method method() {
    return method;
  }

  /** A path is a cycle through one more vertex, which is joined to all the others. */
  private static long[] withHub(long[] neighbours) {
    int hub = neighbours.length;
    long[] graph = Arrays.copyOf(neighbours, hub + 1);
    for (int vertex = 0; vertex < hub; vertex++) {
      graph[vertex] |= 1L << hub;
    }
    graph[hub] = (1L << hub) - 1;
    return graph;
  }

  private static void requireSimple(long[] neighbours) {
    if (neighbours.length > Long.SIZE) {
      throw new BadInputException("a small graph has at most 64 vertices; use a Counter");
    }
    for (int vertex = 0; vertex < neighbours.length; vertex++) {
      for (long rest = neighbours[vertex]; rest != 0; rest &= rest - 1) {
        int next = Long.numberOfTrailingZeros(rest);
        if (next == vertex
            || next >= neighbours.length
            || (neighbours[next] & (1L << vertex)) == 0) {
          throw new BadInputException(
              "the edge "
                  + vertex
                  + "-"
                  + next
                  + " is a loop or goes one way; give a simple graph");
        }
      }
    }
  }
}
