package knights.engine;

/** How tours are counted. Every method gives the same answer. */
public enum Method {
  /** Whichever is likely to be cheaper. */
  AUTO,
  /** A search that follows the tours. */
  BACKTRACK,
  /** One sweep of the board that merges partial tours with the same future. */
  FRONTIER
}
