package knights.engine;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;

/** The exact answer to a question, and how it was found. Immutable. */
public final class Count {
  private final BigInteger directed;
  private final Optional<BigInteger> undirected;
  private final Optional<Method> method;
  private final Optional<String> note;
  private final Map<String, BigInteger> burnsideTerms;

  Count(
      BigInteger directed,
      Optional<BigInteger> undirected,
      Optional<Method> method,
      Optional<String> note) {
    this(directed, undirected, method, note, Map.of());
  }

  Count(
      BigInteger directed,
      Optional<BigInteger> undirected,
      Optional<Method> method,
      Optional<String> note,
      Map<String, BigInteger> burnsideTerms) {
    this.burnsideTerms = burnsideTerms;
    this.directed = directed;
    this.undirected = undirected;
    this.method = method;
    this.note = note;
  }

  /**
   * Returns the number of tours, with a tour and its reverse counted apart. A class of tours has no
   * direction, so for classes this is {@link #undirected}.
   */
  public BigInteger directed() {
    return directed;
  }

  /** Returns the number with a tour and its reverse as one; empty for paths with a fixed end. */
  public Optional<BigInteger> undirected() {
    return undirected;
  }

  /** Returns the method that counted, never AUTO; empty if a short argument was enough. */
  public Optional<Method> method() {
    return method;
  }

  /** Returns why the count is 0, where that is known. */
  public Optional<String> note() {
    return note;
  }

  /**
   * Returns, for a count of classes, the undirected tours that each symmetry of the board maps onto
   * themselves, by its name, the identity first. The count is their mean. Otherwise it is empty.
   */
  public Map<String, BigInteger> burnsideTerms() {
    return Collections.unmodifiableMap(burnsideTerms);
  }

  @Override
  public String toString() {
    return directed + (burnsideTerms.isEmpty() ? " directed" : " classes");
  }
}
