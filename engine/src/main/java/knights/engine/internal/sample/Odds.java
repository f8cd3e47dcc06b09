package knights.engine.internal.sample;

import java.util.Arrays;

/**
 * Guesses how much each edge is wanted, by belief propagation over the ways to give every vertex
 * the edges that it needs. That such edges must also form one tour is left out of the guess.
 *
 * <p>Edge {@code e} has the ends {@code 2e} and {@code 2e + 1}. The odds at an end are those that
 * the rest of the graph would take the edge, if this end's vertex did not care.
 */
final class Odds {
  /** No odds are longer, so that no tour is ever ruled out. */
  private static final double LONGEST = 1e5;

  private static final int MOST_ROUNDS = 300;
  private static final int FEWEST_ROUNDS = 3;
  private static final int MOST_UPDATES = 10_000_000;

  private Odds() {}

  /**
   * Returns the odds at each end.
   *
   * @param endsAt for each vertex, the ends of edges that lie at it
   * @param needs for each vertex, the number of edges that it must have: 1 or 2
   */
  static double[] of(int[][] endsAt, int[] needs, int ends) {
    double[] odds = new double[ends];
    Arrays.fill(odds, 1);
    double[] laterOnes = new double[endsAt.length + 1];
    double[] laterPairs = new double[endsAt.length + 1];
    int rounds = Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, MOST_UPDATES / (ends + 1)));
    for (int round = 0; round < rounds; round++) {
      for (int vertex = 0; vertex < endsAt.length; vertex++) {
        update(odds, endsAt[vertex], needs[vertex], laterOnes, laterPairs);
      }
    }
    return odds;
  }

  /** Tells each neighbour how much a vertex wants their edge, given the vertex's other edges. */
  private static void update(
      double[] odds, int[] ends, int need, double[] laterOnes, double[] laterPairs) {
    laterOnes[ends.length] = 0;
    laterPairs[ends.length] = 0;
    for (int i = ends.length - 1; i >= 0; i--) {
      laterOnes[i] = laterOnes[i + 1] + odds[ends[i]];
      laterPairs[i] = laterPairs[i + 1] + odds[ends[i]] * laterOnes[i + 1];
    }
    double earlierOnes = 0;
    double earlierPairs = 0;
    for (int i = 0; i < ends.length; i++) {
      double ones = earlierOnes + laterOnes[i + 1];
      double pairs = earlierPairs + laterPairs[i + 1] + earlierOnes * laterOnes[i + 1];
      double with = need == 1 ? 1 : ones;
      double without = need == 1 ? ones : pairs;
      double wanted = with >= LONGEST * without ? LONGEST : Math.max(1 / LONGEST, with / without);
      // Going only halfway keeps the odds from swinging.
      odds[ends[i] ^ 1] = Math.sqrt(odds[ends[i] ^ 1] * wanted);
      earlierPairs += odds[ends[i]] * earlierOnes;
      earlierOnes += odds[ends[i]];
    }
  }
}
