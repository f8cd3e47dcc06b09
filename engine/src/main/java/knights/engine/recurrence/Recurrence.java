package knights.engine.recurrence;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The shortest rule a(n) = c₁a(n−1) + c₂a(n−2) + … that some terms obey from some index on. It is a
 * fit, and no proof. Immutable.
 */
public final class Recurrence {
  private final List<BigInteger> numerator;
  private final List<BigInteger> denominator;
  private final int holdsFrom;
  private final int termsFitted;
  private final int termsChecked;

  Recurrence(
      List<BigInteger> numerator,
      List<BigInteger> denominator,
      int holdsFrom,
      int termsFitted,
      int termsChecked) {
    this.numerator = List.copyOf(numerator);
    this.denominator = List.copyOf(denominator);
    this.holdsFrom = holdsFrom;
    this.termsFitted = termsFitted;
    this.termsChecked = termsChecked;
  }

  /** Returns this rule, whose terms start at a(1), for the same terms from a(offset) on. */
  Recurrence startingAt(int offset) {
    List<BigInteger> shifted = new ArrayList<>(Collections.nCopies(offset, BigInteger.ZERO));
    shifted.addAll(numerator.subList(1, numerator.size()));
    return new Recurrence(
        numerator.size() == 1 ? numerator : shifted,
        denominator,
        holdsFrom + offset - 1,
        termsFitted,
        termsChecked);
  }

  /** Returns the number of coefficients; 0 if the terms end in zeros. */
  public int order() {
    return denominator.size() - 1;
  }

  /** Returns c₁, c₂ and so on. The last is not 0. */
  public List<BigInteger> coefficients() {
    List<BigInteger> coefficients = new ArrayList<>();
    for (BigInteger negated : denominator.subList(1, denominator.size())) {
      coefficients.add(negated.negate());
    }
    return coefficients;
  }

  /** Returns the least n from which the rule holds and uses no term before the first. */
  public int holdsFrom() {
    return holdsFrom;
  }

  /** Returns the numerator of the sum of a(n)xⁿ, in lowest terms, from its constant term up. */
  public List<BigInteger> numerator() {
    return numerator;
  }

  /** Returns the denominator, 1 − c₁x − c₂x² − …, from its constant term up. */
  public List<BigInteger> denominator() {
    return denominator;
  }

  /** Returns how many terms, from the first, the rule was made from. */
  public int termsFitted() {
    return termsFitted;
  }

  /** Returns how many further terms it predicted exactly. */
  public int termsChecked() {
    return termsChecked;
  }

  @Override
  public String toString() {
    return "order " + order() + ", from n = " + holdsFrom;
  }
}
