package knights.cli.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import knights.engine.Count;
import knights.engine.Counter;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;

class ImagesTest {
  private static boolean isFree(Question question) {
    return question.kind() == Kind.CYCLES || (question.from().isEmpty() && question.to().isEmpty());
  }

  @Test
  void theLeastImageHasTheSameCount() {
    Random random = new Random(1);
    Counter counter = Counter.create().withMemory(1 << 24);
    int changed = 0;
    for (int round = 0; round < 100; round++) {
      int rows = 2 + random.nextInt(3);
      int cols = 2 + random.nextInt(2);
      List<Square> squares = new ArrayList<>();
      for (int at = 0; at < rows * cols; at++) {
        squares.add(random.nextInt(at + 1), new Square(at / cols, at % cols));
      }
      Board board =
          Board.of(rows, cols)
              .withShape(Shape.values()[random.nextInt(3)])
              .withHoles(squares.subList(2, 2 + random.nextInt(3)));
      Kind kind = Kind.values()[random.nextInt(3)];
      Question question =
          Images.between(
              Question.of(board, kind).withPiece(Piece.of(round % 2 == 0 ? "wazir" : "1,1+1,2")),
              random.nextBoolean() ? squares.get(0) : null,
              random.nextBoolean() && kind != Kind.CYCLES ? squares.get(1) : null);
      Question least = Images.least(question);
      assertThat(counter.count(least))
          .as("%s", question)
          .returns(counter.count(question).directed(), Count::directed)
          .matches(count -> count.undirected().isPresent() == isFree(question));
      assertThat(Images.least(least)).isEqualTo(least);
      changed += least.equals(question) ? 0 : 1;
    }
    assertThat(changed).isGreaterThan(50);
  }

  @Test
  void theChessboardHasTenStartsAndACylinderNoTranspose() {
    Question paths = Question.of(Board.of(8, 8), Kind.PATHS);
    List<Question> least = new ArrayList<>();
    for (int at = 0; at < 64; at++) {
      least.add(Images.least(paths.withFrom(new Square(at / 8, at % 8))));
      least.add(Images.least(paths.withTo(new Square(at / 8, at % 8))));
    }
    assertThat(least.stream().distinct()).hasSize(10);
    Question cylinder = Question.of(Board.of(5, 3).withShape(Shape.CYLINDER), Kind.CYCLES);
    assertThat(Images.least(cylinder)).isEqualTo(cylinder);
  }
}
