package knights.engine.internal.journey;

import static knights.engine.internal.journey.LegCosts.BISHOP;
import static knights.engine.internal.journey.LegCosts.KNIGHT;
import static knights.engine.internal.journey.LegCosts.ROOK;
import static knights.engine.internal.journey.LegCosts.SECOND_SHIFT;
import static knights.engine.internal.journey.LegCosts.SWAPS_MASK;
import static knights.engine.internal.journey.LegCosts.cost;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the least time, and then the fewest swaps, to land on 1, 2, ... N² of an N x N grid.
 *
 * <p>Only the piece carries over from one leg (a number to the next) to another, so the state is
 * three costs, one for each piece held, and a step adds the leg's 3 x 3 costs and keeps the least.
 * A board takes N² steps and four bytes a square; a route takes one byte a square more.
 *
 * <p>For each board call {@link #begin}, {@link #place} until the grid is full, then {@link
 * #solve}. A solver keeps its arrays from board to board, and serves one thread.
 */
public final class JourneySolver {
  /** The largest N. */
  public static final int MAX_SIZE = 4000;

  /** A cost has seven bits for seconds. A leg adds at most two to the best cost, so 56 fit. */
  private static final int LEGS_BETWEEN_CARRIES = 56;

  private static final int UNSEEN = -1;

  private final Map<Integer, Legs> legsBySize = new HashMap<>();
  private Legs legs = new Legs(1);
  private int[] squareOf = {};
  private int squares;
  private int placed;

  /** Starts an empty board of this size. */
  public void begin(int size) {
    if (size < 1 || size > MAX_SIZE) {
      throw new IllegalArgumentException("N must be from 1 to " + MAX_SIZE + ", not " + size);
    }
    if (size != legs.size()) {
      legs = legsBySize.computeIfAbsent(size, Legs::new);
    }
    squares = size * size;
    placed = 0;
    if (squareOf.length <= squares) {
      squareOf = new int[squares + 1];
    }
    Arrays.fill(squareOf, 0, squares + 1, UNSEEN);
  }

  /** Puts numbers on the next squares, in reading order. None may be negative. */
  public void place(int[] numbers, int from, int to) {
    int[] squareOf = this.squareOf;
    int last = squares;
    int shift = placed - from;
    for (int at = from; at < to; at++) {
      if (numbers[at] <= last) {
        squareOf[numbers[at]] = at + shift;
      }
    }
    placed += to - from;
  }

  /** The best journey, or null unless the grid holds 1 to N² once each. */
  public @Nullable Journey solve() {
    int[] squareOf = this.squareOf;
    Legs legs = this.legs;
    if (placed != squares || squareOf[1] == UNSEEN) {
      return null;
    }
    int knight = 0;
    int bishop = 0;
    int rook = 0;
    int carried = 0;
    for (int first = 1; first < squares; first += LEGS_BETWEEN_CARRIES) {
      int end = Math.min(squares, first + LEGS_BETWEEN_CARRIES);
      for (int number = first; number < end; number++) {
        // With N² numbers placed, any repeat or stray leaves some number unseen.
        if (squareOf[number + 1] == UNSEEN) {
          return null;
        }
        int kind = legs.kind(squareOf[number], squareOf[number + 1]);
        int asKnight = arrive(kind, KNIGHT, knight, bishop, rook);
        int asBishop = arrive(kind, BISHOP, knight, bishop, rook);
        rook = arrive(kind, ROOK, knight, bishop, rook);
        knight = asKnight;
        bishop = asBishop;
      }
      int seconds = least(knight, bishop, rook) & ~SWAPS_MASK;
      knight -= seconds;
      bishop -= seconds;
      rook -= seconds;
      carried += seconds >> SECOND_SHIFT;
    }
    return new Journey(carried, least(knight, bishop, rook));
  }

  /** Tells a best route over the board, which {@link #solve} must have accepted. */
  public void route(RouteListener listener) {
    new Router(legs, squareOf, listener).tell();
  }

  private static int arrive(int kind, int after, int knight, int bishop, int rook) {
    return least(
        knight + cost(kind, KNIGHT, after),
        bishop + cost(kind, BISHOP, after),
        rook + cost(kind, ROOK, after));
  }

  private static int least(int a, int b, int c) {
    return Math.min(Math.min(a, b), c);
  }
}
