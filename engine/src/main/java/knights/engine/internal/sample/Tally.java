package knights.engine.internal.sample;

import static java.math.MathContext.DECIMAL128;

import java.math.BigDecimal;

/** Sums of the values of runs, which may lie far beyond the range of a double. */
final class Tally {
  private long runs;
  private BigDecimal sum = BigDecimal.ZERO;
  private BigDecimal squares = BigDecimal.ZERO;

  /** Adds a run, by the logarithm of its value. */
  void add(double log) {
    runs++;
    if (log > Double.NEGATIVE_INFINITY) {
      double digits = log / Math.log(10);
      int power = (int) Math.floor(digits);
      BigDecimal value = BigDecimal.valueOf(Math.pow(10, digits - power)).scaleByPowerOfTen(power);
      sum = sum.add(value, DECIMAL128);
      squares = squares.add(value.pow(2), DECIMAL128);
    }
  }

  /** Adds the runs of another tally. */
  void add(Tally other) {
    runs += other.runs;
    sum = sum.add(other.sum, DECIMAL128);
    squares = squares.add(other.squares, DECIMAL128);
  }

  long runs() {
    return runs;
  }

  BigDecimal mean() {
    return sum.divide(BigDecimal.valueOf(runs), DECIMAL128);
  }

  /** Returns how many equal runs would be as evenly spread: about the number that carry the sum. */
  double carriers() {
    return sum.signum() == 0 ? 0 : sum.pow(2).divide(squares, DECIMAL128).doubleValue();
  }

  /** Returns the variance of one run, as a fraction of the square of the mean. */
  double relativeVariance() {
    return Math.max(0, runs / carriers() - 1) * runs / (runs - 1);
  }
}
