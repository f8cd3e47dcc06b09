package knights.engine.recurrence;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.board.BadInputException;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/**
 * Counts longer and longer boards until a linear recurrence, fitted to the first counts, has
 * predicted the rest: 32 of them, or a twentieth of all if that is more. Immutable.
 *
 * <p>The counts of a strip always obey one, but its order grows faster than exponentially with the
 * width: 21 for the knight's cycles on 3 rows, and over 4000 on 5. Set a limit for wide strips.
 */
public final class RecurrenceFinder {
  /** Where the terms run out, a recurrence must still have predicted this many. */
  static final int LEAST_CHECKED = 10;

  private static final int WANTED_CHECKED = 32;
  private static final int CHECKED_ONE_IN = 20;

  /** Terms are asked for in batches, each up to twice as far as the last. */
  private static final int FIRST_BATCH = 100;

  private static final int LONE_BATCH = 4;

  private static final int UNTIL_FOUND = Integer.MAX_VALUE;

  private final Counter counter;
  private final int offset;
  private final int terms;
  private final @Nullable Duration limit;
  private final @Nullable BiConsumer<Integer, Integer> listener;

  private RecurrenceFinder(
      Counter counter,
      int offset,
      int terms,
      @Nullable Duration limit,
      @Nullable BiConsumer<Integer, Integer> listener) {
    this.counter = counter;
    this.offset = offset;
    this.terms = terms;
    this.limit = limit;
    this.listener = listener;
  }

  /** Returns a finder that counts with this counter. */
  public static RecurrenceFinder using(Counter counter) {
    return new RecurrenceFinder(counter, 1, UNTIL_FOUND, null, null);
  }

  /** Returns a finder that starts at this n, and not at 1: shorter boards may lack a fixed end. */
  public RecurrenceFinder withOffset(int offset) {
    return new RecurrenceFinder(counter, SequenceFit.checkedOffset(offset), terms, limit, listener);
  }

  /** Returns a finder that counts just this many terms. A recurrence must predict 10 of them. */
  public RecurrenceFinder withTerms(int terms) {
    if (terms < 1) {
      throw new BadInputException("terms must be 1 or more, not " + terms);
    }
    return new RecurrenceFinder(counter, offset, terms, limit, listener);
  }

  /** Returns a finder that stops counting after this long, and fits the terms that it has. */
  public RecurrenceFinder withTimeLimit(Duration limit) {
    return new RecurrenceFinder(counter, offset, terms, limit, listener);
  }

  /**
   * Returns a finder that reports, after each term, how many it has and how many it has asked for.
   * An exception from the listener ends the search, and is passed on.
   */
  public RecurrenceFinder withProgress(BiConsumer<Integer, Integer> listener) {
    return new RecurrenceFinder(counter, offset, terms, limit, listener);
  }

  /**
   * Fits the counts of the questions for each n in turn: undirected ones, unless an end is fixed.
   *
   * @throws CountException for any failure but a lack of time, memory or disk, which only cuts the
   *     terms short
   */
  public SequenceFit find(IntFunction<Question> strip) {
    return new TermSearch().run(strip);
  }

  /** One search. It is its own counter's flag, raised when the rule is found or the time is up. */
  private final class TermSearch {
    private final RecurrenceFitter fitter = new RecurrenceFitter();
    private final long started = System.nanoTime();
    private volatile boolean enough;
    private int asked;

    SequenceFit run(IntFunction<Question> strip) {
      Counter stoppable =
          counter.withCancellation(() -> enough || isLate() || counter.isCancelled());
      while (true) {
        enough = false;
        asked = terms != UNTIL_FOUND ? terms : Math.max(FIRST_BATCH, 2 * have());
        if (!strip.apply(offset).isBasic()) {
          // These share no pass, and a long batch would only be planned at length.
          asked = Math.min(asked, have() + LONE_BATCH);
        }
        List<Question> batch = new ArrayList<>();
        for (int at = have(); at < asked; at++) {
          batch.add(strip.apply(offset + at));
        }
        String cutShort = null;
        try {
          stoppable.countAll(batch, (question, count) -> take(count));
        } catch (CountException failure) {
          cutShort = enough ? null : excuse(failure);
        }
        boolean last = cutShort != null || have() == terms;
        Recurrence found = last || enough ? fitter.fit(LEAST_CHECKED) : null;
        if (last || found != null) {
          List<BigInteger> all = fitter.terms();
          Optional<BigDecimal> growth =
              found == null ? GrowthRate.steady(all) : Optional.of(GrowthRate.of(found, all));
          return new SequenceFit(all, offset, found, growth, cutShort);
        }
      }
    }

    private void take(Count count) {
      if (enough) {
        return;
      }
      fitter.add(count.undirected().orElse(count.directed()));
      int wanted = Math.max(WANTED_CHECKED, have() / CHECKED_ONE_IN);
      enough = terms == UNTIL_FOUND && fitter.predicted() >= wanted;
      if (listener != null) {
        listener.accept(have(), asked);
      }
    }

    private String excuse(CountException failure) {
      CountException.Reason reason = failure.reason();
      if (reason == CountException.Reason.CANCELLED && isLate()) {
        return "the time limit has passed";
      }
      if (reason != CountException.Reason.TOO_BIG && reason != CountException.Reason.TIMED_OUT) {
        throw failure;
      }
      return String.valueOf(failure.getMessage());
    }

    private int have() {
      return fitter.terms().size();
    }

    private boolean isLate() {
      return limit != null && Duration.ofNanos(System.nanoTime() - started).compareTo(limit) > 0;
    }
  }
}
