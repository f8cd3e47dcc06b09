package knights.engine.internal.symmetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.board.Symmetry;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.graph.QuestionGraph;
import knights.engine.internal.job.Problem;
import org.junit.jupiter.api.Test;

/** Holds the quotients to the definition: every tour is listed, as a set of moves, and moved. */
class SymmetricToursTest {
  private static final List<String> PIECES =
      List.of("wazir", "king", "knight", "knight+wazir", "knight+1,1", "1,1+0,2", "rook", "queen");

  /** Bounds the product of the squares' numbers of moves, so that the tours can be listed. */
  private static final double MOST_WALKS = 3e5;

  /** The symmetries in the order of {@link #motions}. */
  private static final List<Symmetry> ORDER =
      List.of(
          Symmetry.CLASSES,
          Symmetry.HALF_TURN,
          Symmetry.TOP_BOTTOM,
          Symmetry.LEFT_RIGHT,
          Symmetry.QUARTER_TURN,
          Symmetry.DIAGONAL);

  @Test
  void everyTinyBoardAgreesWithBruteForce() {
    for (int rows = 1; rows <= 3; rows++) {
      for (int cols = 1; cols <= 4; cols++) {
        for (String piece : PIECES) {
          agree(Board.of(rows, cols), Piece.of(piece));
        }
      }
    }
  }

  @Test
  void seededBoardsWithSymmetricHolesAgreeWithBruteForce() {
    Random random = new Random(14);
    int withTours = 0;
    for (int trial = 0; trial < 300; trial++) {
      int rows = 1 + random.nextInt(5);
      Board whole = Board.of(rows, random.nextInt(3) > 0 ? rows : 1 + random.nextInt(6));
      List<UnaryOperator<Square>> motions = motions(whole);
      UnaryOperator<Square> first = motions.get(random.nextInt(motions.size()));
      UnaryOperator<Square> second = motions.get(random.nextInt(3) == 0 ? 1 : 0);
      Set<Square> holes = new HashSet<>();
      for (int seeds = random.nextInt(rows + 2); seeds > 0; seeds--) {
        Square hole = new Square(random.nextInt(rows), random.nextInt(whole.cols()));
        for (int turn = 0; turn < 4; turn++, hole = first.apply(hole)) {
          holes.addAll(List.of(hole, second.apply(hole)));
        }
      }
      Piece piece = Piece.of(PIECES.get(random.nextInt(PIECES.size())));
      if (holes.size() < whole.squareCount()) {
        withTours += agree(whole.withHoles(holes), piece);
      }
    }
    assertThat(withTours).isGreaterThan(150);
  }

  @Test
  void aSumThatDoesNotDivideIsNeverRounded() {
    assertThatIllegalStateException()
        .isThrownBy(() -> Burnside.classes(List.of(BigInteger.TWO, BigInteger.ONE)));
  }

