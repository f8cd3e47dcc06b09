package knights.engine.tour;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.graph.QuestionGraph;
import knights.engine.internal.job.Watch;
import knights.engine.internal.survey.Survey;
import knights.engine.internal.symmetry.Quotient;
import knights.engine.internal.symmetry.SymmetricTours;
import org.jspecify.annotations.Nullable;

/** Finds tours by the quickest means that fits: a short argument, construction, or search. */
final class TourFinder {
  /** How many decisions a listing makes between looks at the clock. */
  private static final int DECISIONS_PER_LOOK = 1024;

  /** Up to this size a board with joined edges is searched, so that its tour uses them. */
  private static final int SEARCHED_SQUARES = 128 * 128;

  /** Rounds times squares after which a search is thought to drag on: a few tenths of a second. */
  private static final long PATIENCE = 2_000_000;

  private static final long LEAST_ROUNDS = 50;

  /** The graph and the searches keep this much for each move from each square. */
  private static final int BYTES_PER_MOVE = 9;

  private final Question question;
  private final Board board;
  private final Watch watch;
  private final BooleanSupplier countsNone;
  private @Nullable Graph graph;

  /**
   * Throws at once if an argument that needs no graph rules out a tour, or the board is too big.
   *
   * @param countsNone asked once, if a search drags on: whether a count shows that there is no tour
   */
  TourFinder(Question question, Watch watch, BooleanSupplier countsNone) throws NoTourException {
    this.question = question;
    board = question.board();
    this.watch = watch;
    this.countsNone = countsNone;
    if (question.isFlat()) {
      refuseIf(Survey.of(board, question.piece()).against(question));
    }
    long cells = (long) board.rows() * board.cols();
    if (cells > Tours.MAX_SQUARES) {
      throw new CountException(
          Reason.TOO_BIG,
          ("tours are found on boards of up to " + Tours.MAX_SQUARES + " squares,")
              + (" such as 4096x4096, and this one has " + cells));
    }
  }

  Graph graph() {
    if (graph == null) {
      // At least a quarter of a rider's offsets stay on the board.
      long offsets = question.graph().isEmpty() ? board.mostMoves(question.piece()) : 0;
      long moves = board.squareCount() * offsets / 4;
      if (moves
          > Math.min(Integer.MAX_VALUE / 2, Runtime.getRuntime().maxMemory() / BYTES_PER_MOVE)) {
        throw new CountException(Reason.TOO_BIG, "the board has too many moves to hold in memory");
      }
      graph = QuestionGraph.of(question, watch::check);
    }
    return graph;
  }

  /** Hands over each tour once, in the same order on every run, until the sink returns false. */
  void list(Predicate<Tour> sink) throws NoTourException {
    // A path with free ends is also a tour backwards, and a lifted cycle may begin anywhere.
    boolean bothWays =
        !question.isDirected() && question.from().isEmpty() && question.to().isEmpty();
    Predicate<Tour> eachWay =
        question.kind() == Kind.CYCLES
            ? tour -> sink.test(question.symmetry().isEmpty() ? tour : tour.from(graph().place(0)))
            : tour ->
                sink.test(tour) && (!bothWays || tour.size() == 1 || sink.test(tour.backwards()));
    Optional<Tour> built = construct();
    if (built.isEmpty()) {
      search(eachWay);
    } else if (eachWay.test(built.get())) {
      CycleProblem problem = new CycleProblem(question, graph(), null);
      listAfter(problem, problem.links(built.get()), eachWay);
    }
  }

  private void search(Predicate<Tour> sink) throws NoTourException {
    refuseIf(Survey.of(graph(), question).against(question));
    watch.check();
    List<int[]> listed = board.squareCount() == 1 ? List.of(new int[1]) : List.of();
    Deque<CycleSearch> searches = new ArrayDeque<>();
    if (question.symmetry().isPresent()) {
      SymmetricTours symmetric = new SymmetricTours(graph(), question);
      refuseIf(symmetric.objection());
      listed = symmetric.listed();
      for (Quotient quotient : symmetric.quotients()) {
        watch.check();
        searches.add(new CycleSearch(new CycleProblem(question, graph(), quotient), 0));
      }
    } else if (listed.isEmpty()) {
      searches.add(new CycleSearch(new CycleProblem(question, graph(), null), 0));
    }
    for (int[] tour : listed) {
      if (!sink.test(Tour.along(board, graph(), tour))) {
        return;
      }
    }
    takeTurns(searches, !listed.isEmpty(), sink);
  }

  /** One search may be in vain, and never know it, while another would soon succeed. */
  private void takeTurns(Deque<CycleSearch> searches, boolean listed, Predicate<Tour> sink)
      throws NoTourException {
    boolean found = listed;
    for (long round = 0; !searches.isEmpty(); round++) {
      if (!found
          && round == LEAST_ROUNDS + PATIENCE / graph().size()
          && countsNone.getAsBoolean()) {
        throw new NoTourException("counting them gives 0");
      }
      CycleSearch search = searches.remove();
      try {
        int[] cycle = search.round(watch);
        if (cycle == null) {
          searches.add(search);
        } else if (search.problem.handOver(cycle, sink) && listAfter(search.problem, cycle, sink)) {
          found = true;
        } else {
          return;
        }
      } catch (NoTourException none) {
        if (!found && searches.isEmpty()) {
          throw none;
        }
      }
    }
  }

  /** Hands over the tours of every other cycle of a problem; returns whether more are wanted. */
  private boolean listAfter(CycleProblem problem, int[] known, Predicate<Tour> sink) {
    EdgeSearch search = new EdgeSearch(problem);
    search.beginAfter(known);
    while (true) {
      watch.check();
      EdgeSearch.Outcome outcome = search.advance(DECISIONS_PER_LOOK);
      if (outcome == EdgeSearch.Outcome.EXHAUSTED) {
        return true;
      } else if (outcome == EdgeSearch.Outcome.FOUND && !problem.handOver(search.links(), sink)) {
        return false;
      }
    }
  }

  private static void refuseIf(Optional<String> objection) throws NoTourException {
    if (objection.isPresent()) {
      throw new NoTourException(objection.get());
    }
  }

  private Optional<Tour> construct() {
    // A tour of the plain board is one of every other shape too, but may close on it.
    boolean plain =
        board.shape() == Shape.PLAIN
            || (board.squareCount() > SEARCHED_SQUARES && question.kind() != Kind.UNCLOSABLE);
    if (!plain
        || !question.isBasic()
        || !question.piece().equals(Piece.KNIGHT)
        || !board.holes().isEmpty()
        || Math.min(board.rows(), board.cols()) < 3
        || (question.from().isPresent() && question.to().isPresent())) {
      return Optional.empty();
    }
    Square start = question.from().orElse(question.to().orElse(new Square(0, 0)));
    Optional<Tour> tour = TileConstruction.build(board, question.kind(), start, watch);
    return tour.isPresent() && question.to().isPresent()
        ? Optional.of(tour.get().backwards())
        : tour;
  }
}
