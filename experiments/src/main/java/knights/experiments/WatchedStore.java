package knights.experiments;

import java.math.BigInteger;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.LocalCut;
import knights.engine.internal.frontier.store.LocalStore;
import knights.engine.internal.frontier.store.Round;
import org.jspecify.annotations.Nullable;

/**
 * A local store, with no checkpoints, that lets an experiment put instruments round each transfer.
 */
record WatchedStore(LocalStore store, UnaryOperator<Transfer> instrument)
    implements CutStore<LocalCut> {
  @Override
  public LocalCut apply(
      Transfer transfer,
      LocalCut input,
      @Nullable LocalCut allowed,
      Round<LocalCut> round,
      boolean consume,
      DoubleConsumer progress) {
    return store.apply(instrument.apply(transfer), input, allowed, round, consume, progress);
  }

  @Override
  public int buckets(double bytes) {
    return store.buckets(bytes);
  }

  @Override
  public LocalCut of(byte[] record, int bucket, int buckets) {
    return store.of(record, bucket, buckets);
  }

  @Override
  public long bytes(LocalCut cut) {
    return store.bytes(cut);
  }

  @Override
  public long bytes(LocalCut cut, int bucket) {
    return store.bytes(cut, bucket);
  }

  @Override
  public int leastRound(LocalCut cut) {
    return Integer.MAX_VALUE;
  }

  @Override
  public BigInteger total(LocalCut cut) {
    return store.total(cut);
  }

  @Override
  public void release(LocalCut cut) {
    store.release(cut);
  }

  @Override
  public @Nullable Checkpoint<LocalCut> resume() {
    return null;
  }

  @Override
  public void save(Checkpoint<LocalCut> checkpoint) {}

  @Override
  public void finish() {}

  @Override
  public void close() {
    store.close();
  }
}
