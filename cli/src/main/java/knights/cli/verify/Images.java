package knights.cli.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/** Gives one spelling to questions that are mirror images, transposes or reverses of each other. */
final class Images {
  private static final int FLIP_ROWS = 1;
  private static final int FLIP_COLS = 2;
  private static final int TRANSPOSE = 4;

  /** Stands for a free end, and sorts last, so that a single fixed end becomes the start. */
  private static final Square FREE = new Square(Integer.MAX_VALUE, Integer.MAX_VALUE);

  private Images() {}

  /** The least image: the shorter side as rows, then the earliest holes, start and end. */
  static Question least(Question question) {
    Board board = question.board();
    // A cylinder's transpose would be joined along its other edges.
    int turns = board.shape() == Shape.CYLINDER ? TRANSPOSE : 2 * TRANSPOSE;
    // Every square starts all cycles.
    Square from = question.kind() == Kind.CYCLES ? null : question.from().orElse(null);
    Square to = question.to().orElse(null);
    List<Question> images = new ArrayList<>();
    for (int turn = 0; turn < turns; turn++) {
      Question free = Question.of(image(board, turn), question.kind()).withPiece(question.piece());
      Square start = from == null ? null : image(from, board, turn);
      Square end = to == null ? null : image(to, board, turn);
      images.add(between(free, start, end));
      images.add(between(free, end, start));
    }
    return images.stream().min(Comparator.comparing(Images::spell, Arrays::compare)).orElseThrow();
  }

  /** The same tours with other ends; null leaves an end free. */
  static Question between(Question tours, @Nullable Square from, @Nullable Square to) {
    Question question = Question.of(tours.board(), tours.kind()).withPiece(tours.piece());
    question = from == null ? question : question.withFrom(from);
    return to == null ? question : question.withTo(to);
  }

  private static Board image(Board board, int turn) {
    Board size =
        (turn & TRANSPOSE) == 0
            ? Board.of(board.rows(), board.cols())
            : Board.of(board.cols(), board.rows());
    return size.withShape(board.shape())
        .withHoles(board.holes().stream().map(hole -> image(hole, board, turn)).toList());
  }

  private static Square image(Square square, Board board, int turn) {
    int row = (turn & FLIP_ROWS) == 0 ? square.row() : board.rows() - 1 - square.row();
    int col = (turn & FLIP_COLS) == 0 ? square.col() : board.cols() - 1 - square.col();
    return (turn & TRANSPOSE) == 0 ? new Square(row, col) : new Square(col, row);
  }

  private static int[] spell(Question question) {
    Board board = question.board();
    Stream<Square> ends = Stream.of(question.from().orElse(FREE), question.to().orElse(FREE));
    return IntStream.concat(
            IntStream.of(board.rows()),
            Stream.concat(board.holes().stream(), ends)
                .flatMapToInt(square -> IntStream.of(square.row(), square.col())))
        .toArray();
  }
}
