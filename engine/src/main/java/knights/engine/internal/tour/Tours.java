package knights.engine.internal.tour;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Stop;

/**
 * The tours that one question asks for. Each has passed the {@link Checker} before it is handed
 * out. A call that runs out of time or memory throws {@link Stop}; only a proof throws {@link
 * NoTour}.
 */
public final class Tours {
  /** The most cells, holes included, of a board. */
  public static final int MAX_CELLS = 1 << 24;

  /** How many decisions a listing makes between looks at the clock. */
  private static final int DECISIONS_PER_LOOK = 1024;

  private final Question question;
  private final Job job;
  private final Finder finder;

  /**
   * Prepares to answer a question with the means of a job.
   *
   * @param countsNone asked once, if a search drags on: whether a count shows that there is no tour
   */
  public Tours(Question question, Job job, BooleanSupplier countsNone) {
    this.question = question;
    this.job = job;
    finder = new Finder(question, job.watch(), countsNone);
  }

  /** Returns one tour, which is the same on every run. */
  public Tour first() throws NoTour {
    finder.requireHope();
    Board board = question.board();
    if ((long) board.rows() * board.cols() > MAX_CELLS) {
      throw new Stop(
          Stop.Reason.TOO_BIG,
          "tours are found on boards of up to "
              + MAX_CELLS
              + " squares, such as 4096x4096, and this one has "
              + (long) board.rows() * board.cols());
    }
    return checked(finder.find(), new Checker(board, question.piece()));
  }

  /**
   * Hands over up to {@code limit} different tours, beginning with {@link #first}: each directed
   * path once, and each cycle once in one direction. Memory does not grow with their number.
   */
  public void list(long limit, Consumer<Tour> sink) throws NoTour {
    Tour first = first();
    sink.accept(first);
    if (limit == 1 || first.length() == 1) {
      return;
    }
    Checker checker = new Checker(question.board(), question.piece());
    boolean bothWays =
        question.kind() != Kind.CYCLES && question.from().isEmpty() && question.to().isEmpty();
    long wanted = limit - 1;
    if (bothWays) {
      sink.accept(checked(first.reversed(), checker));
      wanted--;
    }
    if (wanted == 0) {
      return;
    }
    Circuit circuit = new Circuit(question, finder.graph());
    EdgeSearch search = new EdgeSearch(circuit);
    search.beginAfter(circuit.links(first));
    while (wanted > 0 && advance(search)) {
      Tour tour = circuit.tour(search.links());
      sink.accept(checked(tour, checker));
      if (--wanted > 0 && bothWays) {
        sink.accept(checked(tour.reversed(), checker));
        wanted--;
      }
    }
  }

  /**
   * Hands over this many independent and exactly uniform draws from the directed tours. A cycle
   * begins on the question's start, or else on the first square.
   */
  public void sample(Source source, long count, long seed, Consumer<Tour> sink) throws NoTour {
    // Drawing until a path cannot close would never end if there were no such path.
    first();
    Checker checker = new Checker(question.board(), question.piece());
    Lottery lottery = new Lottery(question, finder.graph(), source, job, seed);
    long wanted = count;
    while (wanted > 0) {
      job.watch().check();
      for (Tour tour : lottery.batch(wanted)) {
        sink.accept(checked(tour, checker));
        wanted--;
      }
    }
  }

  private boolean advance(EdgeSearch search) {
    EdgeSearch.Outcome outcome;
    do {
      job.watch().check();
      outcome = search.advance(DECISIONS_PER_LOOK);
    } while (outcome == EdgeSearch.Outcome.PAUSED);
    return outcome == EdgeSearch.Outcome.FOUND;
  }

  private Tour checked(Tour tour, Checker checker) {
    if (!checker.answers(question, tour)) {
      throw new IllegalStateException("a tour that was found for " + question + " is not valid");
    }
    return tour;
  }
}
