package knights.engine.journey;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import knights.engine.board.BadInputException;

/**
 * Finds the least time, and then the fewest swaps, to land on 1, 2, ... N² of an N x N grid.
 *
 * <p>Only the piece carries over from one leg (a number to the next) to another, so the state is
 * three costs, one for each piece held, and a step adds the leg's 3 x 3 costs and keeps the least
 * ({@link Standings}). A board takes N² steps and four bytes a square; a route takes one byte a
 * square more.
 *
 * <p>A solver keeps its arrays from board to board, and serves one thread.
 */
public final class JourneySolver {
  /** The largest N. */
  public static final int MAX_SIZE = 4000;

  private static final int UNSEEN = -1;

  private final Map<Integer, LegKinds> legsBySize = new HashMap<>();
  private final Standings standings;
  private LegKinds legs = new LegKinds(1);
  private int[] squareOf = {};
  private boolean solved;

  /** Makes a solver with no board yet. */
  public JourneySolver() {
    this(new Standings());
  }

  JourneySolver(Standings standings) {
    this.standings = standings;
  }

  /**
   * Solves a board that is given row by row.
   *
   * @throws IllegalArgumentException unless it is N rows of N that hold 1 to N² once each
   */
  public Journey solve(int[][] rows) {
    int size = rows.length;
    begin(size);
    for (int row = 0; row < size; row++) {
      if (rows[row].length != size) {
        throw new BadInputException(
            "row " + row + " has " + rows[row].length + " numbers, but N is " + size);
      }
      place(rows[row], 0, size, row * size);
    }
    return travel();
  }

  /**
   * Solves the board whose N² numbers stand in an array, in reading order, from an offset on.
   *
   * @throws IllegalArgumentException unless they are 1 to N² once each
   */
  public Journey solve(int size, int[] numbers, int offset) {
    begin(size);
    place(numbers, offset, size * size, 0);
    return travel();
  }

  /** Tells a best route over the board that was solved last. */
  public void route(RouteListener listener) {
    if (!solved) {
      throw new IllegalStateException("solve a board before asking for its route");
    }
    new RouteTracer(legs, squareOf, listener).tell();
  }

  private void begin(int size) {
    solved = false;
    if (size < 1 || size > MAX_SIZE) {
      throw new BadInputException("N must be from 1 to " + MAX_SIZE + ", not " + size);
    }
    if (size != legs.size()) {
      legs = legsBySize.computeIfAbsent(size, LegKinds::new);
    }
    if (squareOf.length <= size * size) {
      squareOf = new int[size * size + 1];
    }
    Arrays.fill(squareOf, 0, size * size + 1, UNSEEN);
  }

  private void place(int[] numbers, int from, int count, int firstSquare) {
    int[] squareOf = this.squareOf;
    int last = legs.size() * legs.size();
    int shift = firstSquare - from;
    for (int at = from; at < from + count; at++) {
      if (numbers[at] >= 0 && numbers[at] <= last) {
        squareOf[numbers[at]] = at + shift;
      }
    }
  }

  private Journey travel() {
    LegKinds legs = this.legs;
    Standings standings = this.standings;
    int last = legs.size() * legs.size();
    int standing = Standings.LEVEL;
    long rookCost = 0;
    int from = squareOf(1);
    for (int number = 2; number <= last; number++) {
      int to = squareOf(number);
      long step = standings.step(standing, legs.kind(from, to));
      standing = Standings.next(step);
      rookCost += Standings.gain(step);
      from = to;
    }
    long cost = rookCost + standings.bestExtra(standing);
    solved = true;
    return new Journey((int) (cost / LegCosts.SECOND), (int) (cost % LegCosts.SECOND));
  }

  /** With N² numbers placed, any repeat or stray leaves some number unseen. */
  private int squareOf(int number) {
    int square = squareOf[number];
    if (square == UNSEEN) {
      throw new BadInputException("a board holds 1 to N*N, and " + number + " is missing");
    }
    return square;
  }
}
