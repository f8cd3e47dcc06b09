package knights.engine.journey;

/**
 * Sorts the legs of one board size into kinds. Legs of a kind cost the same, for each piece held
 * before and after. A kind is a byte, never 0:
 *
 * <pre>
 *   7              6              5            4         3         2..0
 *   BISHOP_KNIGHT  KNIGHT_BISHOP  SAME_COLOUR  DIAGONAL  STRAIGHT  the knight's distance, 1 to FAR
 * </pre>
 */
final class LegKinds {
  static final int KINDS = 256;
  static final int KNIGHT_DISTANCE = 0b111;
  static final int STRAIGHT = 1 << 3;
  static final int DIAGONAL = 1 << 4;
  static final int SAME_COLOUR = 1 << 5;

  /** A leap and then one bishop's move cover the leg. */
  static final int KNIGHT_BISHOP = 1 << 6;

  /** One bishop's move and then a leap cover the leg. */
  static final int BISHOP_KNIGHT = 1 << 7;

  /** A leap changes {@code row - col} and {@code row + col} by at most this. */
  private static final int LEAP_OFF_DIAGONAL = 3;

  /** Boards up to this size remember the kind of each pair of squares, in size^4 bytes. */
  private static final int MAX_REMEMBERED = 24;

  private static final int RECIPROCAL_SHIFT = 40;

  private final int size;
  private final int squares;
  private final long reciprocal;
  private final byte[] remembered;

  LegKinds(int size) {
    this.size = size;
    this.squares = size * size;
    this.reciprocal = (1L << RECIPROCAL_SHIFT) / size + 1;
    this.remembered = new byte[size <= MAX_REMEMBERED ? squares * squares : 0];
  }

  int size() {
    return size;
  }

  /** A multiplication in place of a division; exact, since square x size is below 2^40. */
  int row(int square) {
    return (int) ((square * reciprocal) >>> RECIPROCAL_SHIFT);
  }

  int col(int square) {
    return square - row(square) * size;
  }

  /** The kind of the leg between two different squares. */
  int kind(int from, int to) {
    if (remembered.length == 0) {
      return classify(from, to);
    }
    int pair = from * squares + to;
    int kind = Byte.toUnsignedInt(remembered[pair]);
    if (kind == 0) {
      kind = classify(from, to);
      remembered[pair] = (byte) kind;
    }
    return kind;
  }

  private int classify(int from, int to) {
    int rows = Math.abs(row(from) - row(to));
    int cols = Math.abs(col(from) - col(to));
    int offDiagonal = Math.abs(rows - cols);
    // Colour is a coin toss on a random board, so it is worked out with no branch.
    int kind = (~offDiagonal & 1) * SAME_COLOUR | (Math.min(rows, cols) == 0 ? STRAIGHT : 0);
    boolean plain = offDiagonal > LEAP_OFF_DIAGONAL && Math.max(rows, cols) > KnightMoves.REACH;
    return kind | (plain ? KnightMoves.FAR : shortCuts(from, to, offDiagonal));
  }

  /** The bits that only a short leg, or one near a diagonal, can have. */
  private int shortCuts(int from, int to, int offDiagonal) {
    int kind = KnightMoves.distance(size, row(from), col(from), row(to), col(to));
    if (offDiagonal == 0) {
      kind |= DIAGONAL;
    } else if (offDiagonal % 2 == 1) {
      kind |= leapsToDiagonal(from, to) ? KNIGHT_BISHOP : 0;
      kind |= leapsToDiagonal(to, from) ? BISHOP_KNIGHT : 0;
    }
    return kind;
  }

  private boolean leapsToDiagonal(int start, int end) {
    return KnightMoves.leapsToDiagonal(size, row(start), col(start), row(end), col(end));
  }
}
