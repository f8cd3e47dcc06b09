package knights.engine.internal.job;

import knights.engine.board.Part;
import knights.engine.internal.graph.Graph;

/**
 * Something to count on a connected graph of three vertices or more. Paths start and end only where
 * {@link Graph#mayEnd} allows, as a fixed end must.
 *
 * @param from the first vertex of the paths, or {@link #ANY}; always ANY unless the goal is PATHS
 * @param to their last vertex, other than {@code from}, or ANY; always ANY if {@code from} is
 * @param part the part of the count that is wanted
 */
public record Problem(Graph graph, Goal goal, int from, int to, Part part) {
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

  /** Makes a problem that is counted whole. */
  public Problem(Graph graph, Goal goal, int from, int to) {
    this(graph, goal, from, to, Part.WHOLE);
  }

  /** Returns one part of this problem. */
  public Problem withPart(Part other) {
    return new Problem(graph, goal, from, to, other);
  }

  /** Returns whether this is the whole count. */
  public boolean isWhole() {
    return part.of() == 1;
  }

  /** Returns the problem with no end fixed. */
  public static Problem of(Graph graph, Goal goal) {
    return new Problem(graph, goal, ANY, ANY);
  }
}
