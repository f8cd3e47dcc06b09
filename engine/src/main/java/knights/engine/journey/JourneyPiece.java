package knights.engine.journey;

/** The pieces that a traveller swaps between. */
public enum JourneyPiece {
  KNIGHT,
  BISHOP,
  ROOK
}
