package knights.engine.recurrence;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecurrenceFitterTest {
  private static final BigInteger FIRST_PRIME = BigInteger.valueOf(Integer.MAX_VALUE);

  @Test
  void findsSeededRulesWithLongCoefficientsAfterAnyStart() {
    Random random = new Random(1);
    for (int trial = 0; trial < 60; trial++) {
      int order = 1 + random.nextInt(12);
      int start = order + random.nextInt(5);
      List<BigInteger> rule = new ArrayList<>();
      List<BigInteger> terms = new ArrayList<>();
      while (rule.size() < order) {
        BigInteger size = new BigInteger(20 + random.nextInt(200), random);
        rule.add(random.nextBoolean() ? size : size.negate());
      }
      while (terms.size() < 2 * start + 10) {
        BigInteger next = terms.size() < start ? new BigInteger(40, random) : BigInteger.ZERO;
        for (int k = 0; k < order && terms.size() >= start; k++) {
          next = next.add(rule.get(k).multiply(terms.get(terms.size() - 1 - k)));
        }
        terms.add(next);
      }
      Recurrence found = requireNonNull(fitter(terms).fit(10));
      assertThat(found.coefficients()).isEqualTo(rule);
      assertThat(found.holdsFrom()).isEqualTo(start + 1);
      assertThat(found.termsChecked()).isEqualTo(10);
      assertThat(series(found, terms.size())).isEqualTo(terms);
      assertThat(fitter(terms).fit(11)).isNull();
    }
  }

  @Test
  void isNotMisledByAPrimeThatHidesPartOfTheRule() {
    List<BigInteger> terms = terms(30, n -> power(2, n).add(power(3, n).multiply(FIRST_PRIME)));
    assertThat(requireNonNull(fitter(terms).fit(10)).coefficients())
        .containsExactly(BigInteger.valueOf(5), BigInteger.valueOf(-6));
  }

  @Test
  void refusesARuleThatHoldsOnlyModuloItsPrimes() {
    BigInteger hidden = BigInteger.ONE;
    for (int below = 0; below < 200; below++) {
      hidden = hidden.multiply(FIRST_PRIME.subtract(BigInteger.valueOf(below)));
    }
    List<BigInteger> terms = new ArrayList<>(terms(30, n -> power(2, n)));
    terms.set(29, terms.get(29).add(hidden));
    assertThat(fitter(terms).fit(10)).isNull();
  }

  @Test
  void termsThatEndInZerosHaveOrderZero() {
    List<BigInteger> terms = terms(20, n -> BigInteger.valueOf(n == 2 ? 7 : 0));
    Recurrence found = requireNonNull(fitter(terms).fit(10));
    assertThat(found.order()).isZero();
    assertThat(found.holdsFrom()).isEqualTo(3);
    assertThat(series(found, 20)).isEqualTo(terms);
    assertThat(GrowthRate.of(found, terms)).isZero();
  }

  @Test
  void growthIsExactAtAMultipleRootWithRivalsOfItsSize() {
    List<BigInteger> terms =
        terms(40, n -> power(3, n).multiply(BigInteger.valueOf(n % 3 == 0 ? n * n * n : 0)));
    assertThat(GrowthRate.of(requireNonNull(fitter(terms).fit(10)), terms))
        .isEqualByComparingTo("3");
  }

  @Test
  void settledDigitsAreRightDigits() {
    BigDecimal root = BigDecimal.valueOf(11).sqrt(new MathContext(30));
    List<BigInteger> terms =
        terms(
            300,
            n ->
                power(11, n / 2)
                    .multiply(BigInteger.valueOf(n * n + 5L * n + 9 * (n % 2)))
                    .add(power(3, n)));
    for (int size = 1; size <= terms.size(); size += 13) {
      GrowthRate.steady(terms.subList(0, size))
          .ifPresent(
              growth ->
                  assertThat(growth)
                      .isEqualByComparingTo(root.round(new MathContext(growth.precision()))));
    }
    assertThat(GrowthRate.steady(terms).orElseThrow().precision()).isGreaterThan(4);
  }

  @Test
  void givenTermsGetOnlyTheLargestRootAsTheirGrowth() {
    List<BigInteger> late = terms(20, n -> power(2, n).multiply(power(10, 30)).add(power(3, n)));
    assertThat(SequenceFit.of(late, 1).growth().orElseThrow()).isEqualByComparingTo("3");
    List<BigInteger> powers = terms(40, n -> power(n, 8));
    assertThat(SequenceFit.of(powers, 1).growth().orElseThrow()).isEqualByComparingTo("1");
    List<BigInteger> swinging = terms(20, n -> power(10, 30).add(power(-2, n)));
    assertThat(SequenceFit.of(swinging, 1).recurrence()).isPresent();
    assertThat(SequenceFit.of(swinging, 1).growth()).isEmpty();
    List<BigInteger> turning = terms(20, n -> n % 2 == 0 ? power(-4, n / 2) : BigInteger.ZERO);
    assertThat(SequenceFit.of(turning, 1).growth()).isEmpty();
  }

  /** Divides the numerator by the denominator. */
  private static List<BigInteger> series(Recurrence rule, int size) {
    List<BigInteger> series = new ArrayList<>();
    for (int n = 0; n <= size; n++) {
      BigInteger next = n < rule.numerator().size() ? rule.numerator().get(n) : BigInteger.ZERO;
      for (int k = 1; k <= Math.min(n, rule.order()); k++) {
        next = next.subtract(rule.denominator().get(k).multiply(series.get(n - k)));
      }
      series.add(next);
    }
    return series.subList(1, size + 1);
  }

  private static RecurrenceFitter fitter(List<BigInteger> terms) {
    RecurrenceFitter fitter = new RecurrenceFitter();
    terms.forEach(fitter::add);
    return fitter;
  }

  private static List<BigInteger> terms(int size, IntFunction<BigInteger> term) {
    return IntStream.rangeClosed(1, size).mapToObj(term).toList();
  }

  private static BigInteger power(int base, int exponent) {
    return BigInteger.valueOf(base).pow(exponent);
  }
}
