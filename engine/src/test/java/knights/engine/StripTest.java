package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;

/** One pass over many lengths, against a count of each length alone. */
class StripTest {
  private static final String[] PIECES = {
    "knight", "knight", "king", "wazir", "0,1+0,2", "1,2+0,3"
  };

  @Test
  void everyLengthIsAsIfCountedAlone() {
    int nonZero = 0;
    for (int seed = 0; seed < 60; seed++) {
      List<Question> questions = lengths(new Random(seed * 7919L));
      List<Question> answered = new ArrayList<>();
      List<Count> counts = new ArrayList<>();
      Counter.create()
          .countAll(
              questions,
              (question, count) -> {
                answered.add(question);
                counts.add(count);
              });
      assertThat(answered).isEqualTo(questions);
      for (int i = 0; i < questions.size(); i++) {
        Count alone = Counter.create().count(questions.get(i));
        assertThat(counts.get(i).directed()).as("%s", questions.get(i)).isEqualTo(alone.directed());
        assertThat(counts.get(i).undirected()).isEqualTo(alone.undirected());
        nonZero += alone.directed().signum();
      }
    }
    assertThat(nonZero).isGreaterThan(150);
  }

  private static List<Question> lengths(Random random) {
    String piece = PIECES[random.nextInt(PIECES.length)];
    int width =
        piece.contains("0,3")
            ? 2
            : piece.equals("knight") ? 3 + random.nextInt(2) : 1 + random.nextInt(3);
    Kind kind = Kind.values()[random.nextInt(3)];
    boolean turned = random.nextBoolean();
    int ends = kind == Kind.CYCLES ? 0 : random.nextInt(4);
    int first = 30 / width;
    Square from = square(random.nextInt(first), random.nextInt(width), turned);
    Square to = square(first - 1 - random.nextInt(3), random.nextInt(width), turned);
    List<Question> questions = new ArrayList<>();
    for (int length = first; questions.size() < 7; length += 1 + random.nextInt(2)) {
      Board board = turned ? Board.of(width, length) : Board.of(length, width);
      Question question = Question.of(board, kind).withPiece(Piece.of(piece));
      question = ends % 2 == 1 ? question.withFrom(from) : question;
      questions.add(ends >= 2 ? question.withTo(to) : question);
    }
    return questions;
  }

  private static Square square(int along, int across, boolean turned) {
    return turned ? new Square(across, along) : new Square(along, across);
  }
}