  /** Returns how many of the board's questions about a symmetry have a tour. */
  private static int agree(Board board, Piece piece) {
    Graph graph = QuestionGraph.of(Question.of(board, Kind.PATHS).withPiece(piece));
    double walks = 1;
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      walks *= Math.max(1, graph.neighbours(vertex).length - 1);
    }
    if (walks > MOST_WALKS) {
      return 0;
    }
    int withTours = 0;
    for (Kind kind : List.of(Kind.CYCLES, Kind.PATHS)) {
      Question plain = Question.of(board, kind).withPiece(piece);
      Set<Set<Move>> tours = new HashSet<>();
      Problem.Goal goal = kind == Kind.CYCLES ? Problem.Goal.CYCLES : Problem.Goal.PATHS;
      list(Problem.of(graph, goal), tour -> tours.add(moves(graph, tour, kind)));
      List<UnaryOperator<Square>> motions = motions(board);
      for (Symmetry symmetry : Symmetry.values()) {
        Question question = plain.withSymmetry(symmetry);
        if (symmetry == Symmetry.CLASSES) {
          countsAre(question, classes(tours, board));
          continue;
        }
        Set<Set<Move>> kept = new HashSet<>();
        int number = ORDER.indexOf(symmetry);
        if (number < motions.size() && keeps(motions.get(number), board)) {
          tours.stream().filter(t -> moved(t, motions.get(number)).equals(t)).forEach(kept::add);
        }
        countsAre(question, kept.size());
        if (!tours.isEmpty()) {
          assertThat(lifted(graph, question))
              .as("%s", question)
              .hasSameSizeAs(kept)
              .allMatch(kept::remove);
        }
        withTours += Counter.create().count(question).directed().signum();
      }
    }
    return withTours;
  }

  private static void countsAre(Question question, long expected) {
    for (Method method : EnumSet.complementOf(EnumSet.of(Method.SUBSETS))) {
      assertThat(Counter.create().withMethod(method).count(question).undirected())
          .as("%s by %s", question, method)
          .contains(BigInteger.valueOf(expected));
    }
  }

  private static List<Set<Move>> lifted(Graph graph, Question question) {
    SymmetricTours symmetric = new SymmetricTours(graph, question);
    List<int[]> tours = new ArrayList<>(symmetric.listed());
    for (Quotient quotient : symmetric.quotients()) {
      list(quotient.problem(), tour -> quotient.lifts(tour).forEach(tours::add));
    }
    return tours.stream().map(tour -> moves(graph, tour, question.kind())).toList();
  }

  private static long classes(Set<Set<Move>> tours, Board board) {
    Set<Set<Move>> seen = new HashSet<>();
    List<UnaryOperator<Square>> motions =
        motions(board).stream().filter(m -> keeps(m, board)).toList();
    long classes = 0;
    for (Set<Move> tour : tours) {
      if (!seen.contains(tour)) {
        classes++;
        motions.forEach(motion -> seen.add(moved(tour, motion)));
      }
    }
    return classes;
  }

  private static List<UnaryOperator<Square>> motions(Board board) {
    int bottom = board.rows() - 1;
    int right = board.cols() - 1;
    List<UnaryOperator<Square>> all =
        List.of(
            at -> at,
            at -> new Square(bottom - at.row(), right - at.col()),
            at -> new Square(bottom - at.row(), at.col()),
            at -> new Square(at.row(), right - at.col()),
            at -> new Square(at.col(), bottom - at.row()),
            at -> new Square(at.col(), at.row()),
            at -> new Square(right - at.col(), at.row()),
            at -> new Square(right - at.col(), bottom - at.row()));
    return all.subList(0, bottom == right ? 8 : 4);
  }

  private static boolean keeps(UnaryOperator<Square> motion, Board board) {
    return board.holes().stream().map(motion).allMatch(board.holes()::contains);
  }

  private static Set<Move> moved(Set<Move> tour, UnaryOperator<Square> motion) {
    return tour.stream()
        .map(move -> new Move(motion.apply(move.first()), motion.apply(move.second())))
        .collect(Collectors.toSet());
  }

  private static Set<Move> moves(Graph graph, int[] tour, Kind kind) {
    Set<Move> moves = new HashSet<>();
    for (int at = kind == Kind.CYCLES ? 0 : 1; at < tour.length; at++) {
      moves.add(
          new Move(graph.place(tour[Math.floorMod(at - 1, tour.length)]), graph.place(tour[at])));
    }
    return moves;
  }

  /** Lists each undirected tour of a problem once. */
  private static void list(Problem problem, Consumer<int[]> sink) {
    int size = problem.graph().size();
    boolean cycles = problem.goal() == Problem.Goal.CYCLES;
    boolean free = problem.from() == Problem.ANY;
    for (int start = 0; start < (cycles ? 1 : size); start++) {
      if (free || start == problem.from()) {
        extend(
            problem.graph(),
            new int[] {start},
            tour -> {
              int last = tour[size - 1];
              if (cycles
                  ? size > 2 && tour[1] < last && problem.graph().adjacent(last, 0)
                  : free ? tour[0] <= last : problem.to() == Problem.ANY || last == problem.to()) {
                sink.accept(tour);
              }
            });
      }
    }
  }

  private static void extend(Graph graph, int[] path, Consumer<int[]> sink) {
    if (path.length == graph.size()) {
      sink.accept(path);
    }
    for (int next : graph.neighbours(path[path.length - 1])) {
      if (Arrays.stream(path).noneMatch(vertex -> vertex == next)) {
        int[] longer = Arrays.copyOf(path, path.length + 1);
        longer[path.length] = next;
        extend(graph, longer, sink);
      }
    }
  }
}
