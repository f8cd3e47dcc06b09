package knights.engine.internal.frontier.plan;

/**
 * A signature is the degree of every frontier vertex, in one long. A vertex takes a free slot when
 * it is first touched, and gives it back after its own step.
 *
 * <pre>
 * | slot 31 | ... | slot 1 | slot 0 |      in a slot: 00 no edge, 01 an end, 10 full
 * </pre>
 *
 * A slot is named by its <i>end bit</i>, the lower of its two: adding that adds an edge.
 */
public final class Signatures {
  /** The most vertices that a frontier can have, the hub and the vertex in hand included. */
  public static final int SLOTS = 32;

  /** A value that is no signature. */
  static final long NONE = -1;

  static final long END_BITS = 0x5555_5555_5555_5555L;

  private Signatures() {}

  /** Returns the number of vertices of degree 1. */
  public static int ends(long signature) {
    return Long.bitCount(signature & END_BITS);
  }

  /** Spreads a word's bits, so that the top ones can pick a place in a table. */
  public static long hash(long word) {
    return word * 0x9E37_79B9_7F4A_7C15L;
  }

  /** Returns the sum of the degrees in some slots. */
  static int degrees(long signature, long slots) {
    return Long.bitCount(signature & slots) + 2 * Long.bitCount(signature & slots << 1);
  }

  /** Returns both bits of some slots. */
  public static long both(long slots) {
    return slots | slots << 1;
  }

  /** Returns the slots that have an edge. */
  static long used(long signature) {
    return (signature | signature >>> 1) & END_BITS;
  }
}
