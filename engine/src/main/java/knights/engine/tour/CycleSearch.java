package knights.engine.tour;

import java.util.Optional;
import knights.engine.internal.job.Watch;

/**
 * Finds a tour of any board, or proves that there is none, by letting a {@link CyclePatcher}, which
 * is good at finding, take turns with an {@link EdgeSearch}, which misses nothing. Turns are
 * measured in work and not in time, so that a question always gets the same tour.
 */
final class CycleSearch {
  /** About as much work as a round of patching. */
  private static final int DECISIONS_PER_ROUND = 48;

  private final CycleProblem problem;
  private final CyclePatcher patcher;
  private final EdgeSearch edges;

  CycleSearch(CycleProblem problem, long seed) {
    this.problem = problem;
    patcher = new CyclePatcher(problem, seed);
    edges = new EdgeSearch(problem);
  }

  /** Goes on for at most this many rounds. */
  Optional<Tour> run(long rounds, Watch watch) throws NoTourException {
    for (long round = 0; round < rounds; round++) {
      watch.check();
      if (patcher.round(watch)) {
        return Optional.of(problem.tour(patcher.links()));
      }
      EdgeSearch.Outcome outcome = edges.advance(DECISIONS_PER_ROUND);
      if (outcome == EdgeSearch.Outcome.FOUND) {
        return Optional.of(problem.tour(edges.links()));
      }
      if (outcome == EdgeSearch.Outcome.EXHAUSTED) {
        throw new NoTourException(
            "a complete search shows that every attempt runs into a dead end");
      }
    }
    return Optional.empty();
  }
}
