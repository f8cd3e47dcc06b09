package knights.engine;

import knights.engine.internal.job.Effort;

/**
 * Adds up the work of the counters that it is {@linkplain Counter#withStatistics given to}, failed
 * counts included. Thread-safe. What runs on a cluster is left out.
 */
public final class Statistics {
  final Effort effort = new Effort();

  /** Starts at zero. */
  public Statistics() {}

  /** Returns the nodes that backtracking searched. Up to 64 squares, a forced move is none. */
  public long nodes() {
    return effort.nodes.sum();
  }

  /** Returns the states that passes wrote to their cuts. */
  public long states() {
    return effort.states.sum();
  }

  /** Returns the sets of vertices whose walks the method of subsets counted. */
  public long sets() {
    return effort.sets.sum();
  }

  /** Returns the tasks that the work was split into. */
  public long tasks() {
    return effort.tasks.sum();
  }

  @Override
  public String toString() {
    return "Statistics[nodes="
        + nodes()
        + ", states="
        + states()
        + ", sets="
        + sets()
        + ", tasks="
        + tasks()
        + "]";
  }
}
