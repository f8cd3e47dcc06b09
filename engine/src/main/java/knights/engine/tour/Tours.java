package knights.engine.tour;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.Estimate;
import knights.engine.board.BadInputException;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.frontier.whole.Sampler;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Watch;
import knights.engine.internal.symmetry.SymmetricTours;

/**
 * The tours that one question asks for, each as its squares in order. A cycle begins on the
 * question's start, or else on the first square, and does not name it again. Every tour has passed
 * the {@link TourChecker} before it is handed out.
 *
 * <p>Only a proof throws {@link NoTourException}. A call that runs out of time or memory, or is
 * cancelled, throws {@link CountException}. Immutable; each call has the whole time limit.
 */
public final class Tours {
  /** The most squares, holes included, of a board. */
  public static final int MAX_SQUARES = 1 << 24;

  /** The longest count that is made only to learn whether a search is in vain. */
  private static final double COUNT_SECONDS = 10;

  private final Question question;
  private final Counter counter;
  private final Runnable longSearch;

  private Tours(Question question, Counter counter, Runnable longSearch) {
    this.question = question;
    this.counter = counter;
    this.longSearch = longSearch;
  }

  /**
   * Returns the tours of a question.
   *
   * @throws IllegalArgumentException if it is about a part of a count, or about classes of tours
   */
  public static Tours of(Question question) {
    TourChecker.requireAboutTours(question);
    return new Tours(question, Counter.create(), () -> {});
  }

  /** Returns these tours, within a counter's pool, budgets, time limit and cancellation. */
  public Tours withCounter(Counter other) {
    return new Tours(question, other, longSearch);
  }

  /** Returns these tours, with a listener that hears of a search that may never end. */
  public Tours onLongSearch(Runnable listener) {
    return new Tours(question, counter, listener);
  }

  /** Returns one tour, which is the same on every run. */
  public List<Square> first() throws NoTourException {
    List<List<Square>> found = new ArrayList<>();
    list(1, found::add);
    return found.get(0);
  }

  /**
   * Hands over up to {@code limit} different tours, beginning with {@link #first}: each directed
   * path once, and each cycle once in one direction. Memory does not grow with their number.
   */
  public void list(long limit, Consumer<List<Square>> sink) throws NoTourException {
    new Call(limit, sink).list();
  }

  /**
   * Hands over this many independent and exactly uniform draws from the directed tours. They depend
   * on the seed alone. It takes about as long as a count of the tours, and more memory.
   */
  public void sample(long count, long seed, Consumer<List<Square>> sink) throws NoTourException {
    sample(Sampler::draw, count, seed, sink);
  }

  void sample(PathSampler sampler, long count, long seed, Consumer<List<Square>> sink)
      throws NoTourException {
    new Call(count, sink).sample(sampler, seed);
  }

  /** One call's clock, and the tours that it still owes. */
  private final class Call {
    private final Watch watch =
        new Watch(counter.timeLimit().orElse(null), counter::isCancelled, null);
    private final Consumer<List<Square>> sink;
    private final TourFinder finder;
    private final TourChecker checker;
    private long wanted;

    Call(long wanted, Consumer<List<Square>> sink) throws NoTourException {
      if (wanted < 1) {
        throw new BadInputException("ask for 1 tour or more, not " + wanted);
      }
      this.wanted = wanted;
      this.sink = sink;
      finder = new TourFinder(question, watch, this::countsNone);
      checker = new TourChecker(question);
    }

    void list() throws NoTourException {
      finder.list(this::take);
    }

    void sample(PathSampler sampler, long seed) throws NoTourException {
      // Drawing until a path cannot close would never end if there were no such path.
      finder.list(tour -> false);
      Job job = new Job(counter.pool(), counter.memory(), counter.disk(), null, 0, watch);
      PathSampler source =
          question.symmetry().isEmpty()
              ? sampler
              : new SymmetricSampler(new SymmetricTours(finder.graph(), question), sampler);
      UniformDraws draws = new UniformDraws(question, finder.graph(), source, job, seed);
      while (wanted > 0) {
        watch.check();
        draws.batch(wanted).forEach(this::take);
      }
    }

    private boolean take(Tour tour) {
      if (checker.fault(tour).isPresent()) {
        throw new IllegalStateException("a tour that was found for " + question + " is not valid");
      }
      sink.accept(tour);
      return --wanted > 0;
    }

    /** On a narrow board, a count proves what no search could. It shares the search's clock. */
    private boolean countsNone() {
      BooleanSupplier clock =
          () -> {
            watch.check();
            return false;
          };
      Counter timed = counter.withCancellation(clock);
      try {
        Estimate estimate = timed.estimate(question);
        if (estimate.refusal().isEmpty() && estimate.seconds() <= COUNT_SECONDS) {
          return timed.count(question).directed().signum() == 0;
        }
      } catch (CountException e) {
        watch.check();
      }
      longSearch.run();
      return false;
    }
  }
}
