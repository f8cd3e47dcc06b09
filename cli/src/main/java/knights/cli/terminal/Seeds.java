package knights.cli.terminal;

import java.util.Optional;
import java.util.SplittableRandom;

/** Reads --seed. */
public final class Seeds {
  private Seeds() {}

  /** Returns the seed that was given, or else a new one that is short enough to type. */
  public static long of(Optional<String> word) {
    if (word.isEmpty()) {
      return new SplittableRandom().nextInt(Integer.MAX_VALUE);
    }
    try {
      return Long.parseLong(word.get().strip());
    } catch (NumberFormatException e) {
      throw Failure.badInput("--seed must be a whole number of 64 bits, not '" + word.get() + "'");
    }
  }
}
