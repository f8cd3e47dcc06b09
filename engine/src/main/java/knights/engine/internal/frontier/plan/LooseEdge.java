package knights.engine.internal.frontier.plan;

/**
 * An edge with a step of its own, which takes or leaves it and finishes no vertex. In a {@link
 * PassOrder} it is an extra vertex between its two ends, which a tour may skip.
 *
 * @param first one of the graph's vertices
 * @param second a lower one, or {@link #HUB}
 */
public record LooseEdge(int first, int second) {
  /** Stands for the hub. */
  public static final int HUB = -1;

  /** Returns the edge between two vertices, given in any order. */
  public static LooseEdge between(int one, int other) {
    return new LooseEdge(Math.max(one, other), Math.min(one, other));
  }

  /** Returns whether a vertex is one of its ends. */
  public boolean touches(int vertex) {
    return first == vertex || second == vertex;
  }

  /** Returns its image under a symmetry. */
  public LooseEdge under(int[] image) {
    return between(image[first], second == HUB ? HUB : image[second]);
  }

  // A record's own equals and hashCode take 30 ms to link.
  @Override
  public boolean equals(Object other) {
    return other instanceof LooseEdge that && first == that.first && second == that.second;
  }

  @Override
  public int hashCode() {
    return 65_599 * first + second;
  }
}
