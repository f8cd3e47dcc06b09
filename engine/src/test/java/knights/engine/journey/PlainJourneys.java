package knights.engine.journey;

import java.util.Arrays;
import java.util.PriorityQueue;

/** The problem as it is stated: shortest paths over (progress, square, piece). */
final class PlainJourneys {
  static final long SECOND = 1L << 32;
  private static final JourneyPiece[] MOVERS = JourneyPiece.values();

  private PlainJourneys() {}

  static boolean canMove(JourneyPiece piece, int size, int from, int to) {
    int rows = Math.abs(from / size - to / size);
    int cols = Math.abs(from % size - to % size);
    return from != to
        && switch (piece) {
          case KNIGHT -> rows * cols == 2;
          case BISHOP -> rows == cols;
          case ROOK -> rows == 0 || cols == 0;
        };
  }

  static Journey solve(int size, int[] grid) {
    int squares = size * size;
    int start = 0;
    while (grid[start] != 1) {
      start++;
    }
    long[] costs = search(size, grid, squares, 3 * start, 3 * start + 1, 3 * start + 2);
    long best = Arrays.stream(costs, 3 * squares * (squares - 1), costs.length).min().orElseThrow();
    return new Journey((int) (best / SECOND), (int) (best % SECOND));
  }

  /** The cost to each {@code 3 * square + piece} on a board with no numbers. */
  static long[] costsFrom(int size, int square, int piece) {
    return search(size, new int[size * size], 1, 3 * square + piece);
  }

  private static long[] search(int size, int[] grid, int stages, int... starts) {
    int squares = size * size;
    long[] costs = new long[3 * squares * stages];
    Arrays.fill(costs, Long.MAX_VALUE);
    PriorityQueue<long[]> queue = new PriorityQueue<>((a, b) -> Long.compare(a[0], b[0]));
    for (int start : starts) {
      reach(costs, queue, start, 0);
    }
    while (!queue.isEmpty()) {
      long[] next = queue.poll();
      long cost = next[0];
      int state = (int) next[1];
      if (cost > costs[state]) {
        continue;
      }
      int piece = state % 3;
      int square = state / 3 % squares;
      int legsDone = state / 3 / squares;
      for (int other = 0; other < 3; other++) {
        reach(costs, queue, state - piece + other, cost + SECOND + 1);
      }
      for (int to = 0; to < squares; to++) {
        if (canMove(MOVERS[piece], size, square, to)) {
          int done = grid[to] == legsDone + 2 ? legsDone + 1 : legsDone;
          reach(costs, queue, 3 * (done * squares + to) + piece, cost + SECOND);
        }
      }
    }
    return costs;
  }

  private static void reach(long[] costs, PriorityQueue<long[]> queue, int state, long cost) {
    if (cost < costs[state]) {
      costs[state] = cost;
      queue.add(new long[] {cost, state});
    }
  }
}
