package knights.engine.recurrence;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The shortest recurrence of a sequence modulo a prime, kept up to date a term at a time. Each term
 * costs time linear in the length.
 */
final class BerlekampMassey {
  private final int prime;
  private final IntArrayList residues = new IntArrayList();

  /** The sum of {@code rule[k] * term[n - k]} is 0 for every n from the length on. */
  private int[] rule = {1};

  // The rule that the last lengthening replaced, the term that it missed, and by how much.
  private int[] earlierRule = {1};
  private int earlierIndex = -1;
  private long earlierMissInverse = 1;

  /** Starts with no terms. The prime must be below 2³¹. */
  BerlekampMassey(int prime) {
    this.prime = prime;
  }

  void add(BigInteger term) {
    BigInteger modulus = BigInteger.valueOf(prime);
    int index = residues.size();
    residues.add(term.mod(modulus).intValue());
    long miss = 0;
    for (int k = 0; k < rule.length; k++) {
      miss += (long) rule[k] * residues.getInt(index - k) % prime;
    }
    miss %= prime;
    if (miss == 0) {
      return;
    }
    // A multiple of the earlier rule, shifted to miss here, cancels this miss and spoils nothing.
    int shift = index - earlierIndex;
    int[] mended = Arrays.copyOf(rule, Math.max(length(), index + 1 - length()) + 1);
    long times = prime - miss * earlierMissInverse % prime;
    for (int k = 0; k < earlierRule.length; k++) {
      mended[shift + k] = (int) ((mended[shift + k] + times * earlierRule[k]) % prime);
    }
    if (mended.length > rule.length) {
      earlierRule = rule;
      earlierIndex = index;
      earlierMissInverse = BigInteger.valueOf(miss).modInverse(modulus).longValue();
    }
    rule = mended;
  }

  /** Returns how many first terms the rule cannot produce. Twice as many determine it. */
  int length() {
    return rule.length - 1;
  }

  /** Returns the rule's factor for the term that lies this far back, from 0 to the length. */
  int factor(int back) {
    return rule[back];
  }
}
