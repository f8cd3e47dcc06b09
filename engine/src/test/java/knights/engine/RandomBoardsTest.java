package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.NamedGraph;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.graph.QuestionGraph;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every method, on every kind of question, against brute force. */
class RandomBoardsTest {
  private static final String[] PIECES = {
    "knight",
    "knight",
    "king",
    "wazir",
    "wazir",
    "camel",
    "zebra",
    "giraffe",
    "1,2+0,3",
    "0,1+0,2",
    "1,1+1,2",
    "0,2+2,2",
    "0,1+1,2",
    "1,1+0,3",
    "rook",
    "bishop",
    "queen",
    "bishop+knight",
    "rook+camel"
  };
  private static final int MOST_FOR_SUBSETS = 15;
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

  @Test
  void fixedMovesAgreeWithBruteForce() {
    checkAll(0, 200, random -> withMoves(randomQuestion(random, 1e5), random));
  }

  @Test
  void graphsAgreeWithBruteForce() {
    checkAll(0, 150, RandomBoardsTest::randomGraph);
    checkAll(150, 100, random -> withMoves(randomGraph(random), random));
  }

  @Test
  void boxesAgreeWithBruteForce() {
    checkAll(0, 12, RandomBoardsTest::randomBox);
    checkAll(50, 6, random -> withMoves(randomBox(random), random));
  }

  @Test
  @Tag("slow")
  void moreBoxesAgreeWithBruteForce() {
    checkAll(0, 50, RandomBoardsTest::randomBox);
    checkAll(50, 30, random -> withMoves(randomBox(random), random));
  }

  /** Has three to five sides, and holes until few enough squares are left for its piece. */
  private static Question randomBox(Random random) {
    String[] pieces = {"wazir", "wazir", "wazir", "rook", "king", "knight", "0,1+1,2", "0,2+1,1"};
    String piece = pieces[random.nextInt(pieces.length)];
    Board box;
    do {
      box = Board.of(random.ints(3 + random.nextInt(3), 1, 5).boxed().toList());
    } while (box.squareCount() > (piece.equals("knight") ? 24 : 18));
    int most =
        piece.equals("knight") ? 22 : piece.equals("wazir") ? 16 : piece.equals("king") ? 8 : 12;
    for (int holes = random.nextInt(3);
        box.squareCount() > most || (holes > 1 && box.squareCount() > 1);
        holes--) {
      box = box.withHoles(List.of(new Square(0, random.nextInt(box.cols()))));
    }
    return Question.of(box, Kind.PATHS).withPiece(Piece.of(piece));
  }

  private static void checkBoards(int firstSeed, int boards, double effort) {
    checkAll(firstSeed, boards, random -> randomQuestion(random, effort));
  }

  private static void checkAll(int firstSeed, int boards, Function<Random, Question> questions) {
    int withTours = 0;
    for (int seed = firstSeed; seed < firstSeed + boards; seed++) {
      Random random = new Random(seed * 7919L);
      Question paths = questions.apply(random);
      BruteForce brute = new BruteForce(paths);
      withTours += brute.directed(paths) > 2 ? 1 : 0;
      for (Kind kind : Kind.values()) {
        Question question = paths.withKind(kind);
        Square from = brute.squares().get(random.nextInt(brute.squares().size()));
        Square to = brute.squares().get(random.nextInt(brute.squares().size()));
        for (Method method : Method.values()) {
          if (method == Method.SUBSETS && QuestionGraph.of(paths).size() > MOST_FOR_SUBSETS) {
            continue;
          }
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

  private static Question randomQuestion(Random random, double effort) {
    Piece piece = Piece.of(PIECES[random.nextInt(PIECES.length)]);
    return Question.of(randomBoard(random, piece, effort), Kind.PATHS).withPiece(piece);
  }

  /** Half of the graphs have a mirror, which swaps some vertices in pairs. */
  private static Question randomGraph(Random random) {
    int size = 1 + random.nextInt(13);
    int swapped = random.nextBoolean() ? 0 : size / 2 * 2;
    NamedGraph.Builder graph = NamedGraph.builder("random");
    for (int edge = 0; edge < size * (swapped > 0 ? 1.2 : 2.4); edge++) {
      int one = edge % size;
      int other = random.nextInt(size);
      graph.edge("v" + one, "v" + other);
      graph.edge(
          "v" + (one < swapped ? one ^ 1 : one), "v" + (other < swapped ? other ^ 1 : other));
    }
    return Question.of(graph.build(), Kind.PATHS);
  }

  /** Uses and avoids a few moves, often with their mirror images. */
  private static Question withMoves(Question plain, Random random) {
    Board board = plain.board();
    Question question = plain;
    int flips = random.nextInt(4);
    UnaryOperator<Square> flip =
        square ->
            new Square(
                flips / 2 == 0 ? square.row() : board.rows() - 1 - square.row(),
                flips % 2 == 0 ? square.col() : board.cols() - 1 - square.col());
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      Square from = new Square(random.nextInt(board.rows()), random.nextInt(board.cols()));
      List<Square> around = board.has(from) ? plain.neighbours(from) : List.of();
      Square to = around.isEmpty() ? from : around.get(random.nextInt(around.size()));
      boolean use = random.nextBoolean();
      for (Move move : List.of(new Move(from, to), new Move(flip.apply(from), flip.apply(to)))) {
        if (board.has(move.first())
            && plain.neighbours(move.first()).contains(move.second())
            && !(use ? question.avoiding() : question.using()).contains(move)) {
          question = use ? question.withUsing(List.of(move)) : question.withAvoiding(List.of(move));
        }
      }
    }
    return question;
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
