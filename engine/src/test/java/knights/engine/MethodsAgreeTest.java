package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The two methods against each other, on boards past the reach of brute force: large enough for the
 * memo, for handing work over, and for more than 64 squares.
 */
class MethodsAgreeTest {
  private static final Counter SEARCH = Counter.create().withMethod(Method.BACKTRACK);
  private static final Counter FRONTIER = Counter.create().withMethod(Method.FRONTIER);

  private record Family(String piece, int rows, int cols, Shape shape) {}

  private static final List<Family> FAMILIES =
      List.of(
          new Family("knight", 6, 6, Shape.PLAIN),
          new Family("knight", 6, 4, Shape.CYLINDER),
          new Family("knight", 3, 7, Shape.CYLINDER),
          new Family("king", 4, 5, Shape.PLAIN),
          new Family("king", 3, 6, Shape.CYLINDER),
          new Family("wazir", 7, 7, Shape.PLAIN),
          new Family("wazir", 5, 6, Shape.TORUS),
          new Family("wazir", 2, 34, Shape.CYLINDER),
          new Family("0,1+1,2", 3, 7, Shape.PLAIN));

  @Test
  void onSomeBoards() {
    compare(new Random(1), 2 * FAMILIES.size());
  }

  @Test
  @Tag("slow")
  void onManyBoards() {
    compare(new Random(2), 40 * FAMILIES.size());
  }

  private static void compare(Random random, int questions) {
    int nonZero = 0;
    for (int i = 0; i < questions; i++) {
      Question question = randomQuestion(random, FAMILIES.get(i % FAMILIES.size()));
      Count expected = FRONTIER.count(question);
      assertThat(SEARCH.count(question).directed())
          .as("%s", question)
          .isEqualTo(expected.directed());
      nonZero += expected.directed().signum();
    }
    assertThat(nonZero).isGreaterThan(questions / 3);
  }

  private static Question randomQuestion(Random random, Family family) {
    Board board = Board.of(family.rows, family.cols).withShape(family.shape);
    List<Square> holes = new ArrayList<>();
    for (int left = random.nextInt(3); left > 0; left--) {
      holes.add(randomSquare(random, board));
    }
    board = board.withHoles(holes);
    Kind kind = Kind.values()[random.nextInt(Kind.values().length)];
    Question question = Question.of(board, kind).withPiece(Piece.of(family.piece));
    if (random.nextBoolean()) {
      question = question.withFrom(randomSquare(random, board));
    }
    boolean fixEnd = kind != Kind.CYCLES && random.nextInt(3) == 0;
    return fixEnd ? question.withTo(randomSquare(random, board)) : question;
  }

  private static Square randomSquare(Random random, Board board) {
    Square square = new Square(random.nextInt(board.rows()), random.nextInt(board.cols()));
    return board.has(square) ? square : randomSquare(random, board);
  }
}
