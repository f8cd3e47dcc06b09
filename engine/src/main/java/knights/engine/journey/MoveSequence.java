package knights.engine.journey;

import static knights.engine.journey.JourneyPiece.BISHOP;
import static knights.engine.journey.JourneyPiece.KNIGHT;
import static knights.engine.journey.JourneyPiece.ROOK;

import java.util.List;

/**
 * The sequences of moves that a best leg can have, named by their pieces (N is the knight).
 *
 * <p>A swap, two rook's moves and a swap cover any leg in four seconds, so nothing longer is
 * listed. Nor is a rook's move beside another piece's, which never beats two rook's moves; nor NNB
 * and BNN, which keep the colour and so never beat BB.
 */
enum MoveSequence {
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
  private final List<JourneyPiece> moves;

  MoveSequence(JourneyPiece... moves) {
    this.moves = List.of(moves);
  }

  List<JourneyPiece> moves() {
    return moves;
  }

  /** Whether this way covers a leg of the kind, and no shorter way of the same pieces does. */
  boolean covers(int kind) {
    return switch (this) {
      case N, NN, NNN, NNNN -> (kind & LegKinds.KNIGHT_DISTANCE) == moves.size();
      case B -> (kind & LegKinds.DIAGONAL) != 0;
      case BB -> (kind & (LegKinds.DIAGONAL | LegKinds.SAME_COLOUR)) == LegKinds.SAME_COLOUR;
      case R -> (kind & LegKinds.STRAIGHT) != 0;
      case RR -> (kind & LegKinds.STRAIGHT) == 0;
      case NB -> (kind & LegKinds.KNIGHT_BISHOP) != 0;
      case BN -> (kind & LegKinds.BISHOP_KNIGHT) != 0;
      // Any leap puts the colour right. Where there is none (2x2, the centre of 3x3), every leg
      // to the other colour is straight, and R is quicker anyway.
      case NBB -> (kind & (LegKinds.SAME_COLOUR | LegKinds.STRAIGHT | LegKinds.KNIGHT_BISHOP)) == 0;
      case BBN -> (kind & (LegKinds.SAME_COLOUR | LegKinds.STRAIGHT | LegKinds.BISHOP_KNIGHT)) == 0;
    };
  }

  /** The swaps it takes to go this way, holding one piece before it and another after. */
  int swaps(JourneyPiece before, JourneyPiece after) {
    JourneyPiece first = moves.get(0);
    JourneyPiece last = moves.get(moves.size() - 1);
    return (before == first ? 0 : 1) + (first == last ? 0 : 1) + (last == after ? 0 : 1);
  }
}
