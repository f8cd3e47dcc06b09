package knights.engine.journey;

/** Follows a route by the rules, and fails on the first word that breaks them. */
final class RouteChecker implements RouteListener {
  private final int size;
  private final int[] grid;
  private JourneyPiece held;
  private int at = -1;
  private int reached;
  private int time;
  private int swaps;

  RouteChecker(int size, int[] grid) {
    this.size = size;
    this.grid = grid;
  }

  @Override
  public void piece(JourneyPiece piece) {
    require(piece != held, "a swap for the same piece");
    if (held != null) {
      time++;
      swaps++;
    }
    held = piece;
  }

  @Override
  public void square(int row, int col) {
    require(row >= 0 && row < size && col >= 0 && col < size, "a square off the board");
    int to = row * size + col;
    if (at < 0) {
      require(grid[to] == 1, "a start away from 1");
    } else {
      require(PlainJourneys.canMove(held, size, at, to), "an illegal move");
      time++;
    }
    reached += grid[to] == reached + 1 ? 1 : 0;
    at = to;
  }

  Journey finish() {
    require(reached == grid.length, "an early end");
    return new Journey(time, swaps);
  }

  private void require(boolean rule, String breach) {
    if (!rule) {
      throw new AssertionError(breach + " after " + time + " seconds on size " + size);
    }
  }
}
