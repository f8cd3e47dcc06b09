package knights.engine.internal.frontier.meet;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import knights.engine.internal.frontier.plan.LooseEdge;
import knights.engine.internal.frontier.plan.SignatureFilter;
import knights.engine.internal.frontier.plan.Signatures;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;

/**
 * Splits a meeting into counts that add up. A tour's <i>pattern</i> is how many near edges it has
 * at each of a few seam vertices, and a part is a set of patterns with their images. So a part
 * needs only the blocks that can still reach one of its patterns.
 *
 * <p>Users store the parts' counts, so which patterns a part has must never change. It follows from
 * the division alone: the vertices are those that can be decided first, and the patterns are dealt
 * out in rising order, in runs of about equal weight.
 *
 * <p>A pattern is a number in base 4, with the first vertex as its top digit.
 */
final class PartPatterns {
  private static final int MOST_VERTICES = 10;

  /** An end brings about this many times the matchings of a vertex that is full or empty. */
  private static final int END_WEIGHT = 3;

  private final MeetSymmetries symmetries;
  private final IntArrayList vertices = new IntArrayList();

  /** How many vertices there are up to the end of each set of images. */
  private final IntArrayList orbitEnds = new IntArrayList();

  private final List<IntArrayList> patterns = new ArrayList<>();
  private final long[] weights;
  private long total;

  /** A hash of all that decides which part a tour is in. Tables store it. */
  private long fingerprint;

  /** How many sets of images the dealing has looked into. */
  private int telling;

  PartPatterns(Problem problem, Division division, int count) {
    Graph graph = problem.graph();
    SeamEdges edges = SeamEdges.of(problem, division);
    NearSteps steps = new NearSteps(graph, division, edges);
    boolean hub = problem.goal() != Problem.Goal.CYCLES;
    symmetries = division.symmetries();
    chooseVertices(steps, division.seam(), edges.unpaired());
    int[] nearEdges = new int[vertices.size()];
    int[] farEdges = new int[vertices.size()];
    for (int i = 0; i < nearEdges.length; i++) {
      int vertex = vertices.getInt(i);
      List<LooseEdge> near = steps.nearEdges(vertex, 0);
      nearEdges[i] = near.size();
      note(vertex);
      near.stream().mapToInt(edge -> edge.first() + edge.second()).sorted().forEach(this::note);
      farEdges[i] = graph.neighbours(vertex).length + (hub ? 1 : 0) - nearEdges[i];
    }
    weights = new long[count];
    deal(possible(nearEdges, farEdges));
    for (IntArrayList part : patterns) {
      note(part.size());
      part.intStream().sorted().forEach(this::note);
    }
  }

  private void note(int number) {
    fingerprint = HashCommon.murmurHash3(31 * fingerprint + number + 1);
  }

  long fingerprint() {
    return fingerprint;
  }

  private void chooseVertices(NearSteps steps, int[] seam, List<LooseEdge> unpaired) {
    IntArrayList soonest = new IntArrayList(seam);
    soonest.sort(IntComparator.comparingInt(vertex -> steps.earliest(symmetries.images(vertex))));
    for (int vertex : soonest.toIntArray()) {
      int[] orbit = Arrays.stream(symmetries.images(vertex)).distinct().toArray();
      boolean paired = unpaired.stream().noneMatch(edge -> edge.touches(vertex));
      if (paired && !vertices.contains(vertex) && vertices.size() + orbit.length <= MOST_VERTICES) {
        vertices.addElements(vertices.size(), orbit);
        orbitEnds.add(vertices.size());
      }
    }
  }

  /** Lists the patterns that both halves have enough edges for. */
  private int[] possible(int[] nearEdges, int[] farEdges) {
    IntArrayList found = IntArrayList.of(0);
    for (int i = 0; i < vertices.size(); i++) {
      IntArrayList longer = new IntArrayList();
      for (int pattern : found.toIntArray()) {
        for (int degree = Math.max(0, 2 - farEdges[i]);
            degree <= Math.min(2, nearEdges[i]);
            degree++) {
          longer.add(4 * pattern + degree);
        }
      }
      found = longer;
    }
    return found.toIntArray();
  }

