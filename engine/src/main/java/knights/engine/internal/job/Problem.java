package knights.engine.internal.job;

import knights.engine.internal.graph.Graph;

/**
 * Something to count on a connected graph of three vertices or more.
 *
 * @param from the first vertex of the paths, or {@link #ANY}; always ANY unless the goal is PATHS
 * @param to their last vertex, other than {@code from}, or ANY; always ANY if {@code from} is
 */
public record Problem(Graph graph, Goal goal, int from, int to) {
  /** An end that is not fixed. */
  public static final int ANY = -1;

  /** What is counted. Every count is directed. */
  public enum Goal {
    /** One count: the Hamiltonian cycles, each in both directions. */
    CYCLES,
    /** One count: the Hamiltonian paths between the given ends. */
    PATHS,
    /** A count for each vertex: the Hamiltonian paths that start on it. */
    PATHS_FROM_EACH
  }

  /** Returns the problem with no end fixed. */
  public static Problem of(Graph graph, Goal goal) {
    return new Problem(graph, goal, ANY, ANY);
  }
}
