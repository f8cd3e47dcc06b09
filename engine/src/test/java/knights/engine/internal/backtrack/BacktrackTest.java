package knights.engine.internal.backtrack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The parts of backtracking that boards small enough for brute force do not reach. */
class BacktrackTest {
  private static final Counter COUNTER = Counter.create().withMethod(Method.BACKTRACK);

  private static Question wazir(Board board, Kind kind) {
    return Question.of(board, kind).withPiece(Piece.of("wazir"));
  }

  @ParameterizedTest
  @CsvSource({"1, 1000000000", "3, 1000000000", "4, 500000", "2, 5000"})
  void threadsAndMemoryChangeNothing(int threads, long memory) {
    ForkJoinPool pool = new ForkJoinPool(threads);
    Counter counter = COUNTER.withPool(pool).withMemory(memory);
    assertThat(counter.count(Question.of(Board.of(6, 6), Kind.PATHS)).directed())
        .isEqualTo(6_637_920);
    pool.shutdown();
  }

  /** A ladder of n rungs has n^2 - n + 2 undirected paths. */
  @ParameterizedTest
  @ValueSource(ints = {31, 32, 33, 45})
  void laddersOnEitherSideOf64Squares(int rungs) {
    assertThat(COUNTER.count(wazir(Board.of(2, rungs), Kind.PATHS)).directed())
        .isEqualTo(2 * (rungs * rungs - rungs + 2));
  }

  /** 3 x 2n has 2^(n-1) undirected cycles, enough for tasks to hand work over. */
  @Test
  void aWideSearchIsShared() {
    assertThat(COUNTER.count(wazir(Board.of(3, 24), Kind.CYCLES)).directed()).isEqualTo(1 << 12);
  }

  @Test
  void aLongPathNeedsNoDeepStack() {
    Board ring = Board.of(1, 200_000).withShape(Shape.CYLINDER);
    assertThat(COUNTER.count(wazir(ring, Kind.PATHS)).directed()).isEqualTo(400_000);
  }

  /** A corridor that must be walked last takes a board past 64 squares, and keeps its count. */
  @Test
  void bothSearchesAgree() {
    Random random = new Random(1);
    int nonZero = 0;
    for (int round = 0; round < 30; round++) {
      int rows = 3 + random.nextInt(3);
      int cols = 3 + random.nextInt(4);
      int door = random.nextInt(rows);
      List<Square> holes = new ArrayList<>();
      for (int row = 0; row < rows; row++) {
        for (int col = cols; col < cols + 64 && row != door; col++) {
          holes.add(new Square(row, col));
        }
      }
      Question room = wazir(Board.of(rows, cols), Kind.PATHS).withTo(new Square(door, cols - 1));
      Question house = wazir(Board.of(rows, cols + 64).withHoles(holes), Kind.PATHS);
      BigInteger expected = COUNTER.count(room).directed();
      assertThat(COUNTER.count(house).undirected()).as("%s", room).contains(expected);
      nonZero += expected.signum();
    }
    assertThat(nonZero).isGreaterThan(15);
  }

  /** On a ring of 22 where every leap is allowed, each of the 21! orders is a path. */
  @Test
  @Tag("slow")
  void countsPassSixtyFourBits() {
    Piece any = Piece.of("0,1+0,2+0,3+0,4+0,5+0,6+0,7+0,8+0,9+0,10+0,11");
    Board ring = Board.of(1, 22).withShape(Shape.CYLINDER);
    Question question = Question.of(ring, Kind.PATHS).withPiece(any).withFrom(new Square(0, 0));
    assertThat(COUNTER.count(question).directed()).isEqualTo("51090942171709440000");
  }

  @Test
  void probingFindsTheSizeOfTheTree() {
    Graph graph = BoardGraph.of(Board.of(5, 6), Piece.KNIGHT);
    SearchTree hunt = SearchTree.forPaths(graph, new int[] {0}, Problem.ANY);
    double nodes = nodesBelow(new PartialPath(hunt, 0));
    assertThat(TreeSizeEstimator.nodes(hunt, 50_000)).isCloseTo(nodes, withinPercentage(30));
  }

  @Test
  void probingSeesTheDepthOfALongStrip() {
    SearchTree hunt = SearchTree.forCycles(BoardGraph.of(Board.of(3, 2000), Piece.KNIGHT)).get(0);
    assertThat(TreeSizeEstimator.nodes(hunt, 50_000)).isGreaterThan(1e20);
  }

  private static long nodesBelow(PartialPath trail) {
    int[] moves = new int[8];
    long nodes = 0;
    for (int i = trail.moves(moves, 0) - 1; i >= 0; i--) {
      trail.advance(moves[i]);
      nodes += 1 + nodesBelow(trail);
      trail.retreat();
    }
    return nodes;
  }
}
