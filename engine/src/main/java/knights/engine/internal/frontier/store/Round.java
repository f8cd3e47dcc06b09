package knights.engine.internal.frontier.store;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One of the turns in which a long stage is run, so that it can be saved between them.
 *
 * @param skipped the buckets of the input that are left to other rounds
 * @param written what earlier rounds wrote, to which this one adds; null for the first
 */
public record Round<C>(BitSet skipped, @Nullable C written) {
  /** Returns the round of a stage that is run at one go. */
  public static <C> Round<C> only() {
    return new Round<>(new BitSet(), null);
  }
}
