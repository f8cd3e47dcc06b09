package knights.engine.internal.journey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JourneySolverTest {
  private final JourneySolver solver = new JourneySolver();

  private static int[] inOrder(int size) {
    return IntStream.rangeClosed(1, size * size).toArray();
  }

  /**
   * Numbers that mostly follow one piece's moves, so that knights and bishops are worth holding.
   */
  private static int[] trail(int size, Random random) {
    int[] grid = new int[size * size];
    int at = random.nextInt(grid.length);
    Mover piece = Mover.KNIGHT;
    for (int number = 1; number <= grid.length; number++) {
      piece = random.nextInt(8) == 0 ? Mover.values()[random.nextInt(3)] : piece;
      int tries = random.nextInt(5) == 0 ? 0 : 4 * grid.length;
      int to = random.nextInt(grid.length);
      while (grid[to] != 0 || (tries-- > 0 && !PlainJourneys.canMove(piece, size, at, to))) {
        to = random.nextInt(grid.length);
      }
      grid[to] = number;
      at = to;
    }
    return grid;
  }

  private Journey solve(int size, int... grid) {
    solver.begin(size);
    solver.place(grid, 0, grid.length / 2);
    solver.place(grid, grid.length / 2, grid.length);
    return solver.solve();
  }

  private Journey solveAndReplay(int size, int[] grid) {
    Journey journey = solve(size, grid);
    Replay replay = new Replay(size, grid);
    solver.route(replay);
    assertThat(replay.finish()).isEqualTo(journey);
    return journey;
  }

  private static void checkLegsFrom(Legs legs, int from) {
    int size = legs.size();
    for (int before = 0; before < 3; before++) {
      long[] plain = PlainJourneys.costsFrom(size, from, before);
      for (int state = 0; state < plain.length; state++) {
        if (state / 3 != from) {
          int cost = LegCosts.cost(legs.kind(from, state / 3), before, state % 3);
          long seconds = cost / LegCosts.SECOND;
          if (seconds * PlainJourneys.SECOND + cost % LegCosts.SECOND != plain[state]) {
            fail("size %d, square %d, piece %d, to state %d", size, from, before, state);
          }
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
  void everyLegCostsWhatASearchFinds(int size) {
    Legs legs = new Legs(size);
    for (int from = 0; from < size * size; from++) {
      checkLegsFrom(legs, from);
    }
  }

  /** Four leaps stay within eight squares, so 17x17 has every case that edges can make. */
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(ints = {12, 13, 14, 15, 16, 17, 18, 25})
  void everyLegOfLargerBoardsCostsWhatASearchFinds(int size) {
    everyLegCostsWhatASearchFinds(size);
  }

  @Test
  void legsOfABoardTooLargeToRememberCostWhatASearchFinds() {
    for (int from : new int[] {0, 1, 14, 27, 28, 13 * 27 + 13, 27 * 27 - 1}) {
      checkLegsFrom(new Legs(27), from);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 8, 11})
  void randomBoardsAgreeWithThePlainSolver(int size) {
    Random random = new Random(size);
    for (int board = 0; board < Math.min(200, 2 + 40_000 / Math.pow(size, 4)); board++) {
      int[] grid = board % 2 == 0 ? IntArrays.shuffle(inOrder(size), random) : trail(size, random);
      assertThat(solveAndReplay(size, grid)).isEqualTo(PlainJourneys.solve(size, grid));
    }
  }

  @Test
  void routesAreLegalAndTakeTheTimeFound() {
    Random random = new Random(1);
    for (int board = 0; board < 600; board++) {
      int size = 3 + board % (board < 60 ? 30 : 8);
      solveAndReplay(size, trail(size, random));
    }
    solveAndReplay(300, IntArrays.shuffle(inOrder(300), random));
  }

  @Test
  void aFullTableOfStandingsChangesNoAnswer() {
    JourneySolver cramped = new JourneySolver(new Standings(3));
    Random random = new Random(2);
    for (int board = 0; board < 100; board++) {
      int[] grid = trail(7, random);
      cramped.begin(7);
      cramped.place(grid, 0, grid.length);
      assertThat(cramped.solve()).isEqualTo(solveAndReplay(7, grid));
    }
  }

  @Tag("slow")
  @Test
  void theLargestBoardOverflowsNothing() {
    int size = JourneySolver.MAX_SIZE;
    solveAndReplay(size, IntArrays.shuffle(inOrder(size), new Random(1)));
    // A rook takes a second for each step along a row, and two to start the next row.
    assertThat(solve(size, inOrder(size))).isEqualTo(new Journey(size * size + size - 2, 0));
  }

  @Test
  void gridsThatAreNotOneToNSquaredHaveNoJourney() {
    assertThat(solve(3, inOrder(3))).isNotNull();
    assertThat(solve(2, 1, 2, 3, 3)).isNull();
    assertThat(solve(2, 0, 2, 3, 4)).isNull();
    assertThat(solve(2, 1, 2, 3, 5)).isNull();
    assertThat(solve(2, 1, 2, 3, 4, 4)).isNull();
    assertThat(solve(1, 2)).isNull();
    assertThatThrownBy(() -> solver.begin(4001)).hasMessageContaining("1 to 4000");
  }
}
