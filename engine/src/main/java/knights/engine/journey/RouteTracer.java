package knights.engine.journey;

import static knights.engine.journey.LegCosts.PIECES;

import java.util.List;

/**
 * Spells out a best journey. It finds the cost from each number to the end, last leg first, noting
 * which piece to hold next; then it walks forward and fills in the squares of each leg.
 */
final class RouteTracer {
  private static final JourneyPiece[] MOVERS = JourneyPiece.values();
  private static final int CHOICE_BITS = 2;
  private static final int CHOICE_MASK = (1 << CHOICE_BITS) - 1;

  private final LegKinds legs;
  private final int size;
  private final int[] squareOf;
  private final RouteListener listener;

  /** For the leg from each number, and each piece held before it, the piece to hold after it. */
  private final byte[] choices;

  private JourneyPiece held = JourneyPiece.KNIGHT;

  RouteTracer(LegKinds legs, int[] squareOf, RouteListener listener) {
    this.legs = legs;
    this.size = legs.size();
    this.squareOf = squareOf;
    this.listener = listener;
    this.choices = new byte[size * size];
  }

  void tell() {
    int piece = choose();
    held = MOVERS[piece];
    listener.piece(held);
    land(squareOf[1]);
    for (int number = 1; number < choices.length; number++) {
      int from = squareOf[number];
      int to = squareOf[number + 1];
      int next = (choices[number] >> (piece * CHOICE_BITS)) & CHOICE_MASK;
      walk(LegCosts.way(legs.kind(from, to), piece, next), from, to);
      hold(MOVERS[next]);
      piece = next;
    }
  }

  /** Fills in the choices, and gives the piece to start as. */
  private int choose() {
    long[] toEnd = new long[PIECES];
    long[] earlier = new long[PIECES];
    for (int number = choices.length - 1; number >= 1; number--) {
      int kind = legs.kind(squareOf[number], squareOf[number + 1]);
      int choice = 0;
      for (int before = 0; before < PIECES; before++) {
        int best = 0;
        earlier[before] = Long.MAX_VALUE;
        for (int after = 0; after < PIECES; after++) {
          long cost = LegCosts.cost(kind, before, after) + toEnd[after];
          if (cost < earlier[before]) {
            earlier[before] = cost;
            best = after;
          }
        }
        choice |= best << (before * CHOICE_BITS);
      }
      choices[number] = (byte) choice;
      System.arraycopy(earlier, 0, toEnd, 0, PIECES);
    }
    int first = 0;
    for (int piece = 1; piece < PIECES; piece++) {
      first = toEnd[piece] < toEnd[first] ? piece : first;
    }
    return first;
  }

  private void walk(MoveSequence way, int from, int to) {
    List<JourneyPiece> moves = way.moves();
    int at = from;
    for (int move = 0; move < moves.size(); move++) {
      int left = moves.size() - 1 - move;
      at = left == 0 ? to : stopover(way, left, at, to);
      hold(moves.get(move));
      land(at);
    }
  }

  /** The square to move to from {@code at}, so that {@code left} more moves reach {@code to}. */
  private int stopover(MoveSequence way, int left, int at, int to) {
    return switch (way) {
      case RR -> legs.row(at) * size + legs.col(to);
      case BB -> bishopsTurn(at, to);
      case NN, NNN, NNNN -> leap(at, to, LegKinds.KNIGHT_DISTANCE, left);
      case NB -> leap(at, to, LegKinds.DIAGONAL, LegKinds.DIAGONAL);
      case BN -> leap(to, at, LegKinds.DIAGONAL, LegKinds.DIAGONAL);
      case NBB -> left == 2 ? leap(at, to, 0, 0) : bishopsTurn(at, to);
      case BBN -> left == 2 ? bishopsTurn(at, leap(to, at, 0, 0)) : leap(to, at, 0, 0);
      case N, B, R -> throw new IllegalStateException("one move has no stopover");
    };
  }

  /** The first square a leap from {@code start} whose leg to {@code goal} has the wanted bits. */
  private int leap(int start, int goal, int mask, int wanted) {
    for (int leap = 0; leap < KnightMoves.LEAPS; leap++) {
      int square = KnightMoves.leap(size, legs.row(start), legs.col(start), leap);
      if (square >= 0 && square != goal && (legs.kind(square, goal) & mask) == wanted) {
        return square;
      }
    }
    throw new IllegalStateException("no leap from " + start + " towards " + goal);
  }

  /** The diagonals of two squares of one colour cross twice, at least once on a square board. */
  private int bishopsTurn(int from, int to) {
    int crossing = crossing(from, to);
    return crossing >= 0 ? crossing : crossing(to, from);
  }

  private int crossing(int rising, int falling) {
    int sum = legs.row(rising) + legs.col(rising);
    int row = (sum + legs.row(falling) - legs.col(falling)) / 2;
    int col = sum - row;
    return row >= 0 && row < size && col >= 0 && col < size ? row * size + col : -1;
  }

  private void hold(JourneyPiece piece) {
    if (piece != held) {
      held = piece;
      listener.piece(piece);
    }
  }

  private void land(int square) {
    listener.square(legs.row(square), legs.col(square));
  }
}
