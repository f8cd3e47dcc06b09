package knights.engine.internal.frontier.store;

import java.util.List;

/**
 * A cut in a store, and its place in a pass.
 *
 * @param stage the stage that reads it
 * @param read empty, unless the stage before is still writing it. Then these are the buckets of
 *     that stage's input that have been added to it so far
 * @param <C> the store's handle
 */
public record Cut<C>(C handle, int stage, int buckets, List<Integer> read) {
  /** Describes a finished cut. */
  public Cut(C handle, int stage, int buckets) {
    this(handle, stage, buckets, List.of());
  }

  /** Returns whether the stage that writes it is done. */
  public boolean isFinished() {
    return read.isEmpty();
  }
}
