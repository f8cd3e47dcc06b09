package knights.engine.internal.frontier.meet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import knights.engine.internal.frontier.plan.LooseEdge;
import knights.engine.internal.frontier.plan.Signatures;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;

/**
 * The edges inside a seam, those to the hub included, in the order of their steps. An edge is
 * always next to its mirror image, so that the cuts between such pairs can be folded.
 *
 * @param own those whose reflections are the far half's
 * @param unpaired those that are their own reflections, or their mirror images'
 */
record SeamEdges(List<LooseEdge> own, List<LooseEdge> unpaired) {
  /** Returns the near half's usual edges in a division. */
  static SeamEdges of(Problem problem, Division division) {
    return of(problem, division, edge -> false);
  }

  /** Returns the same, but with the reflections of some edges, where that costs little. */
  static SeamEdges of(Problem problem, Division division, Predicate<LooseEdge> otherWay) {
    return division.symmetries().flips()
        ? halved(problem, division.seam(), division.near(), division.symmetries(), otherWay)
        : all(problem, division.seam(), division.symmetries());
  }

  /** Lists every edge of a seam, for a near half that takes them all. */
  static SeamEdges all(Problem problem, int[] seam, MeetSymmetries symmetries) {
    List<LooseEdge> edges = inside(problem, seam, symmetries);
    return new SeamEdges(ordered(edges, List.of(), symmetries), List.of());
  }

  /**
   * Gives the near half one of each edge and its reflection: the one whose ends have more edges to
   * finished vertices already. That keeps the other ends' degrees low, and so the signatures few.
   *
   * @param otherWay for which edges to take the other one, where that costs little
   */
  private static SeamEdges halved(
      Problem problem,
      int[] seam,
      BitSet finished,
      MeetSymmetries symmetries,
      Predicate<LooseEdge> otherWay) {
    List<LooseEdge> own = new ArrayList<>();
    List<LooseEdge> unpaired = new ArrayList<>();
    List<LooseEdge> seen = new ArrayList<>();
    for (LooseEdge edge : inside(problem, seam, symmetries)) {
      LooseEdge image = edge.under(symmetries.flip());
      if (image.equals(edge) || image.equals(edge.under(symmetries.mirror()))) {
        unpaired.add(edge);
      } else if (!seen.contains(image) && !seen.contains(image.under(symmetries.mirror()))) {
        seen.add(edge);
        Graph graph = problem.graph();
        int gain = touches(graph, image, finished, 2) - touches(graph, edge, finished, 2);
        int tie =
            touches(graph, image, finished, graph.size())
                - touches(graph, edge, finished, graph.size());
        own.add(gain > 0 || (gain == 0 && (tie > 0) != otherWay.test(edge)) ? image : edge);
      }
    }
    return new SeamEdges(ordered(own, unpaired, symmetries), withImages(unpaired, symmetries));
  }

  /** Returns the own edges, and then the unpaired. */
  List<LooseEdge> both() {
    List<LooseEdge> both = new ArrayList<>(own);
    both.addAll(unpaired);
    return both;
  }

  /** Returns one of each edge and its mirror image, by the numbers of the vertices. */
  private static List<LooseEdge> inside(Problem problem, int[] seam, MeetSymmetries symmetries) {
    List<LooseEdge> edges = new ArrayList<>();
    for (int i = 0; i < seam.length; i++) {
      for (int j = -1; j < i; j++) {
        boolean there =
            j < 0 ? mayEnd(problem, seam[i]) : problem.graph().adjacent(seam[i], seam[j]);
        LooseEdge edge = LooseEdge.between(seam[i], j < 0 ? LooseEdge.HUB : seam[j]);
        if (there && !edges.contains(edge.under(symmetries.mirror()))) {
          edges.add(edge);
        }
      }
    }
    return edges;
  }

  private static boolean mayEnd(Problem problem, int vertex) {
    boolean free =
        problem.to() == Problem.ANY || vertex == problem.from() || vertex == problem.to();
    return problem.goal() != Problem.Goal.CYCLES && free && problem.graph().mayEnd(vertex);
  }

  /** Returns how many finished neighbours an edge's ends have, counting only so many for each. */
  private static int touches(Graph graph, LooseEdge edge, BitSet finished, int most) {
    int total = 0;
    for (int end : new int[] {edge.first(), edge.second()}) {
      int found = 0;
      for (int next : end == LooseEdge.HUB ? new int[0] : graph.neighbours(end)) {
        found += finished.get(next) ? 1 : 0;
      }
      total += Math.min(most, found);
    }
    return total;
  }

  /**
   * The meeting's key is what the last steps, and their images, do not touch. So the order is built
   * from the end, each time with the edge that touches the fewest new vertices. Among equals the
   * outer edges come early, which keeps the stored cuts smaller.
   */
  private static List<LooseEdge> ordered(
      List<LooseEdge> edges, List<LooseEdge> after, MeetSymmetries symmetries) {
    BitSet touched = new BitSet();
    for (LooseEdge edge : after) {
      touched = with(touched, edge, symmetries);
    }
    List<LooseEdge> left = new ArrayList<>(edges);
    List<LooseEdge> ordered = new ArrayList<>();
    while (!left.isEmpty()) {
      LooseEdge best = left.get(0);
      int least = Integer.MAX_VALUE;
      for (LooseEdge edge : left) {
        int added = with(touched, edge, symmetries).cardinality() - touched.cardinality();
        // An edge to the hub comes free with the next edge that touches its vertex.
        int cost = edge.second() == LooseEdge.HUB && added > 0 ? Signatures.SLOTS + added : added;
        best = cost <= least ? edge : best;
        least = Math.min(least, cost);
      }
      left.remove(best);
      ordered.add(0, best);
      touched = with(touched, best, symmetries);
    }
    return withImages(ordered, symmetries);
  }

  private static BitSet with(BitSet touched, LooseEdge edge, MeetSymmetries symmetries) {
    BitSet more = (BitSet) touched.clone();
    for (int end : new int[] {edge.first(), edge.second()}) {
      for (int image : end == LooseEdge.HUB ? new int[0] : symmetries.images(end)) {
        more.set(image);
      }
    }
    return more;
  }

  private static List<LooseEdge> withImages(List<LooseEdge> edges, MeetSymmetries symmetries) {
    List<LooseEdge> all = new ArrayList<>();
    for (LooseEdge edge : edges) {
      all.add(edge);
      if (!edge.under(symmetries.mirror()).equals(edge)) {
        all.add(edge.under(symmetries.mirror()));
      }
    }
    return all;
  }
}
