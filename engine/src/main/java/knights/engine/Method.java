package knights.engine;

/** How tours are counted. Every method gives the same answer. The plainer ones come first. */
public enum Method {
  /** Whichever is likely to be cheaper. */
  AUTO,
  /** A search that follows the tours. */
  BACKTRACK,
  /** One pass over the board that merges partial tours with the same future. */
  FRONTIER,
  /**
   * A pass over half the board, which is then met with the other half. It counts parts. Where there
   * are no two halves, as under most symmetries, {@link #FRONTIER} counts in its place.
   */
  MEET,
  /**
   * A sum with signs over all sets of vertices, for dense graphs of up to 48. It counts parts too,
   * if it is asked for by name. They are terms of that sum, so they may be negative, and they add
   * up only with each other.
   */
  SUBSETS;

  /** Returns whether a fault in one method's counting code could be in the other's too. */
  public boolean sharesCodeWith(Method other) {
    return this == other || (isPass() && other.isPass());
  }

  private boolean isPass() {
    return this == FRONTIER || this == MEET;
  }
}
