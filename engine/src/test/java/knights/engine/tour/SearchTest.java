package knights.engine.tour;

import static knights.engine.tour.TourFixtures.finds;
import static knights.engine.tour.TourFixtures.question;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
  /** The hole leaves one way between the halves, so there is no cycle; no search can show that. */
  private static final Question HOPELESS =
      Question.of(Board.of(2, 80).withHoles(List.of(new Square(0, 40))), Kind.CYCLES)
          .withPiece(Piece.of("king"));

  @ParameterizedTest
  @CsvSource({
    "zebra,10,10,PLAIN,CYCLES",
    "giraffe,9,10,PLAIN,CYCLES",
    "'3,4',14,14,PLAIN,CYCLES",
    "king,41,41,PLAIN,UNCLOSABLE",
    "wazir,51,51,PLAIN,PATHS",
    "knight,51,51,TORUS,CYCLES",
    "knight,131,131,TORUS,CYCLES",
    "knight,130,130,CYLINDER,CYCLES",
    "knight,7,9,MOEBIUS,CYCLES",
    "zebra,12,13,KLEIN,CYCLES",
    "queen,20,21,PLAIN,UNCLOSABLE",
    "knight,2,51,CYLINDER,CYCLES"
  })
  void findsToursOfOtherPiecesAndShapes(String piece, int rows, int cols, Shape shape, Kind kind) {
    Board board = Board.of(rows, cols).withShape(shape);
    assertThat(finds(Question.of(board, kind).withPiece(Piece.of(piece)))).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"3,1000", "4,1000", "5,1000", "100,100"})
  void findsPathsBetweenTwoEnds(int rows, int cols) {
    Question question = question(rows, cols, Kind.PATHS).withFrom(new Square(0, 0));
    assertThat(finds(question.withTo(new Square(0, cols / 2 + 1)))).isTrue();
  }

  /** Strips with holes are where tours are scarce, and where each kind of proof is needed. */
  @Test
  void saysNoneOnlyWhereTheCountIsZero() {
    Random random = new Random(7);
    Set<String> reasons = new HashSet<>();
    for (int trial = 0; trial < 1000; trial++) {
      int rows = 3 + random.nextInt(2);
      Board board = Board.of(rows, 4 + random.nextInt(rows == 3 ? 6 : 3));
      for (int holes = random.nextInt(4); holes > 0; holes--) {
        board = board.withHoles(List.of(TourFixtures.any(board, random)));
      }
      Question question = Question.of(board, Kind.values()[random.nextInt(3)]);
      question =
          random.nextBoolean() ? question.withFrom(TourFixtures.any(board, random)) : question;
      try {
        TourFixtures.tours(question).first();
      } catch (NoTourException none) {
        assertThat(Counter.create().count(question).directed()).as("%s", question).isZero();
        reasons.add(none.getMessage());
      }
    }
    assertThat(String.join("\n", reasons)).contains("compete", "separate parts", "complete search");
  }

  @Test
  void provesThatALongBandOfFourHasNoCycle() {
    assertThat(finds(Question.of(Board.of(4, 500).withShape(Shape.CYLINDER), Kind.CYCLES)))
        .isFalse();
  }

  @Test
  void runningOutOfTimeIsNotAProof() {
    Tours tours =
        Tours.of(HOPELESS).withCounter(Counter.create().withTimeLimit(Duration.ofMillis(1)));
    assertThatThrownBy(tours::first)
        .isInstanceOf(CountException.class)
        .hasMessageContaining("time limit");
  }

  @Test
  void theGraphOfALargeBoardIsBuiltUnderTheClock() {
    AtomicInteger looks = new AtomicInteger();
    Question question = question(3000, 3000, Kind.CYCLES).withPiece(Piece.of("zebra"));
    Tours tours =
        Tours.of(question)
            .withCounter(Counter.create().withCancellation(() -> looks.incrementAndGet() > 10));
    Throwable stopped = catchThrowable(tours::first);
    assertThat(stopped).isInstanceOf(CountException.class);
    assertThat(stopped).hasStackTraceContaining("BoardGraph");
  }

  @Test
  void aCountOfZeroEndsASearchThatDragsOn() {
    Tours tours = Tours.of(HOPELESS);
    assertThatThrownBy(tours::first)
        .isInstanceOf(NoTourException.class)
        .hasMessageContaining("counting");
  }
}
