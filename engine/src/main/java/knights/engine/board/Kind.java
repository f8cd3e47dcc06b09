package knights.engine.board;

/** Which tours a question is about. */
public enum Kind {
  /** Closed tours. A cycle has three squares or more; in a directed graph, two or more. */
  CYCLES,
  /** Every tour, whether or not it could close. */
  PATHS,
  /** The paths that one more move would not make into a cycle. */
  UNCLOSABLE
}
