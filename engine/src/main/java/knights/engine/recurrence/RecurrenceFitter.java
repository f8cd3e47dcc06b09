package knights.engine.recurrence;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects terms, and finds their recurrence in exact integers.
 *
 * <p>One prime follows the terms as they come, and tells when they have stopped surprising it. Then
 * the rule is found modulo more primes, and lifted by the Chinese remainder theorem until it stops
 * changing: the shortest rule of an integer sequence has integer coefficients (Fatou's lemma). The
 * primes only propose. A rule is returned only if it gives every term exactly.
 */
final class RecurrenceFitter {
  private static final int LARGEST_PRIME = Integer.MAX_VALUE;

  private final List<BigInteger> terms = new ArrayList<>();
  private final BerlekampMassey follower = new BerlekampMassey(LARGEST_PRIME);
  private int termBits;

  void add(BigInteger term) {
    terms.add(term);
    follower.add(term);
    termBits = Math.max(termBits, term.bitLength());
  }

  List<BigInteger> terms() {
    return terms;
  }

  /** Returns how many of the last terms the rule so far seems to have predicted. */
  int predicted() {
    return terms.size() - 2 * follower.length();
  }

  /** Returns the recurrence, or null if there is none that predicts this many terms. */
  @Nullable Recurrence fit(int leastChecked) {
    if (predicted() < leastChecked) {
      return null;
    }
    BigInteger[] rule = {};
    BigInteger modulus = BigInteger.ONE;
    // A factor is a sum of at most 2^length products of roots, none larger than the growth.
    int mostBits = terms.size() + termBits + 2 * Long.SIZE;
    for (int prime = LARGEST_PRIME; modulus.bitLength() < mostBits; prime = primeBelow(prime)) {
      BerlekampMassey image = new BerlekampMassey(prime);
      for (BigInteger term : terms) {
        image.add(term);
      }
      if (terms.size() - 2 * image.length() < leastChecked) {
        return null;
      }
      // An unlucky prime gives a rule that is too short.
      if (image.length() >= rule.length) {
        rule = new BigInteger[image.length() + 1];
        Arrays.fill(rule, BigInteger.ZERO);
        modulus = BigInteger.ONE;
      } else if (image.length() + 1 < rule.length) {
        continue;
      }
      Recurrence exact = lift(rule, modulus, image, prime) ? null : checked(rule);
      if (exact != null) {
        return exact;
      }
      modulus = modulus.multiply(BigInteger.valueOf(prime));
    }
    return null;
  }

  /** Makes the rule the one nearest 0 that is also right modulo a prime; says if it changed. */
  private static boolean lift(
      BigInteger[] rule, BigInteger modulus, BerlekampMassey image, int prime) {
    BigInteger bigPrime = BigInteger.valueOf(prime);
    long inverse = modulus.modInverse(bigPrime).longValue();
    boolean changed = false;
    for (int k = 0; k < rule.length; k++) {
      long gap = image.factor(k) - rule[k].mod(bigPrime).longValue();
      long steps = Math.floorMod(gap * inverse + prime / 2, (long) prime) - prime / 2;
      rule[k] = rule[k].add(modulus.multiply(BigInteger.valueOf(steps)));
      changed |= steps != 0;
    }
    return changed;
  }

  /** Multiplies the series by the rule: the numerator, and then nothing but zeros, must be left. */
  private @Nullable Recurrence checked(BigInteger[] rule) {
    int length = rule.length - 1;
    List<BigInteger> product = new ArrayList<>(List.of(BigInteger.ZERO));
    for (int index = 0; index < terms.size(); index++) {
      BigInteger sum = BigInteger.ZERO;
      for (int k = 0; k <= Math.min(index, length); k++) {
        sum = sum.add(rule[k].multiply(terms.get(index - k)));
      }
      if (index >= length && sum.signum() != 0) {
        return null;
      }
      product.add(sum);
    }
    return new Recurrence(
        trimmed(product),
        trimmed(Arrays.asList(rule)),
        length + 1,
        2 * length,
        terms.size() - 2 * length);
  }

  private static List<BigInteger> trimmed(List<BigInteger> polynomial) {
    int size = polynomial.size();
    while (size > 1 && polynomial.get(size - 1).signum() == 0) {
      size--;
    }
    return polynomial.subList(0, size);
  }

  private static int primeBelow(int odd) {
    int candidate = odd - 2;
    while (!BigInteger.valueOf(candidate).isProbablePrime(Long.SIZE)) {
      candidate -= 2;
    }
    return candidate;
  }
}
