package knights.engine.internal.journey;

/** The pieces that a traveller swaps between. */
public enum Mover {
  KNIGHT,
  BISHOP,
  ROOK
}
