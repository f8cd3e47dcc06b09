package knights.engine.internal.journey;

import static knights.engine.internal.journey.Mover.BISHOP;
import static knights.engine.internal.journey.Mover.KNIGHT;
import static knights.engine.internal.journey.Mover.ROOK;

import java.util.List;

/**
 * The sequences of moves that a best leg can have, named by their pieces (N is the knight).
 *
 * <p>A swap, two rook's moves and a swap cover any leg in four seconds, so nothing longer is
 * listed. Nor is a rook's move beside another piece's, which never beats two rook's moves; nor NNB
 * and BNN, which keep the colour and so never beat BB.
 */
enum Way {
  N(KNIGHT),
  NN(KNIGHT, KNIGHT),
  NNN(KNIGHT, KNIGHT, KNIGHT),
  NNNN(KNIGHT, KNIGHT, KNIGHT, KNIGHT),
  B(BISHOP),
  BB(BISHOP, BISHOP),
  R(ROOK),
  RR(ROOK, ROOK),
  NB(KNIGHT, BISHOP),
  BN(BISHOP, KNIGHT),
  NBB(KNIGHT, BISHOP, BISHOP),
  BBN(BISHOP, BISHOP, KNIGHT);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Mover> moves;

  Way(Mover... moves) {
    this.moves = List.of(moves);
  }

  List<Mover> moves() {
    return moves;
  }

  /** Whether this way covers a leg of the kind, and no shorter way of the same pieces does. */
  boolean covers(int kind) {
    return switch (this) {
      case N, NN, NNN, NNNN -> (kind & Legs.KNIGHT_DISTANCE) == moves.size();
      case B -> (kind & Legs.DIAGONAL) != 0;
      case BB -> (kind & (Legs.DIAGONAL | Legs.SAME_COLOUR)) == Legs.SAME_COLOUR;
      case R -> (kind & Legs.STRAIGHT) != 0;
      case RR -> (kind & Legs.STRAIGHT) == 0;
      case NB -> (kind & Legs.KNIGHT_BISHOP) != 0;
      case BN -> (kind & Legs.BISHOP_KNIGHT) != 0;
      // Any leap puts the colour right. Where there is none (2x2, the centre of 3x3), every leg
      // to the other colour is straight, and R is quicker anyway.
      case NBB -> (kind & (Legs.SAME_COLOUR | Legs.STRAIGHT | Legs.KNIGHT_BISHOP)) == 0;
      case BBN -> (kind & (Legs.SAME_COLOUR | Legs.STRAIGHT | Legs.BISHOP_KNIGHT)) == 0;
    };
  }

  /** The swaps it takes to go this way, holding one piece before it and another after. */
  int swaps(Mover before, Mover after) {
    Mover first = moves.get(0);
    Mover last = moves.get(moves.size() - 1);
    return (before == first ? 0 : 1) + (first == last ? 0 : 1) + (last == after ? 0 : 1);
  }
}
