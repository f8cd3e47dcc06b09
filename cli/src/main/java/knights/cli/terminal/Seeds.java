package knights.cli.terminal;

import java.util.Optional;
import java.util.SplittableRandom;

/** Reads --seed. */
public final class Seeds {
  private Seeds() {}

  /** Returns the seed that was given, or else a new one that is short enough to type. */
  public static long of(Optional<String> word) {
    return word.isEmpty()
        ? new SplittableRandom().nextInt(Integer.MAX_VALUE)
        : Quantities.whole("--seed", word.get(), Long.MIN_VALUE, Long.MAX_VALUE);
  }
}
