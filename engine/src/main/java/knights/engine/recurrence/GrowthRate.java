package knights.engine.recurrence;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The factor by which a sequence of counts grows with each step, in the limit. */
final class GrowthRate {
  private static final int DIGITS = 20;

  /** On a single digit, early estimates agree by chance. */
  private static final int LEAST_DIGITS = 2;

  /** Newton's method works in units of 2 to the minus this. */
  private static final int BITS = 80;

  private static final MathContext WORKING = new MathContext(60);

  /** Ratios are taken this many times two steps apart: colours and symmetries have such periods. */
  private static final int MAX_DOUBLINGS = 2;

  private static final int MAX_EXTRAPOLATION = 8;

  /** How near a growth must be shown to lie to the size of the largest root. */
  private static final BigDecimal TOLERANCE = new BigDecimal("1e-6");

  /** A multiple root so near the circle that is tested costs many digits. */
  private static final MathContext TESTING = new MathContext(300);

  private GrowthRate() {}

  /**
   * Returns the growth of terms that may count nothing. Their rule may go on to negative terms, or
   * its largest root may not show in them yet, so a root is returned only if none is larger.
   */
  static Optional<BigDecimal> ofAny(Recurrence recurrence, List<BigInteger> terms) {
    if (recurrence.order() == 0) {
      return Optional.of(ZERO);
    }
    List<BigInteger> polynomial = recurrence.denominator();
    return Stream.of(terms, List.<BigInteger>of())
        .map(guide -> of(recurrence, guide))
        .filter(root -> root.signum() > 0)
        .filter(root -> rootsLieWithin(polynomial, root.multiply(ONE.add(TOLERANCE))))
        .filter(root -> !rootsLieWithin(polynomial, root.multiply(ONE.subtract(TOLERANCE))))
        .findFirst();
  }

  /** Schur and Cohn's test of whether all roots, complex ones too, are smaller than a radius. */
  private static boolean rootsLieWithin(List<BigInteger> polynomial, BigDecimal radius) {
    BigDecimal[] scaled = new BigDecimal[polynomial.size()];
    BigDecimal power = ONE;
    for (int k = 0; k < scaled.length; k++) {
      scaled[k] = new BigDecimal(polynomial.get(k)).divide(power, TESTING);
      power = power.multiply(radius, TESTING);
    }
    for (int degree = scaled.length - 1; degree > 0; degree--) {
      if (scaled[degree].abs().compareTo(scaled[0].abs()) >= 0) {
        return false;
      }
      BigDecimal ratio = scaled[degree].divide(scaled[0], TESTING);
      BigDecimal[] before = scaled.clone();
      for (int k = 0; k < degree; k++) {
        scaled[k] = before[k].subtract(ratio.multiply(before[degree - k]), TESTING);
      }
    }
    return true;
  }

  /**
   * Returns the largest root of a recurrence's characteristic polynomial. No term is negative, so
   * it is real, and no other lies to its right. Newton's method from above therefore falls steadily
   * on to it, even if it is multiple, as it is for paths.
   */
  static BigDecimal of(Recurrence recurrence, List<BigInteger> terms) {
    List<BigInteger> polynomial = recurrence.denominator();
    if (recurrence.order() == 0) {
      return ZERO;
    }
    BigInteger root = above(polynomial, terms);
    for (BigInteger step = BigInteger.ONE; step.signum() > 0; root = root.subtract(step)) {
      BigInteger value = BigInteger.ZERO;
      BigInteger slope = BigInteger.ZERO;
      for (int k = 0; k < polynomial.size(); k++) {
        slope = slope.multiply(root).add(value);
        value = value.multiply(root).add(polynomial.get(k).shiftLeft(k * BITS));
      }
      step = slope.signum() == 0 ? slope : value.divide(slope);
    }
    return new BigDecimal(root).divide(BigDecimal.valueOf(2).pow(BITS), new MathContext(DIGITS));
  }

