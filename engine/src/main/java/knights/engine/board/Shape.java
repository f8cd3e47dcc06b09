package knights.engine.board;

/** Which edges of a board are joined. */
public enum Shape {
  /** None. */
  PLAIN,
  /** The left and the right edge. */
  CYLINDER,
  /** The left and the right edge, and the top and the bottom. */
  TORUS
}
