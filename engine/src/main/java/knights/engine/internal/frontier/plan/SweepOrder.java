package knights.engine.internal.frontier.plan;

import java.util.Arrays;
import knights.engine.internal.graph.Graph;
import org.jspecify.annotations.Nullable;

/**
 * A graph in the order of its sweep, with a slot for every vertex. Here a vertex is known by its
 * position in that order, and cut c lies just before position c.
 */
public final class SweepOrder {
  /** The slot of the hub, where there is one. */
  static final long HUB_SLOT = 1L << (2 * (Signatures.SLOTS - 1));

  private final Graph graph;
  private final int[] order;
  private final int[] position;
  private final int[][] neighbours;
  private final int[][] frontiers;
  private final long[] slots;
  private final int[] colours;
  private final int[] colourSums;
  private int @Nullable [] mirror;
  private int width;

  private SweepOrder(Graph graph, int[] graphColours, int[] order) {
    this.graph = graph;
    this.order = order;
    int size = order.length;
    position = new int[size];
    colours = new int[size];
    colourSums = new int[size + 1];
    for (int at = 0; at < size; at++) {
      position[order[at]] = at;
      colours[at] = graphColours[order[at]];
      colourSums[at + 1] = colourSums[at] + colours[at];
    }
    neighbours = new int[size][];
    for (int at = 0; at < size; at++) {
      int[] around = graph.neighbours(order[at]).clone();
      for (int i = 0; i < around.length; i++) {
        around[i] = position[around[i]];
      }
      Arrays.sort(around);
      neighbours[at] = around;
    }
    frontiers = new int[size + 1][];
    slots = new long[size];
  }

  /**
   * Lays a graph out, or returns null if its frontier outgrows a signature.
   *
   * @param symmetry an automorphism to fold by; used if it swaps only neighbours in the order
   */
  static @Nullable SweepOrder of(
      Graph graph, int[] colours, int[] order, boolean hub, int @Nullable [] symmetry) {
    SweepOrder layout = new SweepOrder(graph, colours, order);
    if (!layout.assignSlots(hub ? Signatures.END_BITS & ~HUB_SLOT : Signatures.END_BITS)) {
      return null;
    }
    layout.mirror = symmetry == null ? null : layout.adjacentSwaps(symmetry);
    return layout;
  }

  private boolean assignSlots(long available) {
    long free = available;
    int[] frontier = new int[0];
    for (int at = 0; at < size(); at++) {
      frontiers[at] = frontier;
      int[] next = new int[frontier.length + neighbours[at].length];
      int length = 0;
      for (int vertex : frontier) {
        if (vertex != at) {
          next[length++] = vertex;
        }
      }
      for (int vertex : neighbours[at]) {
        if (vertex > at && slots[vertex] == 0) {
          if (free == 0) {
            return false;
          }
          slots[vertex] = Long.lowestOneBit(free);
          free -= slots[vertex];
          next[length++] = vertex;
        }
      }
      free |= slots[at];
      frontier = Arrays.copyOf(next, length);
      Arrays.sort(frontier);
      width = Math.max(width, length);
    }
    frontiers[size()] = frontier;
    return true;
  }

  private int @Nullable [] adjacentSwaps(int[] symmetry) {
    int[] image = new int[size()];
    for (int at = 0; at < size(); at++) {
      image[at] = position[symmetry[order[at]]];
      if (Math.abs(image[at] - at) > 1) {
        return null;
      }
    }
    return image;
  }

  /** Returns the number of vertices. */
  public int size() {
    return order.length;
  }

  /** Returns the graph's number for the vertex at a position. */
  public int vertex(int at) {
    return order[at];
  }

  /** Returns the position of one of the graph's vertices. */
  public int position(int vertex) {
    return position[vertex];
  }

  /** Returns the position of a vertex's mirror image, or its own if nothing is folded. */
  public int mirror(int at) {
    return mirror == null ? at : mirror[at];
  }

  /** Returns the first position whose step gives this vertex an edge. */
  public int firstTouch(int at) {
    return neighbours[at].length == 0 ? at : Math.min(at, neighbours[at][0]);
  }

  /** Returns the first position that has a neighbour at or after a cut; at most the cut. */
  public int firstReaching(int cut) {
    int first = cut;
    for (int at : frontiers[cut]) {
      first = Math.min(first, firstTouch(at));
    }
    return first;
  }

  /** Returns whether the graph lets a path end at a position. */
  boolean mayEnd(int at) {
    return graph.mayEnd(order[at]);
  }

  boolean hasMirror() {
    return mirror != null;
  }

  /** Returns whether a cut lies between a vertex and its mirror image. */
  boolean splitsPair(int cut) {
    return cut < size() && mirror(cut) < cut;
  }

  /** Returns the most vertices of any frontier. */
  int width() {
    return width;
  }

  /** Returns the positions from the cut on that have a neighbour before it, in rising order. */
  int[] frontier(int cut) {
    return frontiers[cut];
  }

  int[] neighbours(int at) {
    return neighbours[at];
  }

  /** Returns how many of a vertex's neighbours lie before a cut. */
  int neighboursBefore(int at, int cut) {
    int found = 0;
    while (found < neighbours[at].length && neighbours[at][found] < cut) {
      found++;
    }
    return found;
  }

  /** Returns a vertex's slot, or 0 if no earlier vertex touches it. */
  long slot(int at) {
    return slots[at];
  }

  /** Returns +1 or -1, or 0 throughout if the graph has no two-colouring. */
  int colour(int at) {
    return colours[at];
  }

  /** Returns the sum of the colours before a cut. */
  int colourSum(int cut) {
    return colourSums[cut];
  }
}
