package knights.engine.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.board.Symmetry;
import knights.engine.tour.TourChecker.Fault;
import knights.engine.tour.TourChecker.Flaw;
import org.junit.jupiter.api.Test;

class TourCheckerTest {
  private static final Piece WAZIR = Piece.of("wazir");
  private static final Board BOARD = Board.of(2, 3);

  private static Fault fault(Board board, int... cells) {
    return new TourChecker(Question.of(board, Kind.PATHS).withPiece(WAZIR))
        .fault(new Tour(board, cells))
        .orElse(null);
  }

  private static boolean answers(Question question, int... cells) {
    return new TourChecker(question.withPiece(WAZIR)).fault(new Tour(BOARD, cells)).isEmpty();
  }

  @Test
  void namesTheFirstFault() {
    assertThat(fault(BOARD, 0, 1, 2, 5, 4, 3)).isNull();
    assertThat(fault(BOARD, 0, 1, 0, 5))
        .isEqualTo(new Fault(Flaw.REPEAT, 2, List.of(new Square(0, 0))));
    assertThat(fault(BOARD, 0, 1, 2))
        .isEqualTo(new Fault(Flaw.MISSED_SQUARE, 3, List.of(new Square(1, 0))));
    assertThat(fault(BOARD.withHoles(List.of(new Square(0, 1))), 0, 1))
        .isEqualTo(new Fault(Flaw.HOLE, 1, List.of(new Square(0, 1))));
  }

  @Test
  void onlyJoinedEdgesAreCrossed() {
    assertThat(fault(BOARD, 0, 1, 2, 3, 4, 5).flaw()).isEqualTo(Flaw.ILLEGAL_MOVE);
    assertThat(fault(BOARD, 1, 2, 0, 3, 4, 5).step()).isEqualTo(2);
    assertThat(fault(BOARD.withShape(Shape.CYLINDER), 1, 2, 0, 3, 4, 5)).isNull();
    assertThat(fault(Board.of(3, 1).withShape(Shape.CYLINDER), 1, 2, 0).step()).isEqualTo(2);
    assertThat(fault(Board.of(3, 1).withShape(Shape.TORUS), 1, 2, 0)).isNull();
  }

  @Test
  void holdsATourToItsKindAndEnds() {
    int[] ring = {0, 1, 2, 5, 4, 3};
    int[] snake = {0, 3, 4, 1, 2, 5};
    assertThat(answers(Question.of(BOARD, Kind.CYCLES), ring)).isTrue();
    assertThat(answers(Question.of(BOARD, Kind.CYCLES), snake)).isFalse();
    assertThat(answers(Question.of(BOARD, Kind.UNCLOSABLE), ring)).isFalse();
    assertThat(answers(Question.of(BOARD, Kind.UNCLOSABLE), snake)).isTrue();
    assertThat(answers(Question.of(BOARD, Kind.PATHS).withFrom(new Square(1, 0)), ring)).isFalse();
    assertThat(answers(Question.of(BOARD, Kind.PATHS).withTo(new Square(1, 0)), snake)).isFalse();
  }

  @Test
  void holdsATourToItsMovesAndSymmetry() {
    int[] ring = {0, 1, 2, 5, 4, 3};
    List<Move> closing = List.of(new Move(new Square(0, 0), new Square(1, 0)));
    Question cycles = Question.of(BOARD, Kind.CYCLES).withPiece(WAZIR);
    Question paths = cycles.withKind(Kind.PATHS);
    assertThat(answers(cycles.withUsing(closing), ring)).isTrue();
    assertThat(answers(paths.withUsing(closing), ring)).isFalse();
    assertThat(answers(cycles.withAvoiding(closing), ring)).isFalse();
    assertThat(answers(paths.withAvoiding(closing), ring)).isTrue();
    assertThat(answers(cycles.withSymmetry(Symmetry.HALF_TURN), ring)).isTrue();
    assertThat(answers(paths.withSymmetry(Symmetry.HALF_TURN), ring)).isFalse();
    assertThat(answers(paths.withSymmetry(Symmetry.TOP_BOTTOM), ring)).isTrue();
    assertThat(answers(cycles.withSymmetry(Symmetry.QUARTER_TURN), ring)).isFalse();
  }
}
