package knights.engine.tour;

import static knights.engine.tour.TourFixtures.listAll;
import static knights.engine.tour.TourFixtures.question;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import knights.engine.Count;
import knights.engine.Counter;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.board.Symmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ListingTest {
  @ParameterizedTest
  @CsvSource({"3,4,PATHS,16", "5,5,PATHS,1728", "6,6,CYCLES,9862", "3,10,CYCLES,16"})
  void listsThePublishedNumberOfDistinctTours(int rows, int cols, Kind kind, int published) {
    List<List<Square>> all = listAll(question(rows, cols, kind));
    assertThat(all.size()).isEqualTo(published);
    assertThat(new HashSet<>(all).size()).isEqualTo(published);
  }

  /** Returns 1 if there is a tour, and else 0. */
  private static int assertListedAsCounted(Question question) {
    Count count = Counter.create().count(question);
    int expected = count.directed().intValueExact() / (question.kind() == Kind.CYCLES ? 2 : 1);
    List<List<Square>> all = listAll(question);
    assertThat(all.size()).as("%s", question).isEqualTo(expected);
    assertThat(new HashSet<>(all).size()).as("%s", question).isEqualTo(expected);
    return Math.min(1, expected);
  }

  @Test
  void listsAsManyAsAreCountedForAnyQuestion() {
    Random random = new Random(5);
    int withTours = 0;
    for (int trial = 0; trial < 600; trial++) {
      withTours += assertListedAsCounted(TourFixtures.randomQuestion(random));
    }
    assertThat(withTours).isBetween(150, 450);
  }

  @Test
  void listsAsManyAsAreCountedOnGraphsAndWithFixedMoves() {
    Random random = new Random(6);
    int withTours = 0;
    for (int trial = 0; trial < 600; trial++) {
      withTours += assertListedAsCounted(TourFixtures.randomQuestionWithMoves(random));
    }
    assertThat(withTours).isBetween(150, 450);
  }

  @ParameterizedTest
  @EnumSource(value = Symmetry.class, names = "CLASSES", mode = EnumSource.Mode.EXCLUDE)
  void listsAsManySymmetricToursAsAreCounted(Symmetry symmetry) {
    int withTours = 0;
    for (String piece : List.of("knight", "wazir", "king")) {
      int most = piece.equals("king") ? 16 : 36;
      for (int rows = 1; rows <= 6; rows++) {
        for (int cols = 1; rows * cols <= most && cols <= 10; cols++) {
          Board board = Board.of(rows, cols);
          boolean centre = rows * cols % 2 == 1 && rows * cols > 1;
          List<Square> holes = centre ? List.of(new Square(rows / 2, cols / 2)) : List.of();
          for (Board each : new HashSet<>(List.of(board, board.withHoles(holes)))) {
            for (Kind kind : List.of(Kind.CYCLES, Kind.PATHS)) {
              Question question = Question.of(each, kind).withPiece(Piece.of(piece));
              withTours += assertListedAsCounted(question.withSymmetry(symmetry));
            }
          }
        }
      }
    }
    assertThat(withTours).isGreaterThan(5);
  }

  @ParameterizedTest
  @CsvSource({
    "8,8,CYCLES,HALF_TURN",
    "60,60,CYCLES,HALF_TURN",
    "50,50,CYCLES,QUARTER_TURN",
    "31,30,CYCLES,HALF_TURN",
    "31,31,PATHS,HALF_TURN",
    "3,20,PATHS,HALF_TURN",
    "31,30,CYCLES,LEFT_RIGHT"
  })
  void findsSymmetricToursOfLargeBoards(int rows, int cols, Kind kind, Symmetry symmetry) {
    assertThat(TourFixtures.finds(question(rows, cols, kind).withSymmetry(symmetry))).isTrue();
  }

  @Test
  void aLimitGivesTheBeginningOfTheWholeList() throws NoTourException {
    Question question = question(3, 4, Kind.PATHS);
    List<List<Square>> all = listAll(question);
    for (int limit = 1; limit <= all.size(); limit++) {
      List<List<Square>> some = new ArrayList<>();
      TourFixtures.tours(question).list(limit, tour -> some.add(tour));
      assertThat(some).isEqualTo(all.subList(0, limit));
    }
  }

  @ParameterizedTest
  @CsvSource({"99,99,PATHS", "60,60,CYCLES", "4,500,PATHS", "3,500,CYCLES", "30,30,UNCLOSABLE"})
  void goesOnOnLargeBoards(int rows, int cols, Kind kind) throws NoTourException {
    Set<List<Square>> seen = new HashSet<>();
    TourFixtures.tours(question(rows, cols, kind)).list(30, tour -> seen.add(tour));
    assertThat(seen.size()).isEqualTo(30);
  }
}
