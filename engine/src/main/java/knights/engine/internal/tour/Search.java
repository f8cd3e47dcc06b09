package knights.engine.internal.tour;

import java.util.Optional;
import knights.engine.internal.job.Watch;

/**
 * Finds a tour of any board, or proves that there is none, by letting a {@link Patcher}, which is
 * good at finding, take turns with an {@link EdgeSearch}, which misses nothing. Turns are measured
 * in work and not in time, so that a question always gets the same tour.
 */
final class Search {
  /** About as much work as a round of patching. */
  private static final int DECISIONS_PER_ROUND = 48;

  private final Circuit circuit;
  private final Patcher patcher;
  private final EdgeSearch edges;

  Search(Circuit circuit, long seed) {
    this.circuit = circuit;
    patcher = new Patcher(circuit, seed);
    edges = new EdgeSearch(circuit);
  }

  /** Goes on for at most this many rounds. */
  Optional<Tour> run(long rounds, Watch watch) throws NoTour {
    for (long round = 0; round < rounds; round++) {
      watch.check();
      if (patcher.round(watch)) {
        return Optional.of(circuit.tour(patcher.links()));
      }
      EdgeSearch.Outcome outcome = edges.advance(DECISIONS_PER_ROUND);
      if (outcome == EdgeSearch.Outcome.FOUND) {
        return Optional.of(circuit.tour(edges.links()));
      }
      if (outcome == EdgeSearch.Outcome.EXHAUSTED) {
        throw new NoTour("a complete search shows that every attempt runs into a dead end");
      }
    }
    return Optional.empty();
  }
}
