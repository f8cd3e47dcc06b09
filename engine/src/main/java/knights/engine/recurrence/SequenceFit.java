package knights.engine.recurrence;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first terms of a sequence of counts, and what they show. Immutable. */
public final class SequenceFit {
  private final List<BigInteger> terms;
  private final @Nullable Recurrence recurrence;
  private final Optional<BigDecimal> growth;
  private final @Nullable String cutShort;

  SequenceFit(List<BigInteger> terms, @Nullable Recurrence recurrence, @Nullable String cutShort) {
    this.terms = List.copyOf(terms);
    this.recurrence = recurrence;
    this.cutShort = cutShort;
    growth =
        recurrence == null
            ? GrowthRate.steady(terms)
            : Optional.of(GrowthRate.of(recurrence, terms));
  }

  /** Returns a(1), a(2) and so on. */
  public List<BigInteger> terms() {
    return terms;
  }

  /** Returns their recurrence; empty if they are too few to show one. */
  public Optional<Recurrence> recurrence() {
    return Optional.ofNullable(recurrence);
  }

  /**
   * Returns the factor by which the terms grow with each step of n, in the limit. With a recurrence
   * it has 20 digits. Without, it has those that no longer change, and may be empty.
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
