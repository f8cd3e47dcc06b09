package knights.engine.internal.frontier.meet;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import knights.engine.internal.frontier.plan.LooseEdge;
import knights.engine.internal.graph.Graph;

/**
 * The near half's steps: its vertices, and then the seam's edges.
 *
 * <p>A seam vertex can be <i>decided</i> sooner. Once it and all its near neighbours have entered
 * the frontier, the edges that it still lacks are taken or left as loose ones, which widens no cut.
 * From there on its degree is final, so parts that differ in it share no work.
 */
final class NearSteps {
  private final Graph graph;
  private final Division division;
  private final int[] order;
  private final int finished;

  /** For each vertex, the first cut of the near set with it in the frontier, or behind it. */
  private final int[] entered;

  private final List<LooseEdge> early = new ArrayList<>();
  private final IntArrayList earlyCuts = new IntArrayList();
  private final SeamEdges edges;

  NearSteps(Graph graph, Division division, SeamEdges edges) {
    this.graph = graph;
    this.division = division;
    this.edges = edges;
    order = division.nearFirst();
    finished = division.near().cardinality();
    entered = new int[order.length];
    Arrays.fill(entered, finished);
    for (int at = finished - 1; at >= 0; at--) {
      boolean pairFollows =
          at + 1 < finished && order[at + 1] == division.symmetries().mirror()[order[at]];
      int cut = at + (pairFollows ? 2 : 1);
      entered[order[at]] = cut;
      for (int next : graph.neighbours(order[at])) {
        entered[next] = cut;
      }
    }
  }

  /** Returns how many vertices must be finished before some seam vertices can be decided. */
  int earliest(int[] vertices) {
    int cut = 1;
    for (int vertex : vertices) {
      for (LooseEdge edge : nearEdges(vertex, 0)) {
        cut = Math.max(cut, entered[edge.first()]);
        cut = Math.max(cut, edge.second() == LooseEdge.HUB ? 0 : entered[edge.second()]);
      }
    }
    return cut;
  }

  /**
   * Decides some vertices and their mirror images, and returns the cut where that is done. Calls
   * come in the order of {@link #earliest}.
   */
  int decide(int[] vertices) {
    int cut = earliest(vertices);
    for (int vertex : vertices) {
      for (LooseEdge edge : nearEdges(vertex, cut)) {
        for (LooseEdge each : List.of(edge, edge.under(division.symmetries().mirror()))) {
          if (!early.contains(each)) {
            early.add(each);
            earlyCuts.add(cut);
          }
        }
      }
    }
    return cut + early.size();
  }

  /** Lists a seam vertex's own edges, and those to near vertices from a cut on. */
  List<LooseEdge> nearEdges(int vertex, int cut) {
    List<LooseEdge> found = new ArrayList<>();
    for (int at = cut; at < finished; at++) {
      if (graph.adjacent(order[at], vertex)) {
        found.add(LooseEdge.between(order[at], vertex));
      }
    }
    edges.own().stream().filter(edge -> edge.touches(vertex)).forEach(found::add);
    return found;
  }

  /** Returns the loose edges in the order of their steps; the unpaired ones are the last. */
  List<LooseEdge> loose() {
    List<LooseEdge> late = edges.both();
    late.removeAll(early);
    late.addAll(0, early);
    return late;
  }

  /** Returns all the vertices, and among them the loose edges, which are numbered on from those. */
  int[] all() {
    IntArrayList all = new IntArrayList(order);
    for (int i = 0, count = loose().size(); i < count; i++) {
      all.add((i < early.size() ? earlyCuts.getInt(i) : finished) + i, order.length + i);
    }
    return all.toIntArray();
  }

  /** Returns the cut from which only the seam's edges are left. */
  int lateStart() {
    return finished + early.size();
  }

  /** Returns the cut after the own edges, where a reflected far half ends. */
  int ownEnd() {
    return end() - edges.unpaired().size();
  }

  int end() {
    return finished + loose().size();
  }
}
