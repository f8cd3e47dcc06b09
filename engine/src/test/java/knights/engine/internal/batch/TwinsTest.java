package knights.engine.internal.batch;

import static org.assertj.core.api.Assertions.assertThat;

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

class TwinsTest {
  @Test
  void twinsHaveTheSameCounts() {
    Random random = new Random(1);
    int nonZero = 0;
    for (int i = 0; i < 400; i++) {
      Question question = randomQuestion(random);
      Question twin = Twins.first(question);
      Count count = Counter.create().count(question);
      Count twinCount = Counter.create().count(twin);
      assertThat(twinCount.directed()).as("%s", question).isEqualTo(count.directed());
      assertThat(twinCount.undirected()).as("%s", question).isEqualTo(count.undirected());
      assertThat(Twins.first(twin)).isEqualTo(twin);
      nonZero += count.directed().signum();
    }
    assertThat(nonZero).isGreaterThan(100);
  }

  @Test
  void onlyAPlainBoardAndATorusAreTheirTransposes() {
    for (Shape shape : Shape.values()) {
      Question wide = Twins.first(Question.of(Board.of(3, 5).withShape(shape), Kind.PATHS));
      Question tall = Twins.first(Question.of(Board.of(5, 3).withShape(shape), Kind.PATHS));
      assertThat(wide.equals(tall)).isEqualTo(shape == Shape.PLAIN || shape == Shape.TORUS);
    }
  }

  private static Question randomQuestion(Random random) {
    int rows = 2 + random.nextInt(3);
    Board board = Board.of(rows, rows == 4 ? 2 : 2 + random.nextInt(2));
    board = board.withShape(Shape.values()[random.nextInt(Shape.values().length)]);
    board = random.nextBoolean() ? board.withHoles(List.of(square(board, random))) : board;
    Question question =
        Question.of(board, Kind.values()[random.nextInt(3)])
            .withPiece(Piece.of(List.of("king", "wazir", "1,2+0,1").get(random.nextInt(3))));
    question = random.nextBoolean() ? question.withFrom(square(board, random)) : question;
    boolean end = question.kind() != Kind.CYCLES && random.nextBoolean();
    return end ? question.withTo(square(board, random)) : question;
  }

  private static Square square(Board board, Random random) {
    Square square = new Square(random.nextInt(board.rows()), random.nextInt(board.cols()));
    return board.has(square) ? square : square(board, random);
  }
}
