package knights.engine.internal.graph;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Finds symmetries of a graph from its edges alone, by individualisation and refinement.
 *
 * <p>Vertices get colours that every symmetry keeps. While some share a colour, one of them is
 * singled out at random and the colours are refined. Two such descents that end with the same
 * colours pair the vertices off, and the pairing is kept if it maps edges to edges. The work is
 * bounded, so symmetries may be missed; that costs only speed. The result is the same on every run.
 */
public final class Automorphisms {
  private static final int DESCENTS = 40;
  private static final int REFINING_ROUNDS = 3;

  /** The most vertices and edges that are visited, over all rounds. */
  private static final long MAX_WORK = 30_000_000;

  private final Graph graph;
  private final Random random = new Random(1);
  private final List<int[]> found = new ArrayList<>();
  private long work;

  private Automorphisms(Graph graph) {
    this.graph = graph;
  }

  /**
   * Returns some symmetries, and for each of even order its power that is its own inverse.
   *
   * @param marks a number for each vertex, which they must keep
   */
  public static List<int[]> of(Graph graph, long[] marks) {
    Automorphisms search = new Automorphisms(graph);
    List<long[]> first = new ArrayList<>(List.of(search.refined(marks)));
    for (int[] tied = tied(first.get(0)); tied.length > 0; ) {
      if (search.work > MAX_WORK / 4) {
        return List.of();
      }
      first.add(search.singleOut(first.get(first.size() - 1), tied[0]));
      tied = tied(first.get(first.size() - 1));
    }
    for (int i = 0; i < DESCENTS && first.size() > 1 && search.work < MAX_WORK; i++) {
      search.descendLike(first);
    }
    return search.found;
  }

  /** Singles out vertices whose colourings look like those of the first descent, step by step. */
  private void descendLike(List<long[]> first) {
    long[] colours = first.get(0);
    for (long[] wanted : first.subList(1, first.size())) {
      int[] tied = tied(colours);
      int offset = random.nextInt(Math.max(1, tied.length));
      long[] next = colours;
      for (int i = 0; sum(next) != sum(wanted); i++) {
        if (i == tied.length || work > MAX_WORK) {
          return;
        }
        next = singleOut(colours, tied[(offset + i) % tied.length]);
      }
      colours = next;
    }
    long[] sorted = colours.clone();
    Arrays.sort(sorted);
    int[] byRank = new int[graph.size()];
    for (int vertex = 0; vertex < byRank.length; vertex++) {
      byRank[Arrays.binarySearch(sorted, colours[vertex])] = vertex;
    }
    int[] image = new int[graph.size()];
    for (int vertex = 0; vertex < image.length; vertex++) {
      int rank = Arrays.binarySearch(sorted, first.get(first.size() - 1)[vertex]);
      image[vertex] = byRank[Math.max(0, rank)];
    }
    if (isSymmetry(image)) {
      keep(image);
      keep(involution(image));
    }
  }

  private boolean isSymmetry(int[] image) {
    boolean[] hit = new boolean[image.length];
    for (int vertex = 0; vertex < image.length; vertex++) {
      for (int next : graph.neighbours(vertex)) {
        if (!graph.adjacent(image[vertex], image[next])) {
          return false;
        }
      }
      if (hit[image[vertex]]) {
        return false;
      }
      hit[image[vertex]] = true;
    }
    return true;
  }

  private void keep(int[] image) {
    boolean isNew = false;
    for (int vertex = 0; vertex < image.length; vertex++) {
      isNew |= image[vertex] != vertex;
    }
    for (int[] known : found) {
      isNew &= !Arrays.equals(known, image);
    }
    if (isNew) {
      found.add(image);
    }
  }

  /** Returns the power of half the order: it turns by half the cycles with most factors of 2. */
  private static int[] involution(int[] image) {
    int[] lengths = new int[image.length];
    int[] opposite = new int[image.length];
    int mostTwos = 2;
    for (int start = 0; start < image.length; start++) {
      List<Integer> cycle = new ArrayList<>();
      for (int vertex = start; lengths[vertex] == 0; vertex = image[vertex]) {
        lengths[vertex] = 1;
        cycle.add(vertex);
      }
      for (int i = 0; i < cycle.size(); i++) {
        lengths[cycle.get(i)] = cycle.size();
        opposite[cycle.get(i)] = cycle.get((i + cycle.size() / 2) % cycle.size());
      }
      mostTwos = Math.max(mostTwos, Integer.lowestOneBit(cycle.size()));
    }
    for (int vertex = 0; vertex < image.length; vertex++) {
      opposite[vertex] = lengths[vertex] % mostTwos == 0 ? opposite[vertex] : vertex;
    }
    return opposite;
  }

  /** Returns the vertices of the rarest colour that several share, or none. */
  private static int[] tied(long[] colours) {
    long[] sorted = colours.clone();
    Arrays.sort(sorted);
    long rarest = 0;
    int fewest = 0;
    for (int start = 0, end = 0; start < sorted.length; start = end) {
      while (end < sorted.length && sorted[end] == sorted[start]) {
        end++;
      }
      if (end - start > 1 && (fewest == 0 || end - start < fewest)) {
        fewest = end - start;
        rarest = sorted[start];
      }
    }
    int[] tied = new int[fewest];
    for (int vertex = 0, length = 0; length < fewest; vertex++) {
      if (colours[vertex] == rarest) {
        tied[length++] = vertex;
      }
    }
    return tied;
  }

  private long[] singleOut(long[] colours, int chosen) {
    int[] distances = graph.distances(chosen);
    long[] next = new long[colours.length];
    for (int vertex = 0; vertex < next.length; vertex++) {
      next[vertex] = mix(colours[vertex] + distances[vertex]);
    }
    return refined(next);
  }

  /** Mixes each vertex's colour with those of its neighbours, a few times. */
  private long[] refined(long[] given) {
    long[] colours = given;
    for (int round = 0; round < REFINING_ROUNDS; round++) {
      long[] next = new long[colours.length];
      for (int vertex = 0; vertex < next.length; vertex++) {
        long sum = mix(colours[vertex] + 1);
        for (int neighbour : graph.neighbours(vertex)) {
          sum += colours[neighbour] + 1;
        }
        next[vertex] = mix(sum);
        work += 8 + graph.neighbours(vertex).length;
      }
      colours = next;
    }
    return colours;
  }

  private static long sum(long[] colours) {
    long sum = 0;
    for (long colour : colours) {
      sum += colour;
    }
    return sum;
  }

  private static long mix(long value) {
    return HashCommon.murmurHash3(value);
  }
}
