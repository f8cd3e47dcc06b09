package knights.engine.tour;

import java.util.Optional;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Stop;
import knights.engine.internal.job.Watch;
import knights.engine.internal.survey.Survey;
import org.jspecify.annotations.Nullable;

/** Finds one tour by the quickest means that fits: a short argument, construction, or search. */
final class TourFinder {
  /** Whom the tours are for. */
  interface Client {
    /** Takes a tour, and returns whether more are wanted. */
    boolean take(Tour tour);

    /** Asked once, if a search drags on: whether a count shows that there is no tour. */
    boolean countsNone();
  }

  /** How many decisions a listing makes between looks at the clock. */
  private static final int DECISIONS_PER_LOOK = 1024;

  /** Up to this size a cylinder or a torus is searched, so that its tour uses the joined edges. */
  private static final int SEARCHED_SQUARES = 128 * 128;

  /** Rounds times squares after which a search is thought to drag on: a few tenths of a second. */
  private static final long PATIENCE = 2_000_000;

  private static final long LEAST_ROUNDS = 50;

  private final Question question;
  private final Board board;
  private final Watch watch;
  private final Client client;
  private @Nullable Graph graph;

  /**
   * Throws at once if an argument that needs no graph rules out a tour, or the board is too big.
   */
  TourFinder(Question question, Watch watch, Client client) throws NoTourException {
    this.question = question;
    board = question.board();
    this.watch = watch;
    this.client = client;
    requireHope();
    long cells = (long) board.rows() * board.cols();
    if (cells > Tours.MAX_SQUARES) {
      throw new Stop(
          Stop.Reason.TOO_BIG,
          ("tours are found on boards of up to " + Tours.MAX_SQUARES + " squares,")
              + (" such as 4096x4096, and this one has " + cells));
    }
  }

  Graph graph() {
    if (graph == null) {
      graph = BoardGraph.of(board, question.piece());
    }
    return graph;
  }

  private void requireHope() throws NoTourException {
    requireNoObjection(Survey.of(board, question.piece()));
    if (question.kind() == Kind.UNCLOSABLE
        && board.squareCount() >= 3
        && question.from().isPresent()
        && question.to().isPresent()
        && BoardGraph.moves(board, question.piece(), question.from().get())
            .contains(question.to().get())) {
      throw new NoTourException(
          "the ends are one move apart, so every path between them could close");
    }
  }

  /** Returns a tour, which is the same on every run. */
  Tour find() throws NoTourException {
    Optional<Tour> built = construct();
    if (built.isPresent()) {
      return built.get();
    }
    requireNoObjection(Survey.of(graph()));
    if (board.squareCount() == 1) {
      return Tour.along(board, graph(), new int[1]);
    }
    CycleSearch search = new CycleSearch(new CycleProblem(question, graph()), 0);
    Optional<Tour> found = search.run(LEAST_ROUNDS + PATIENCE / board.squareCount(), watch);
    if (found.isPresent()) {
      return found.get();
    }
    if (client.countsNone()) {
      throw new NoTourException("counting them gives 0");
    }
    return search.run(Long.MAX_VALUE, watch).orElseThrow();
  }

  /** Gives the client each tour once, from that of {@link #find} on, until it has enough. */
  void list() throws NoTourException {
    Tour first = find();
    if (!hand(first) || first.size() == 1) {
      return;
    }
    CycleProblem problem = new CycleProblem(question, graph());
    EdgeSearch search = new EdgeSearch(problem);
    search.beginAfter(problem.links(first));
    EdgeSearch.Outcome outcome;
    do {
      watch.check();
      outcome = search.advance(DECISIONS_PER_LOOK);
    } while (outcome == EdgeSearch.Outcome.PAUSED
        || (outcome == EdgeSearch.Outcome.FOUND && hand(problem.tour(search.links()))));
  }

  /** A path with free ends is also a tour backwards. */
  private boolean hand(Tour tour) {
    boolean bothWays =
        question.kind() != Kind.CYCLES && question.from().isEmpty() && question.to().isEmpty();
    return client.take(tour) && (!bothWays || tour.size() == 1 || client.take(tour.backwards()));
  }

  private void requireNoObjection(Survey survey) throws NoTourException {
    Optional<String> objection =
        question.kind() == Kind.CYCLES
            ? survey.againstCycles()
            : survey.againstPaths(question.from().orElse(null), question.to().orElse(null));
    if (objection.isPresent()) {
      throw new NoTourException(objection.get());
    }
  }

  private Optional<Tour> construct() {
    // A tour of the plain board is one of the cylinder and the torus too, but may close on them.
    boolean plain =
        board.shape() == Shape.PLAIN
            || (board.squareCount() > SEARCHED_SQUARES && question.kind() != Kind.UNCLOSABLE);
    if (!plain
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
