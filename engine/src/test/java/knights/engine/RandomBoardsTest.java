package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.concurrent.ForkJoinPool;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every method, on every kind of question, against brute force. */
class RandomBoardsTest {
  private static final String[] PIECES = {
    "knight", "knight", "king", "wazir", "wazir", "camel", "zebra", "giraffe", "1,2+0,3", "0,1+0,2",
    "1,1+1,2", "0,2+2,2", "0,1+1,2", "1,1+0,3"
  };
  private static final ForkJoinPool[] POOLS = {
    new ForkJoinPool(1), new ForkJoinPool(2), new ForkJoinPool(5)
  };

  @AfterAll
  static void closePools() {
    for (ForkJoinPool pool : POOLS) {
      pool.shutdown();
    }
  }

  @Test
  void smallBoardsAgreeWithBruteForce() {
    checkBoards(0, 300, 2e5);
  }

  @Test
  @Tag("slow")
  void largerBoardsAgreeWithBruteForce() {
    checkBoards(1000, 3000, 3e7);
  }

  private static void checkBoards(int firstSeed, int boards, double effort) {
    int withTours = 0;
    for (int seed = firstSeed; seed < firstSeed + boards; seed++) {
      Random random = new Random(seed * 7919L);
      Piece piece = Piece.of(PIECES[random.nextInt(PIECES.length)]);
      Board board = randomBoard(random, piece, effort);
      BruteForce brute = new BruteForce(board, piece);
      withTours += brute.directed(Question.of(board, Kind.PATHS)) > 2 ? 1 : 0;
      for (Kind kind : Kind.values()) {
        Question question = Question.of(board, kind).withPiece(piece);
        Square from = brute.squares().get(random.nextInt(brute.squares().size()));
        Square to = brute.squares().get(random.nextInt(brute.squares().size()));
        for (Method method : Method.values()) {
          Counter counter =
              Counter.create().withMethod(method).withPool(POOLS[random.nextInt(POOLS.length)]);
          checkStarts(counter, question, from, brute);
          if (kind != Kind.CYCLES) {
            checkStarts(counter, question.withTo(to), from, brute);
          }
        }
      }
    }
    assertThat(withTours).as("boards that test more than zeros").isGreaterThan(boards / 4);
  }

  private static void checkStarts(
      Counter counter, Question question, Square from, BruteForce brute) {
    check(counter.count(question), question, brute);
    check(counter.count(question.withFrom(from)), question.withFrom(from), brute);
    SortedMap<Square, Count> each = counter.countFromEach(question);
    assertThat(each.keySet()).containsExactlyElementsOf(brute.squares());
    each.forEach((start, count) -> check(count, question.withFrom(start), brute));
  }

  private static void check(Count count, Question question, BruteForce brute) {
    long expected = brute.directed(question);
    String name = question + " by " + count.method();
    assertThat(count.directed()).as(name).isEqualTo(expected);
    boolean reversible =
        question.kind() == Kind.CYCLES || (question.from().isEmpty() && question.to().isEmpty());
    assertThat(count.undirected().orElse(null))
        .as(name)
        .isEqualTo(reversible ? BigInteger.valueOf((expected + 1) / 2) : null);
    assertThat(count.note().isPresent())
        .as(name)
        .isEqualTo(expected == 0 && count.method().isEmpty());
  }

  /** Draws until the board is small enough for brute force. Some holes keep a symmetry. */
  private static Board randomBoard(Random random, Piece piece, double effort) {
    while (true) {
      int rows = 1 + random.nextInt(6);
      int cols = 1 + random.nextInt(7);
      List<Square> holes = new ArrayList<>();
      for (int left = random.nextInt(6) - 2; left > 0; left--) {
        Square hole = new Square(random.nextInt(rows), random.nextInt(cols));
        holes.add(hole);
        if (random.nextBoolean()) {
          int row = random.nextBoolean() ? hole.row() : rows - 1 - hole.row();
          holes.add(new Square(row, cols - 1 - hole.col()));
        }
      }
      if (holes.size() < rows * cols) {
        Shape shape = Shape.values()[random.nextInt(Shape.values().length)];
        Board board = Board.of(rows, cols).withShape(shape).withHoles(holes);
        boolean trivial = board.squareCount() < 8 && random.nextInt(4) > 0;
        if (!trivial && walks(BoardGraph.of(board, piece)) < effort) {
          return board;
        }
      }
    }
  }

  /** Roughly the nodes of a search without pruning. */
  private static double walks(Graph graph) {
    double walks = graph.size();
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      walks *= 1 + 0.33 * Math.max(0, graph.neighbours(vertex).length - 1.5);
    }
    return walks;
  }
}
