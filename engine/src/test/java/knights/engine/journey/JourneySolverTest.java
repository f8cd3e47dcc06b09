package knights.engine.journey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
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
    JourneyPiece piece = JourneyPiece.KNIGHT;
    for (int number = 1; number <= grid.length; number++) {
      piece = random.nextInt(8) == 0 ? JourneyPiece.values()[random.nextInt(3)] : piece;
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
    return solver.solve(size, grid, 0);
  }

  private Journey solveAndReplay(int size, int[] grid) {
    Journey journey = solve(size, grid);
    RouteChecker replay = new RouteChecker(size, grid);
    solver.route(replay);
    assertThat(replay.finish()).isEqualTo(journey);
    return journey;
  }

  private static void checkLegsFrom(LegKinds legs, int from) {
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
    LegKinds legs = new LegKinds(size);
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
      checkLegsFrom(new LegKinds(27), from);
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
      assertThat(cramped.solve(7, grid, 0)).isEqualTo(solveAndReplay(7, grid));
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
    assertThatThrownBy(() -> solve(2, 1, 2, 3, 3)).hasMessageContaining("4 is missing");
    assertThatThrownBy(() -> solve(2, 0, 2, 3, 4)).hasMessageContaining("1 is missing");
    assertThatThrownBy(() -> solve(2, 1, -2, 3, 5)).hasMessageContaining("2 is missing");
    assertThatThrownBy(() -> solve(1, 2)).hasMessageContaining("1 is missing");
    assertThatThrownBy(() -> solver.route(new RouteChecker(1, inOrder(1))))
        .isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(() -> solver.solve(new int[][] {{1, 2}, {3, 4, 4}}))
        .hasMessageContaining("row 1 has 3 numbers");
    assertThatThrownBy(() -> solve(4001)).hasMessageContaining("1 to 4000");
  }

  @Test
  void manyBoardsComeBackInOrder() {
    Random random = new Random(3);
    List<int[][]> boards = new ArrayList<>();
    List<Journey> expected = new ArrayList<>();
    for (int board = 0; board < 5000; board++) {
      int size = 1 + random.nextInt(12);
      int[] grid = IntArrays.shuffle(inOrder(size), random);
      int[][] rows = new int[size][];
      Arrays.setAll(rows, row -> Arrays.copyOfRange(grid, row * size, (row + 1) * size));
      boards.add(rows);
      expected.add(solve(size, grid));
    }
    List<Journey> answers = new ArrayList<>();
    JourneyPipeline.solveAll(boards, ForkJoinPool.commonPool(), answers::add);
    assertThat(answers).isEqualTo(expected);

    boards.add(4000, new int[][] {{2}});
    answers.clear();
    assertThatThrownBy(
            () -> JourneyPipeline.solveAll(boards, ForkJoinPool.commonPool(), answers::add))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith("board 4001: ");
    assertThat(answers).isEqualTo(expected.subList(0, answers.size()));
  }
}