  /** Far off, a step gains only 1 part in the order; so start near, if the terms tell where. */
  private static BigInteger above(List<BigInteger> polynomial, List<BigInteger> terms) {
    Optional<BigDecimal> near = steady(terms);
    if (near.isPresent() && near.get().precision() >= 6) {
      BigDecimal margin = new BigDecimal("1.001");
      return near.get().multiply(margin).multiply(BigDecimal.valueOf(2).pow(BITS)).toBigInteger();
    }
    // Fujiwara's bound: twice the largest k-th root of the k-th coefficient.
    int bits = 0;
    for (int k = 1; k < polynomial.size(); k++) {
      bits = Math.max(bits, polynomial.get(k).bitLength() / k + 2);
    }
    return BigInteger.ONE.shiftLeft(bits + BITS);
  }

  /**
   * Returns the digits on which an estimate from the last terms agrees with those from three
   * quarters and from half of the way. Of the ways to estimate, the steadiest is taken.
   */
  static Optional<BigDecimal> steady(List<BigInteger> terms) {
    int last = terms.size();
    while (last > 0 && terms.get(last - 1).signum() == 0) {
      last--;
    }
    BigDecimal best = null;
    for (int doublings = 0; doublings <= MAX_DOUBLINGS; doublings++) {
      int stride = 1 << doublings;
      int quarter = stride * Math.max(1, last / 4 / stride);
      for (int degree = 0; degree <= MAX_EXTRAPOLATION; degree++) {
        BigDecimal agreed =
            agreed(
                estimate(terms, last, doublings, degree),
                estimate(terms, last - quarter, doublings, degree),
                estimate(terms, last - 2 * quarter, doublings, degree));
        if (agreed != null && (best == null || agreed.precision() > best.precision())) {
          best = agreed;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private static @Nullable BigDecimal agreed(
      @Nullable BigDecimal latest, @Nullable BigDecimal earlier, @Nullable BigDecimal earliest) {
    if (latest == null || earlier == null || earliest == null) {
      return null;
    }
    BigDecimal doubt = latest.subtract(earlier).abs().max(latest.subtract(earliest).abs());
    for (int digits = DIGITS; digits >= LEAST_DIGITS; digits--) {
      MathContext rounding = new MathContext(digits);
      BigDecimal low = latest.subtract(doubt).round(rounding);
      if (low.compareTo(latest.add(doubt).round(rounding)) == 0) {
        return low.setScale(low.scale() + digits - low.precision());
      }
    }
    return null;
  }

  /**
   * Estimates the growth from the terms up to a(n), or returns null if they are too few. Paths grow
   * as a polynomial times a power, so their ratios near the limit only as 1/n does. Richardson's
   * extrapolation of this degree takes that many powers of 1/n away.
   */
  private static @Nullable BigDecimal estimate(
      List<BigInteger> terms, int n, int doublings, int degree) {
    int stride = 1 << doublings;
    BigDecimal limit = ZERO;
    for (int i = 0; i <= degree; i++) {
      int at = n - i * stride;
      if (at <= stride || terms.get(at - stride - 1).signum() == 0) {
        return null;
      }
      // Lagrange's weight for this ratio, in the polynomial in 1/n, at 0.
      BigDecimal above = new BigDecimal(terms.get(at - 1), WORKING);
      BigDecimal below = new BigDecimal(terms.get(at - stride - 1), WORKING);
      for (int j = 0; j <= degree; j++) {
        above = above.multiply(j == i ? ONE : BigDecimal.valueOf(at));
        below = below.multiply(j == i ? ONE : BigDecimal.valueOf((long) (j - i) * stride));
      }
      limit = limit.add(above.divide(below, WORKING));
    }
    if (limit.signum() <= 0) {
      return null;
    }
    for (int i = 0; i < doublings; i++) {
      limit = limit.sqrt(WORKING);
    }
    return limit;
  }
}
