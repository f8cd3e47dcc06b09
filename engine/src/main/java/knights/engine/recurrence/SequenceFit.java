package knights.engine.recurrence;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import knights.engine.board.BadInputException;
import org.jspecify.annotations.Nullable;

/** The first terms of a sequence of counts, and what they show. Immutable. */
public final class SequenceFit {
  /** The generating function has a coefficient for each index below the first. */
  private static final int MAX_OFFSET = 1_000_000;

  /** Terms that obey no rule take a time that grows as the square of their number. */
  private static final int MAX_GIVEN_TERMS = 100_000;

  private final List<BigInteger> terms;
  private final int offset;
  private final @Nullable Recurrence recurrence;
  private final Optional<BigDecimal> growth;
  private final @Nullable String cutShort;

  SequenceFit(
      List<BigInteger> terms,
      int offset,
      @Nullable Recurrence recurrence,
      Optional<BigDecimal> growth,
      @Nullable String cutShort) {
    this.terms = List.copyOf(terms);
    this.offset = offset;
    this.recurrence = recurrence == null ? null : recurrence.startingAt(offset);
    this.growth = growth;
    this.cutShort = cutShort;
  }

  /** Fits terms from anywhere, the first of which is a(offset). A rule must predict 10 of them. */
  public static SequenceFit of(List<BigInteger> terms, long offset) {
    if (terms.size() > MAX_GIVEN_TERMS) {
      throw new BadInputException("a recurrence is fitted to at most 100,000 terms; give fewer");
    }
    int first = checkedOffset(offset);
    RecurrenceFitter fitter = new RecurrenceFitter();
    terms.forEach(fitter::add);
    Recurrence rule = fitter.fit(RecurrenceFinder.LEAST_CHECKED);
    Optional<BigDecimal> growth =
        rule == null ? GrowthRate.steady(terms) : GrowthRate.ofAny(rule, terms);
    return new SequenceFit(terms, first, rule, growth, null);
  }

  static int checkedOffset(long offset) {
    if (offset < 0 || offset > MAX_OFFSET) {
      throw new BadInputException("the first index must be from 0 to 1,000,000, not " + offset);
    }
    return (int) offset;
  }

  /** Returns the index of the first term. */
  public int offset() {
    return offset;
  }

  /** Returns the terms, from a(offset) on. */
  public List<BigInteger> terms() {
    return terms;
  }

  /** Returns their recurrence; empty if they are too few to show one. */
  public Optional<Recurrence> recurrence() {
    return Optional.ofNullable(recurrence);
  }

  /**
   * Returns the factor by which the terms grow with each step of n, in the limit. With a recurrence
   * it has 20 digits. Without, it has those that no longer change. It is empty if the terms show no
   * such factor.
   */
  public Optional<BigDecimal> growth() {
    return growth;
  }

  /** Returns why the next term was not counted, if time, memory or disk ran out. */
  public Optional<String> cutShort() {
    return Optional.ofNullable(cutShort);
  }

  @Override
  public String toString() {
    return terms.size() + " terms, " + (recurrence == null ? "no recurrence" : recurrence);
  }
}