  /** Deals the bundles out in turn. A part is full at its fraction of what is still left. */
  private void deal(int[] possible) {
    long[] sorted = new long[possible.length];
    for (int i = 0; i < possible.length; i++) {
      sorted[i] = (long) least(possible[i]) << Integer.SIZE | possible[i];
    }
    Arrays.sort(sorted);
    total = weight(sorted);
    for (int part = 0; part < weights.length; part++) {
      patterns.add(new IntArrayList());
    }
    int part = 0;
    long left = total;
    for (long[] bundle : bundles(sorted, 0)) {
      long weight = weight(bundle);
      if (weights[part] > 0 && (2 * weights[part] + weight) * (weights.length - part) > 2 * left) {
        left -= weights[part++];
      }
      weights[part] += weight;
      for (long entry : bundle) {
        patterns.get(part).add((int) entry);
      }
    }
  }

  /**
   * Patterns that start alike stay together, unless they weigh more than two parts should: parts
   * that share a start repeat the work until they are told apart.
   */
  private List<long[]> bundles(long[] sorted, int orbit) {
    boolean light = orbit > 0 && weight(sorted) * weights.length <= 2 * total;
    if (light || orbit == orbitEnds.size()) {
      return List.of(sorted);
    }
    telling = Math.max(telling, orbit + 1);
    int shift = Integer.SIZE + 2 * (vertices.size() - orbitEnds.getInt(orbit));
    List<long[]> bundles = new ArrayList<>();
    for (int from = 0, to = 0; from < sorted.length; from = to) {
      while (to < sorted.length && sorted[to] >>> shift == sorted[from] >>> shift) {
        to++;
      }
      bundles.addAll(bundles(Arrays.copyOfRange(sorted, from, to), orbit + 1));
    }
    return bundles;
  }

  /** Returns the least of a pattern's images. A reflection turns near edges into far ones. */
  private int least(int pattern) {
    int least = pattern;
    for (int which = 1; which < (symmetries.flips() ? 4 : 2); which++) {
      int image = 0;
      for (int vertex : vertices.toIntArray()) {
        int degree = degree(pattern, vertices.indexOf(symmetries.images(vertex)[which]));
        image = 4 * image + (which < 2 ? degree : 2 - degree);
      }
      least = Math.min(least, image);
    }
    return least;
  }

  private long weight(long[] entries) {
    return Arrays.stream(entries).map(entry -> weight((int) entry)).sum();
  }

  private long weight(int pattern) {
    long weight = 1;
    for (int i = 0; i < vertices.size(); i++) {
      weight *= degree(pattern, i) == 1 ? END_WEIGHT : 1;
    }
    return weight;
  }

  private int degree(int pattern, int index) {
    return (pattern >>> (2 * (vertices.size() - 1 - index))) & 3;
  }

  /** Returns whether the patterns depend on which half has an edge. */
  boolean dependOn(LooseEdge edge) {
    return vertices.contains(edge.first()) || vertices.contains(edge.second());
  }

  /** Returns the number of parts. */
  int count() {
    return weights.length;
  }

  /** Returns a part's likely fraction of the work. Parts are numbered from 1. */
  double fraction(int part) {
    return weights[part - 1] / (double) Math.max(1, total);
  }

  /** Returns the sets of images whose degrees tell the parts apart, the soonest decided first. */
  List<int[]> telling() {
    List<int[]> orbits = new ArrayList<>();
    for (int orbit = 0; orbit < telling; orbit++) {
      int from = orbit == 0 ? 0 : orbitEnds.getInt(orbit - 1);
      orbits.add(vertices.subList(from, orbitEnds.getInt(orbit)).toIntArray());
    }
    return orbits;
  }

  /**
   * Returns the signatures at a cut from which a half can still reach a pattern of a part.
   *
   * @param near whether it is the near half; the far one has the edges that the pattern lacks
   */
  SignatureFilter filter(int part, Half half, boolean near, int cut) {
    long[] slots = new long[vertices.size()];
    long mask = 0;
    for (int i = 0; i < slots.length; i++) {
      slots[i] = half.order().slotAt(vertices.getInt(i), cut);
      mask |= Signatures.both(slots[i]);
    }
    LongOpenHashSet reaching = new LongOpenHashSet();
    for (int pattern : patterns.get(part - 1).toIntArray()) {
      long signature = 0;
      for (int i = 0; i < slots.length; i++) {
        signature += (near ? degree(pattern, i) : 2 - degree(pattern, i)) * slots[i];
      }
      reaching.add(signature);
    }
    for (int i = 0; i < slots.length; i++) {
      int toCome = Math.min(2, half.edges(vertices.getInt(i), cut, half.end()));
      for (int edge = 0; edge < toCome; edge++) {
        for (long signature : reaching.toLongArray()) {
          reaching.add(
              (signature & Signatures.both(slots[i])) == 0 ? signature : signature - slots[i]);
        }
      }
    }
    return new SignatureFilter(mask, reaching.toLongArray());
  }
}
