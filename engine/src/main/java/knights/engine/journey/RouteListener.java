package knights.engine.journey;

/** Hears a route: the first piece, the first square, and then one call for each second. */
public interface RouteListener {
  /** The traveller starts as this piece, or swaps to it. */
  void piece(JourneyPiece piece);

  /** The traveller starts on this square, or moves to it; from 0, top left first. */
  void square(int row, int col);
}
