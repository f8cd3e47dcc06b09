package knights.engine.tour;

import static knights.engine.tour.TourFixtures.finds;
import static knights.engine.tour.TourFixtures.question;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import knights.engine.Counter;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RectanglesTest {
  /** A valid tour proves a count above 0, so only the answers "none" need a count. */
  private static void assertNoneMeansCountZero(Question question) {
    if (!finds(question)) {
      assertThat(Counter.create().count(question).directed()).as("%s", question).isZero();
    }
  }

  @Test
  void boardsTo7x12HaveATourExactlyWhenTheyCountOne() {
    for (int rows = 1; rows <= 7; rows++) {
      for (int cols = 1; cols <= 12; cols++) {
        assertNoneMeansCountZero(question(rows, cols, Kind.CYCLES));
        for (Square start : TourFixtures.squares(Board.of(rows, cols))) {
          assertNoneMeansCountZero(question(rows, cols, Kind.PATHS).withFrom(start));
        }
      }
    }
  }

  /** Goes to the construction itself, so that the search cannot cover for a gap in it. */
  private static void assertBuilt(int rows, int cols, Kind kind, Square start) {
    Question question = question(rows, cols, kind).withFrom(start);
    Optional<Tour> tour =
        TileConstruction.build(question.board(), kind, start, TourFixtures.job().watch());
    TourChecker checker = new TourChecker(question);
    assertThat(tour.isPresent() && checker.fault(tour.get()).isEmpty()).as("%s", question).isTrue();
  }

  /** Which squares start a path, on boards from 3x9, 4x5 and 5x5 on. */
  private static boolean startsAPath(int rows, int cols, Square start) {
    if (rows == 4 || cols == 4) {
      return (rows == 4 ? start.row() : start.col()) % 3 == 0;
    }
    return rows * cols % 2 == 0 || (start.row() + start.col()) % 2 == 0;
  }

  private static void assertBuiltFromRandomStarts(int rows, int cols, int starts, Random random) {
    assertBuilt(rows, cols, Kind.PATHS, new Square(0, 0));
    for (int done = 0; done < starts; ) {
      Square start = new Square(random.nextInt(rows), random.nextInt(cols));
      if (startsAPath(rows, cols, start)) {
        assertBuilt(rows, cols, Kind.PATHS, start);
        done++;
      }
    }
    if (rows * cols % 2 == 0 && rows != 4 && cols != 4) {
      assertBuilt(rows, cols, Kind.CYCLES, new Square(random.nextInt(rows), random.nextInt(cols)));
    }
  }

  /** A counter would settle these by the same argument, so this goes to the method itself. */
  @Test
  void innerLinesOfFourCountNoPath() {
    for (int cols = 4; cols <= 12; cols++) {
      Question question = question(4, cols, Kind.PATHS);
      Graph graph = BoardGraph.of(question.board(), question.piece());
      List<BigInteger> counts =
          new FrontierSolver(Problem.of(graph, Problem.Goal.PATHS_FROM_EACH), TourFixtures.job())
              .solve();
      for (int start = 0; start < graph.size(); start++) {
        assertThat(finds(question.withFrom(graph.place(start))))
            .isEqualTo(counts.get(start).signum() > 0);
      }
    }
  }

  @Test
  void squaresAndStripsAreBuilt() {
    Random random = new Random(1);
    for (int side = 5; side <= 30; side++) {
      assertBuiltFromRandomStarts(side, side, 2, random);
    }
    for (int width = 3; width <= 5; width++) {
      for (int length = 1000; length < 1004; length++) {
        assertBuiltFromRandomStarts(width, length, 3, random);
        assertBuiltFromRandomStarts(length, width, 3, random);
      }
    }
  }

  @Test
  @Tag("slow")
  void largeSquaresAreBuilt() {
    Random random = new Random(2);
    for (int side = 5; side <= 200; side++) {
      assertBuiltFromRandomStarts(side, side, 10, random);
    }
    assertBuiltFromRandomStarts(1999, 1999, 1, random);
    assertBuiltFromRandomStarts(2000, 2000, 1, random);
  }

  /** Sides to 24 have every size of first tile, with and without a neighbour on each side. */
  @Test
  @Tag("slow")
  void everyStartInEveryArrangementOfBlocksIsBuilt() {
    for (int rows = 3; rows <= 24; rows++) {
      for (int cols = 3; cols <= 24; cols++) {
        if (Math.max(rows, cols) < (Math.min(rows, cols) == 3 ? 9 : 5)) {
          continue;
        }
        for (Square start : TourFixtures.squares(Board.of(rows, cols))) {
          if (startsAPath(rows, cols, start)) {
            assertBuilt(rows, cols, Kind.PATHS, start);
          }
        }
      }
    }
  }
}
