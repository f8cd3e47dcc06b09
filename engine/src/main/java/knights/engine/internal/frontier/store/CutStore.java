package knights.engine.internal.frontier.store;

import java.math.BigInteger;
import java.util.function.DoubleConsumer;
import knights.engine.internal.frontier.stage.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * Holds the cuts and pruning sets of one count, and runs transfers between them: in memory, through
 * files or on a cluster. A finished cut never changes, and is held until it is released.
 *
 * @param <C> the handle of a cut
 */
public interface CutStore<C> extends AutoCloseable {
  /** Returns how many buckets suit a cut of about so many bytes. */
  int buckets(double bytes);

  /** Returns a cut of one record. */
  C of(byte[] record, int bucket, int buckets);

  /**
   * Runs a transfer on the buckets of a round, and returns what it and the earlier rounds wrote.
   * The handle on what those wrote is spent.
   *
   * @param allowed a pruning set or a meeting's far half, with the input's buckets; or null
   * @param consume whether to release the input, which may then be freed bucket by bucket
   * @param progress hears the fraction of the round that is done
   */
  C apply(
      Transfer transfer,
      C input,
      @Nullable C allowed,
      Round<C> round,
      boolean consume,
      DoubleConsumer progress);

  /**
   * Returns the fewest buckets of a cut that are worth a round: enough to keep every worker busy,
   * or {@link Integer#MAX_VALUE} if nothing would be saved after it.
   */
  int leastRound(C cut);

  /** Returns the bytes of a cut's records. */
  long bytes(C cut);

  /** Returns the bytes of one bucket's records. */
  long bytes(C cut, int bucket);

  /** Returns the sum of a cut's counts. */
  BigInteger total(C cut);

  /** Frees a cut. What a checkpoint needs stays until the next one is saved. */
  void release(C cut);

  /** Returns the checkpoint that an earlier run of this count left, if any. */
  @Nullable Checkpoint<C> resume();

  /** Saves a checkpoint, if this store keeps any. */
  void save(Checkpoint<C> checkpoint);

  /** Removes the checkpoint of a count that has finished. */
  void finish();

  /** Frees everything but the checkpoint. */
  @Override
  void close();
}
