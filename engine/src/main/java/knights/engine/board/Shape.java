package knights.engine.board;

/** Which edges of a board are joined. */
public enum Shape {
  /** None. */
  PLAIN,
  /** The left and the right edge. */
  CYLINDER,
  /** The left and the right edge, and the top and the bottom. */
  TORUS,
  /** The left and the right edge with a twist: a move over them lands in the mirrored row. */
  MOEBIUS,
  /** The left and the right edge with a twist, and the top and the bottom plainly. */
  KLEIN;

  /** Returns whether the left and the right edge are joined. */
  public boolean joinsSides() {
    return this != PLAIN;
  }

  /** Returns whether the top and the bottom edge are joined. */
  public boolean joinsTopAndBottom() {
    return this == TORUS || this == KLEIN;
  }

  /** Returns whether a move over the left or the right edge lands in the mirrored row. */
  public boolean isTwisted() {
    return this == MOEBIUS || this == KLEIN;
  }

  /** Returns whether a board has the same tours when its rows and columns change places. */
  public boolean survivesTransposing() {
    return joinsSides() == joinsTopAndBottom() && !isTwisted();
  }
}
