package knights.cli.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/**
 * Finds the questions that have one answer because they are one graph with the same ends: a board
 * mirrored or transposed, paths reversed, and cycles from any square. Every piece moves alike in
 * all directions, and only a cylinder tells rows from columns.
 */
public final class Twins {
  private static final int FLIP_ROWS = 1;
  private static final int FLIP_COLS = 2;
  private static final int TRANSPOSE = 4;
  private static final int REVERSE = 8;
  private static final int ALL_TURNS = 16;

  private Twins() {}

  /** Returns the same question for all twins: the one that is first in {@link #compare}. */
  public static Question first(Question question) {
    Board board = question.board();
    Question first = turned(question, 0);
    for (int turn = 1; turn < ALL_TURNS; turn++) {
      if ((turn & TRANSPOSE) == 0 || board.shape().survivesTransposing()) {
        Question twin = turned(question, turn);
        first = compare(twin, first) < 0 ? twin : first;
      }
    }
    return first;
  }

  /** Orders questions by the columns of a counts table, from left to right. */
  public static int compare(Question a, Question b) {
    int byPiece = a.piece().toString().compareTo(b.piece().toString());
    return byPiece != 0 ? byPiece : Arrays.compare(numbers(a), numbers(b));
  }

  private static int[] numbers(Question question) {
    Board board = question.board();
    int[] numbers = new int[2 * board.holes().size() + 9];
    int at = 0;
    numbers[at++] = board.rows();
    numbers[at++] = board.cols();
    numbers[at++] = rank(board.shape(), Shape.values());
    numbers[at++] = board.holes().size();
    for (Square hole : board.holes()) {
      numbers[at++] = hole.row();
      numbers[at++] = hole.col();
    }
    numbers[at++] = rank(question.kind(), Kind.values());
    for (Optional<Square> end : List.of(question.from(), question.to())) {
      numbers[at++] = end.isPresent() ? end.get().row() : -1;
      numbers[at++] = end.isPresent() ? end.get().col() : -1;
    }
    return numbers;
  }

  private static <E> int rank(E constant, E[] all) {
    return Arrays.asList(all).indexOf(constant);
  }

  private static Question turned(Question question, int turn) {
    Board board = question.board();
    List<Square> holes = new ArrayList<>();
    for (Square hole : board.holes()) {
      holes.add(turned(hole, board, turn));
    }
    Board frame =
        (turn & TRANSPOSE) == 0
            ? Board.of(board.rows(), board.cols())
            : Board.of(board.cols(), board.rows());
    Question twin =
        Question.of(frame.withShape(board.shape()).withHoles(holes), question.kind())
            .withPiece(question.piece());
    if (question.kind() == Kind.CYCLES) {
      return twin;
    }
    // A lone end is always made the start.
    boolean reverse =
        question.to().isPresent() && (question.from().isEmpty() || (turn & REVERSE) != 0);
    Optional<Square> from = reverse ? question.to() : question.from();
    Optional<Square> to = reverse ? question.from() : question.to();
    twin = from.isPresent() ? twin.withFrom(turned(from.get(), board, turn)) : twin;
    return to.isPresent() ? twin.withTo(turned(to.get(), board, turn)) : twin;
  }

  private static Square turned(Square square, Board board, int turn) {
    int row = (turn & FLIP_ROWS) == 0 ? square.row() : board.rows() - 1 - square.row();
    int col = (turn & FLIP_COLS) == 0 ? square.col() : board.cols() - 1 - square.col();
    return (turn & TRANSPOSE) == 0 ? new Square(row, col) : new Square(col, row);
  }
}
