package knights.engine;

import java.util.ArrayList;
import java.util.List;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/**
 * Follows every sequence of moves, with no pruning and no symmetry: the definition that the fast
 * methods are held to. It works out the moves in its own way, so that it checks the graph too.
 */
final class BruteForce {
  private final List<Square> squares = new ArrayList<>();
  private final boolean[][] joined;
  private final long[][] paths;

  BruteForce(Board board, Piece piece) {
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        if (!board.holes().contains(new Square(row, col))) {
          squares.add(new Square(row, col));
        }
      }
    }
    int size = squares.size();
    joined = new boolean[size][size];
    for (int from = 0; from < size; from++) {
      for (int to = 0; to < size; to++) {
        joined[from][to] = from != to && leaps(board, piece, squares.get(from), squares.get(to));
      }
    }
    paths = new long[size][size];
    for (int start = 0; start < size; start++) {
      follow(start, start, new boolean[size], 1);
    }
  }

  private static boolean leaps(Board board, Piece piece, Square from, Square to) {
    for (Square offset : piece.offsets()) {
      int rowMiss = from.row() + offset.row() - to.row();
      int colMiss = from.col() + offset.col() - to.col();
      if ((board.shape() == Shape.TORUS ? rowMiss % board.rows() : rowMiss) == 0
          && (board.shape() == Shape.PLAIN ? colMiss : colMiss % board.cols()) == 0) {
        return true;
      }
    }
    return false;
  }

  private void follow(int start, int head, boolean[] seen, int length) {
    if (length == seen.length) {
      paths[start][head]++;
      return;
    }
    seen[head] = true;
    for (int next = 0; next < seen.length; next++) {
      if (joined[head][next] && !seen[next]) {
        follow(start, next, seen, length + 1);
      }
    }
    seen[head] = false;
  }

  List<Square> squares() {
    return squares;
  }

  /** Answers a question about this board and piece. */
  long directed(Question question) {
    boolean cycles = question.kind() == Kind.CYCLES;
    Square from = question.from().orElse(cycles ? squares.get(0) : null);
    Square to = question.to().orElse(null);
    long total = 0;
    for (int first = 0; first < squares.size(); first++) {
      for (int last = 0; last < squares.size(); last++) {
        boolean closes = squares.size() >= 3 && joined[last][first];
        if ((from == null || from.equals(squares.get(first)))
            && (to == null || to.equals(squares.get(last)))
            && (question.kind() == Kind.PATHS || closes == cycles)) {
          total += paths[first][last];
        }
      }
    }
    return total;
  }
}
