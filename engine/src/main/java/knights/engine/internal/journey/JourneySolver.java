package knights.engine.internal.journey;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the least time, and then the fewest swaps, to land on 1, 2, ... N² of an N x N grid.
 *
 * <p>Only the piece carries over from one leg (a number to the next) to another, so the state is
 * three costs, one for each piece held, and a step adds the leg's 3 x 3 costs and keeps the least
 * ({@link Standings}). A board takes N² steps and four bytes a square; a route takes one byte a
 * square more.
 *
 * <p>For each board call {@link #begin}, {@link #place} until the grid is full, then {@link
 * #solve}. A solver keeps its arrays from board to board, and serves one thread.
 */
public final class JourneySolver {
  /** The largest N. */
  public static final int MAX_SIZE = 4000;

  private static final int UNSEEN = -1;

  private final Map<Integer, Legs> legsBySize = new HashMap<>();
  private final Standings standings;
  private Legs legs = new Legs(1);
  private int[] squareOf = {};
  private int squares;
  private int placed;

  /** Makes a solver with no board yet. */
  public JourneySolver() {
    this(new Standings());
  }

  JourneySolver(Standings standings) {
    this.standings = standings;
  }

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
    Standings standings = this.standings;
    int last = squares;
    if (placed != squares || squareOf[1] == UNSEEN) {
      return null;
    }
    int standing = Standings.LEVEL;
    long rookCost = 0;
    int from = squareOf[1];
    for (int number = 2; number <= last; number++) {
      int to = squareOf[number];
      // With N² numbers placed, any repeat or stray leaves some number unseen.
      if (to == UNSEEN) {
        return null;
      }
      long step = standings.step(standing, legs.kind(from, to));
      standing = Standings.next(step);
      rookCost += Standings.gain(step);
      from = to;
    }
    long cost = rookCost + standings.bestExtra(standing);
    return new Journey((int) (cost / LegCosts.SECOND), (int) (cost % LegCosts.SECOND));
  }

  /** Tells a best route over the board, which {@link #solve} must have accepted. */
  public void route(RouteListener listener) {
    new Router(legs, squareOf, listener).tell();
  }
}
