package knights.engine.internal.tour;

import static knights.engine.internal.tour.Fixtures.finds;
import static knights.engine.internal.tour.Fixtures.question;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.job.Stop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
  /** It has no cycle, for the same reason as the plain board, but no search can show that. */
  private static final Question HOPELESS =
      Question.of(
          Board.of(4, 60).withHoles(List.of(new Square(0, 30), new Square(1, 30))), Kind.CYCLES);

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

  @Test
  void runningOutOfTimeIsNotAProof() {
    Tours tours = new Tours(HOPELESS, Fixtures.job(Duration.ofMillis(50)), () -> false);
    assertThatThrownBy(tours::first).isInstanceOf(Stop.class);
  }

  @Test
  void aCountOfZeroEndsASearchThatDragsOn() {
    Tours tours = new Tours(HOPELESS, Fixtures.job(), () -> true);
    assertThatThrownBy(tours::first).isInstanceOf(NoTour.class).hasMessageContaining("counting");
  }
}
