package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Zeros that need no count. Most of these boards are far too big for a graph. */
class ShortArgumentsTest {
  private static final int HUGE = 2_000_000_000;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          knight|2147483647|2147483647|PLAIN   |CYCLES|2305843007066210305 and 2305843007066210304
          knight|         1|2000000000|PLAIN   |PATHS |0,0 is out of reach
          knight|         2|2000000000|PLAIN   |PATHS |one move must end the path
          knight|         4|2000000000|PLAIN   |CYCLES|four squares wide
          knight|         3|         3|PLAIN   |PATHS |out of reach
          wazir |         1|2000000000|PLAIN   |CYCLES|0,0 has one move
          camel |2000000000|2000000000|TORUS   |PATHS |in parts
          camel |2000000000|2000000001|PLAIN   |CYCLES|in parts
          0,3   |2000000000|2000000001|CYLINDER|PATHS |in parts
          zebra |         4|         6|PLAIN   |PATHS |in parts
          king  |         1|         2|PLAIN   |CYCLES|three squares
          """)
  void givesTheReason(String piece, int rows, int cols, Shape shape, Kind kind, String reason) {
    Board board = Board.of(rows, cols).withShape(shape);
    assertZero(Question.of(board, kind).withPiece(Piece.of(piece)), reason);
  }

  @Test
  void endsMustHaveTheRightColours() {
    Question odd = Question.of(Board.of(HUGE + 1, HUGE + 1), Kind.PATHS);
    assertZero(odd.withFrom(new Square(0, 1)), "0,1 has the rarer colour");
    assertZero(odd.withTo(new Square(7, 4)), "7,4 has the rarer colour");
    Question even = Question.of(Board.of(HUGE, HUGE), Kind.PATHS).withFrom(new Square(0, 0));
    assertZero(even.withTo(new Square(5, 5)), "ends must differ in colour");
    assertZero(even.withTo(new Square(0, 0)), "cannot end where it starts");
  }

  @Test
  void holesCount() {
    Board board = Board.of(HUGE, HUGE);
    Board lopsided = board.withHoles(List.of(new Square(50, 50), new Square(60, 60)));
    assertZero(Question.of(lopsided, Kind.PATHS), "differ by at most 1");
    List<Square> wall =
        List.of(new Square(8, 9), new Square(10, 9), new Square(9, 8), new Square(9, 10));
    Question walledIn = Question.of(board.withHoles(wall), Kind.PATHS).withPiece(Piece.of("wazir"));
    assertZero(walledIn, "9,9 is out of reach");
  }

  @Test
  void eachStartHasItsOwnReason() {
    var counts = Counter.create().countFromEach(Question.of(Board.of(5, 5), Kind.PATHS));
    assertThat(counts.get(new Square(4, 3)).note().orElseThrow()).contains("4,3 has the rarer");
    assertThat(counts.get(new Square(4, 4)).directed()).isEqualTo(304);
  }

  @Test
  void joiningAnOddSideSpoilsTheColours() {
    Board board = Board.of(HUGE + 1, HUGE + 1).withShape(Shape.CYLINDER);
    Estimate estimate = Counter.create().estimate(Question.of(board, Kind.CYCLES));
    assertThat(estimate.refusal().orElseThrow()).contains("at most 1000000");
  }

  private static void assertZero(Question question, String reason) {
    Count count = Counter.create().count(question);
    assertThat(count.directed()).isZero();
    assertThat(count.method()).isEmpty();
    assertThat(count.note().orElseThrow()).contains(reason);
  }
}
