package knights.engine;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The exact answer to a question, and how it was found.
 *
 * @param directed the number of tours, with a tour and its reverse counted apart. A class of tours
 *     has no direction, so for classes this is the undirected number.
 * @param undirected the number with a tour and its reverse as one; empty for paths with a fixed
 *     end, and for a directed graph
 * @param computation what counted; empty if a short argument was enough
 * @param note why the count is 0, where that is known
 * @param burnsideTerms for a count of classes, the undirected tours that each symmetry of the board
 *     maps onto themselves, by its name, the identity first. The count is their mean. Otherwise it
 *     is empty.
 */
public record Count(
    BigInteger directed,
    Optional<BigInteger> undirected,
    Optional<Computation> computation,
    Optional<String> note,
    Map<String, BigInteger> burnsideTerms) {

  /** Copies the terms, in their order. */
  public Count {
    burnsideTerms =
        burnsideTerms.isEmpty()
            ? Map.of()
            : Collections.unmodifiableMap(new LinkedHashMap<>(burnsideTerms));
  }

  /** Returns the method that counted, never AUTO; empty if a short argument was enough. */
  public Optional<Method> method() {
    return computation.isEmpty() ? Optional.empty() : Optional.of(computation.get().method());
  }
}
