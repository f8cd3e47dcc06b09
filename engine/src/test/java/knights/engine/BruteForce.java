package knights.engine;

import java.util.ArrayList;
import java.util.List;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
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

  /** For each move, 1 if it must be used, and -1 if it must be avoided. */
  private final int[][] wanted;

  private final int toUse;
  private long cycles;

  BruteForce(Board board, Piece piece) {
    this(Question.of(board, Kind.PATHS).withPiece(piece));
  }

  /** Judges a move by the distances along the axes. Knows only the pieces that it names. */
  private static boolean isMoveInBox(Question question, Square from, Square to) {
    int[] one = question.board().coordinates(from);
    int[] other = question.board().coordinates(to);
    List<Integer> apart = new ArrayList<>();
    for (int axis = 0; axis < one.length; axis++) {
      apart.add(Math.abs(one[axis] - other[axis]));
    }
    apart.removeIf(distance -> distance == 0);
    apart.sort(null);
    return switch (question.piece().toString()) {
      case "wazir" -> apart.equals(List.of(1));
      case "rook" -> apart.size() == 1;
      case "king" -> apart.stream().allMatch(distance -> distance == 1);
      case "knight" -> apart.equals(List.of(1, 2));
      case "0,1+1,2" -> apart.equals(List.of(1)) || apart.equals(List.of(1, 2));
      case "0,2+1,1" -> apart.equals(List.of(2)) || apart.equals(List.of(1, 1));
      default -> throw new IllegalArgumentException(question.toString());
    };
  }

  /** Follows the tours of a question's board or graph that have its moves. */
  BruteForce(Question question) {
    Board board = question.board();
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        if (!board.holes().contains(new Square(row, col))) {
          squares.add(new Square(row, col));
        }
      }
    }
    int size = squares.size();
    joined = new boolean[size][size];
    wanted = new int[size][size];
    toUse = question.using().size();
    for (int from = 0; from < size; from++) {
      Square start = squares.get(from);
      List<Square> around =
          question.graph().isPresent()
              ? question.graph().get().neighbours(start)
              : board.isBox()
                  ? squares.stream().filter(end -> isMoveInBox(question, start, end)).toList()
                  : landings(board, question.piece(), start);
      for (int to = 0; to < size; to++) {
        Move move = new Move(start, squares.get(to));
        joined[from][to] = from != to && around.contains(squares.get(to));
        wanted[from][to] =
            question.using().contains(move) ? 1 : question.avoiding().contains(move) ? -1 : 0;
      }
    }
    paths = new long[size][size];
    for (int start = 0; start < size; start++) {
      follow(start, start, new boolean[size], 1, 0);
    }
  }

  private static List<Square> landings(Board board, Piece piece, Square from) {
    String name = piece.toString();
    List<Square> landings = new ArrayList<>();
    for (Square offset : piece.offsets()) {
      int down = Math.abs(offset.row());
      int right = Math.abs(offset.col());
      boolean rides =
          (down + right == 1 && name.matches(".*(rook|queen).*"))
              || (down * right == 1 && name.matches(".*(bishop|queen).*"));
      for (int times = rides ? 2 * board.rows() * board.cols() : 1; times > 0; times--) {
        landings.add(walk(board, from, times * offset.row(), times * offset.col()));
      }
    }
    return landings;
  }

  /** Goes down and then right, and takes the joined edges one at a time. */
  private static Square walk(Board board, Square from, int down, int right) {
    Shape shape = board.shape();
    int row = from.row() + down;
    int col = from.col() + right;
    if (shape == Shape.TORUS || shape == Shape.KLEIN) {
      row = Math.floorMod(row, board.rows());
    }
    while (shape != Shape.PLAIN && (col < 0 || col >= board.cols())) {
      col += col < 0 ? board.cols() : -board.cols();
      row = shape == Shape.MOEBIUS || shape == Shape.KLEIN ? board.rows() - 1 - row : row;
    }
    return new Square(row, col);
  }

  private void follow(int start, int head, boolean[] seen, int length, int used) {
    if (length == seen.length) {
      paths[start][head] += used == toUse ? 1 : 0;
      boolean closes = length >= 3 && joined[head][start] && wanted[head][start] >= 0;
      cycles += start == 0 && closes && used + wanted[head][start] == toUse ? 1 : 0;
      return;
    }
    seen[head] = true;
    for (int next = 0; next < seen.length; next++) {
      if (joined[head][next] && !seen[next] && wanted[head][next] >= 0) {
        follow(start, next, seen, length + 1, used + wanted[head][next]);
      }
    }
    seen[head] = false;
  }

  List<Square> squares() {
    return squares;
  }

  /** Answers a question that differs from the first only in its kind and its ends. */
  long directed(Question question) {
    if (question.kind() == Kind.CYCLES) {
      return cycles;
    }
    Square from = question.from().orElse(null);
    Square to = question.to().orElse(null);
    long total = 0;
    for (int first = 0; first < squares.size(); first++) {
      for (int last = 0; last < squares.size(); last++) {
        boolean closes = squares.size() >= 3 && joined[last][first];
        if ((from == null || from.equals(squares.get(first)))
            && (to == null || to.equals(squares.get(last)))
            && (question.kind() == Kind.PATHS || !closes)) {
          total += paths[first][last];
        }
      }
    }
    return total;
  }
}
