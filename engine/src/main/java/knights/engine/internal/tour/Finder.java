package knights.engine.internal.tour;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Watch;
import knights.engine.internal.survey.Survey;
import org.jspecify.annotations.Nullable;

/** Finds one tour by the quickest means that fits: a short argument, construction, or search. */
final class Finder {
  /** Up to this size a cylinder or a torus is searched, so that its tour uses the joined edges. */
  private static final int SEARCHED_SQUARES = 128 * 128;

  /** Rounds times squares after which a search is thought to drag on: a few tenths of a second. */
  private static final long PATIENCE = 2_000_000;

  private static final long LEAST_ROUNDS = 50;

  private final Question question;
  private final Board board;
  private final Watch watch;
  private final BooleanSupplier countsNone;
  private @Nullable Graph graph;

  Finder(Question question, Watch watch, BooleanSupplier countsNone) {
    this.question = question;
    board = question.board();
    this.watch = watch;
    this.countsNone = countsNone;
  }

  Graph graph() {
    if (graph == null) {
      graph = BoardGraph.of(board, question.piece());
    }
    return graph;
  }

  /** Throws if an argument that needs no graph shows that there is no tour. */
  void requireHope() throws NoTour {
    requireNoObjection(Survey.of(board, question.piece()));
    if (question.kind() == Kind.UNCLOSABLE
        && board.squareCount() >= 3
        && question.from().isPresent()
        && question.to().isPresent()
        && BoardGraph.moves(board, question.piece(), question.from().get())
            .contains(question.to().get())) {
      throw new NoTour("the ends are one move apart, so every path between them could close");
    }
  }

  /** Returns a tour, which is the same on every run. */
  Tour find() throws NoTour {
    Optional<Tour> built = construct();
    if (built.isPresent()) {
      return built.get();
    }
    requireNoObjection(Survey.of(graph()));
    if (board.squareCount() == 1) {
      return Tour.along(board, graph(), new int[1]);
    }
    Search search = new Search(new Circuit(question, graph()), 0);
    Optional<Tour> found = search.run(LEAST_ROUNDS + PATIENCE / board.squareCount(), watch);
    if (found.isPresent()) {
      return found.get();
    }
    if (countsNone.getAsBoolean()) {
      throw new NoTour("counting them gives 0");
    }
    return search.run(Long.MAX_VALUE, watch).orElseThrow();
  }

  private void requireNoObjection(Survey survey) throws NoTour {
    Optional<String> objection =
        question.kind() == Kind.CYCLES
            ? survey.againstCycles()
            : survey.againstPaths(question.from().orElse(null), question.to().orElse(null));
    if (objection.isPresent()) {
      throw new NoTour(objection.get());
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
    Optional<Tour> tour = Construction.build(board, question.kind(), start, watch);
    return tour.isPresent() && question.to().isPresent()
        ? Optional.of(tour.get().reversed())
        : tour;
  }
}
