package knights.engine.tour;

import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/**
 * Finds a cycle of any {@link CycleProblem}, or proves that there is none, by letting a {@link
 * CyclePatcher}, which is good at finding, take turns with an {@link EdgeSearch}, which misses
 * nothing. Turns are measured in work and not in time, so that a question always gets the same
 * tour.
 */
final class CycleSearch {
  /** About as much work as a round of patching. */
  private static final int DECISIONS_PER_ROUND = 48;

  final CycleProblem problem;
  private final CyclePatcher patcher;
  private @Nullable EdgeSearch edges;

  CycleSearch(CycleProblem problem, long seed) {
    this.problem = problem;
    patcher = new CyclePatcher(problem, seed);
  }

  /** Gives each a turn, and returns the {@link Links} of a cycle if one of them finds it. */
  int @Nullable [] round(Watch watch) throws NoTourException {
    watch.check();
    if (patcher.round(watch)) {
      return patcher.links();
    }
    watch.check();
    edges = edges == null ? new EdgeSearch(problem) : edges;
    return switch (edges.advance(DECISIONS_PER_ROUND)) {
      case FOUND -> edges.links();
      case PAUSED -> null;
      case EXHAUSTED ->
          throw new NoTourException(
              "a complete search shows that every attempt runs into a dead end");
    };
  }
}
