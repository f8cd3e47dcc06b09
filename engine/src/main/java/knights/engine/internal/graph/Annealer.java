package knights.engine.internal.graph;

import java.util.Random;

/**
 * Improves an order by sifting: each vertex in turn is tried at the places near its own, and put in
 * the cheapest. Noise, which fades from pass to pass, lets the order leave a poor shape. A vertex
 * and its mirror image move as one.
 */
final class Annealer {
  /** The noise in the first pass, in units of the cut at which a vertex stands. */
  private static final double HEAT = 1;

  /** How many places a vertex is tried at on each side. */
  private static final int REACH = 12;

  private final int[] mirror;
  private final Random random;
  private final CutModel cut;

  /** The first vertex of each mirror pair, and those that are their own images. */
  private final int[] order;

  /** The states of the cut before each place in the order. */
  private final double[] states;

  /** The states that those cuts would have with the sifted vertex on their other side. */
  private final double[] tried;

  private int width;

  Annealer(Graph graph, int[] mirror, int[] order, Random random) {
    this.mirror = mirror;
    this.order = order;
    this.random = random;
    cut = new CutModel(graph);
    states = new double[order.length + 1];
    tried = new double[order.length + 1];
    measure();
  }

  /** Takes the cut from the first place to the last and back. */
  private void measure() {
    width = 0;
    for (int at = 0; at < order.length; at++) {
      states[at] = cut.states();
      cut.cross(order[at]);
      width = Math.max(width, cut.width() + 1);
      if (mirror[order[at]] != order[at]) {
        cut.cross(mirror[order[at]]);
        width = Math.max(width, cut.width() + 1);
      }
    }
    crossAll(0, order.length);
  }

  /**
   * Sifts every vertex this many times, or as often as a number of places allows; returns those.
   */
  long anneal(int mostPasses, long mostPlaces) {
    long perPass = (long) order.length * Math.min(order.length, 2 * REACH);
    int passes = (int) Math.max(0, Math.min(mostPasses, mostPlaces / perPass));
    for (int left = passes - 1; left >= 0; left--) {
      for (int at = 0; at < order.length; at++) {
        sift(at, HEAT * left / passes);
      }
      crossAll(0, order.length);
    }
    measure();
    return passes * perPass;
  }

  /** Takes the cut from before a place to after it. */
  private void sift(int at, double heat) {
    int vertex = order[at];
    int first = Math.max(0, at - REACH);
    int last = Math.min(order.length - 1, at + REACH);
    double noise = heat * states[at];
    int best = at;
    double least = noise * random.nextDouble();
    double change = 0;
    for (int to = at + 1; to <= last; to++) {
      cross(order[to]);
      tried[to] = cut.states();
      change += tried[to] - states[to];
      double score = change + noise * random.nextDouble();
      best = score < least ? to : best;
      least = Math.min(least, score);
    }
    crossAll(at, last + 1);
    change = 0;
    for (int to = at - 1; to >= first; to--) {
      cross(order[to]);
      tried[to] = cut.states();
      change += tried[to] - states[to + 1];
      double score = change + noise * random.nextDouble();
      best = score < least ? to : best;
      least = Math.min(least, score);
    }
    crossAll(first, at);
    if (best > at) {
      System.arraycopy(order, at + 1, order, at, best - at);
      System.arraycopy(tried, at + 1, states, at + 1, best - at);
      cross(vertex);
      cross(order[at]);
    } else {
      System.arraycopy(order, best, order, best + 1, at - best);
      System.arraycopy(tried, best, states, best + 1, at - best);
    }
    order[best] = vertex;
  }

  private void crossAll(int from, int to) {
    for (int at = from; at < to; at++) {
      cross(order[at]);
    }
  }

  private void cross(int vertex) {
    cut.cross(vertex);
    if (mirror[vertex] != vertex) {
      cut.cross(mirror[vertex]);
    }
  }

  /** Returns the order as it stands. */
  FoundOrder found() {
    int[] vertices = new int[mirror.length];
    int length = 0;
    double sum = 0;
    for (int at = 0; at < order.length; at++) {
      vertices[length++] = order[at];
      if (mirror[order[at]] != order[at]) {
        vertices[length++] = mirror[order[at]];
      }
      sum += states[at];
    }
    // With a mirror there are up to half as many cuts in the sum, and folding halves each.
    return new FoundOrder(vertices, length == order.length ? null : mirror, width, sum);
  }
}
