package knights.engine;

import java.math.BigInteger;
import java.util.Optional;

/** The exact answer to a question, and how it was found. Immutable. */
public final class Count {
  private final BigInteger directed;
  private final Optional<BigInteger> undirected;
  private final Optional<Method> method;
  private final Optional<String> note;

  Count(
      BigInteger directed,
      Optional<BigInteger> undirected,
      Optional<Method> method,
      Optional<String> note) {
    this.directed = directed;
    this.undirected = undirected;
    this.method = method;
    this.note = note;
  }

  /** Returns the number of tours, with a tour and its reverse counted apart. */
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

  @Override
  public String toString() {
    return directed + " directed";
  }
}
