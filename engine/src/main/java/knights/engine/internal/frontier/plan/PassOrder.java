package knights.engine.internal.frontier.plan;

import java.util.Arrays;
import java.util.List;
import knights.engine.internal.graph.Graph;
import org.jspecify.annotations.Nullable;

/**
 * A graph in the order of its pass, with a slot for every vertex. Here a vertex is known by its
 * position in that order, and cut c lies just before position c.
 */
public final class PassOrder {
  /** The slot of the hub, where there is one. */
  public static final long HUB_SLOT = 1L << (2 * (Signatures.SLOTS - 1));

  /** A bit that makes no end, and is set after an odd number of odd edges, if the graph asks. */
  static final long PARITY = HUB_SLOT >>> 1;

  private final Graph graph;
  private final int[] graphColours;
  private final boolean hub;
  private final int[] order;
  private final int[] position;
  private final int[][] neighbours;
  private final int[][] frontiers;
  private final long[] slots;
  private final int[] colours;
  private final int[] colourSums;

  /** For each vertex, the position whose step decides on its edge to the hub. */
  private final int[] hubEdgeAt;

  private final boolean[] mayEnd;
  private int @Nullable [] mirror;
  private int width;

  private PassOrder(
      Graph graph, int[] graphColours, int[] order, boolean hub, List<LooseEdge> loose) {
    this.graph = graph;
    this.graphColours = graphColours;
    this.hub = hub;
    this.order = order;
    int size = order.length;
    position = new int[size];
    colours = new int[size];
    colourSums = new int[size + 1];
    for (int at = 0; at < size; at++) {
      position[order[at]] = at;
      colours[at] = isLoose(at) ? 0 : graphColours[order[at]];
      colourSums[at + 1] = colourSums[at] + colours[at];
    }
    neighbours = new int[size][];
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      int[] around = graph.neighbours(vertex).clone();
      for (int i = 0; i < around.length; i++) {
        around[i] = position[around[i]];
      }
      Arrays.sort(around);
      neighbours[position[vertex]] = around;
    }
    hubEdgeAt = Arrays.copyOf(position, graph.size());
    for (int i = 0; i < loose.size(); i++) {
      loosen(loose.get(i), position[graph.size() + i]);
    }
    mayEnd = new boolean[size];
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      mayEnd[hubEdgeAt[vertex]] = graph.mayEnd(vertex);
    }
    frontiers = new int[size + 1][];
    slots = new long[size];
  }

  private void loosen(LooseEdge edge, int at) {
    int first = position[edge.first()];
    if (edge.second() == LooseEdge.HUB) {
      neighbours[at] = new int[] {first};
      neighbours[first] = Arrays.copyOf(neighbours[first], neighbours[first].length + 1);
      neighbours[first][neighbours[first].length - 1] = at;
      hubEdgeAt[edge.first()] = at;
      colours[at] = colours[first];
    } else {
      int second = position[edge.second()];
      neighbours[at] = new int[] {Math.min(first, second), Math.max(first, second)};
      neighbours[first][Arrays.binarySearch(neighbours[first], second)] = at;
      neighbours[second][Arrays.binarySearch(neighbours[second], first)] = at;
      Arrays.sort(neighbours[second]);
    }
    Arrays.sort(neighbours[first]);
  }

  /**
   * Lays a graph out, or returns null if its frontier outgrows a signature.
   *
   * @param symmetry an automorphism to fold by; used if it swaps only neighbours in the order
   */
  static @Nullable PassOrder of(
      Graph graph, int[] colours, int[] order, boolean hub, int @Nullable [] symmetry) {
    return new PassOrder(graph, colours, order, hub, List.of()).withSlots(symmetry);
  }

  /**
   * Lays the same graph out again, or returns null if the frontier outgrows a signature.
   *
   * @param newOrder the vertices and the loose edges, which are numbered on from the vertices. An
   *     edge must come before both its ends
   * @param symmetry as in {@link #of}; it must map the loose edges onto themselves
   */
  public @Nullable PassOrder rearranged(
      int[] newOrder, List<LooseEdge> loose, int @Nullable [] symmetry) {
    int[] image = symmetry == null ? null : Arrays.copyOf(symmetry, newOrder.length);
    for (int i = 0; image != null && i < loose.size(); i++) {
      // The list is long on a strip, and an edge's image is the edge itself or next to it.
      int near = Math.max(0, i - 1);
      List<LooseEdge> around = loose.subList(near, Math.min(loose.size(), i + 2));
      image[graph.size() + i] = graph.size() + near + around.indexOf(loose.get(i).under(image));
    }
    return new PassOrder(graph, graphColours, newOrder, hub, loose).withSlots(image);
  }

  private @Nullable PassOrder withSlots(int @Nullable [] symmetry) {
    mirror = symmetry == null ? null : adjacentSwaps(symmetry);
    long reserved = (hub ? HUB_SLOT : 0) | lastParity() >>> 1;
    return assignSlots(Signatures.END_BITS & ~reserved) ? this : null;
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
    return mayEnd[at];
  }

  /** Returns the position whose step can make one of the graph's vertices the end of a path. */
  public int hubEdgeAt(int vertex) {
    return hubEdgeAt[vertex];
  }

  /**
   * Returns the parity of each parallel edge from a position to a later one, or to the hub. A loose
   * edge has them on its way to its first end.
   */
  int[] parities(int at, int next) {
    if (graph.isSimple() || next == size()) {
      return Graph.ONE_EVEN_EDGE;
    }
    int other = isLoose(at) ? neighbours[at][neighbours[at].length - 1] : at;
    return other == next ? Graph.ONE_EVEN_EDGE : graph.parities(order[other], order[next]);
  }

  /** Returns the parity bit that a whole tour must have: 0, unless the graph asks for odd ones. */
  public long lastParity() {
    return graph.oddToursOnly() ? PARITY : 0;
  }

  /** Returns whether a position holds a {@link LooseEdge}. */
  public boolean isLoose(int at) {
    return order[at] >= graph.size();
  }

  /** Returns the slots of a cut's frontier that no step before a later cut touches. */
  long untouched(int start, int end) {
    long found = 0;
    for (int at : frontiers[start]) {
      found |= nextTouch(at, start) >= end ? slots[at] : 0;
    }
    return found;
  }

  /** Returns the first step, from a cut on, that touches a vertex: a neighbour's, or its own. */
  public int nextTouch(int at, int cut) {
    int done = neighboursBefore(at, cut);
    return done < neighbours[at].length ? Math.min(at, neighbours[at][done]) : at;
  }

  /** Returns the slot that one of the graph's vertices has at a cut, or 0 if it has none there. */
  public long slotAt(int vertex, int cut) {
    int at = position[vertex];
    return at >= cut && firstTouch(at) < cut ? slots[at] : 0;
  }

  /** Returns whether cuts may be folded. */
  public boolean hasMirror() {
    return mirror != null;
  }

  /** Returns whether a cut lies between a vertex and its mirror image. */
  public boolean splitsPair(int cut) {
    return cut < size() && mirror(cut) < cut;
  }

  /** Returns the most vertices of any frontier. */
  public int width() {
    return width;
  }

  /** Returns the positions from the cut on that have a neighbour before it, in rising order. */
  public int[] frontier(int cut) {
    return frontiers[cut];
  }

  int[] neighbours(int at) {
    return neighbours[at];
  }

  /** Returns how many of a vertex's neighbours lie before a cut. */
  public int neighboursBefore(int at, int cut) {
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
