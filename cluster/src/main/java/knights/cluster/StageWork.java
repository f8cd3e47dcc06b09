package knights.cluster;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import knights.engine.internal.frontier.stage.Portion;
import knights.engine.internal.frontier.stage.RecordSink;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Workspace;
import org.jspecify.annotations.Nullable;

/** A transfer with what it reads, for the driver or an executor to run item by item. */
record StageWork(
    Transfer transfer, SparkCut input, @Nullable SparkCut allowed, BitSet skipped, TaskSizes sizes)
    implements Serializable {
  List<SparkCut> inputs() {
    return allowed == null ? List.of(input) : List.of(input, allowed);
  }

  /** Returns the census of the buckets that this round reads. */
  Census census() {
    return input.census.without(skipped);
  }

  /** Divides the work into at most so many tasks. */
  List<List<BucketWork>> tasks(int count) {
    return BucketWork.tasks(census(), count, sizes, transfer.needsWholeBucket());
  }

  PageWriter writer(Consumer<BucketPage> out) {
    return new PageWriter(transfer.buckets(), sizes.pageLength(transfer.buckets()), out);
  }

  /** Reads an item's pages, and returns the work on them, which any thread may do. */
  Runnable load(BucketWork item, Workspace space, RecordSink sink) {
    List<byte[]> pruning = allowed == null ? null : allowed.whole(item.bucket());
    if (pruning != null && pruning.isEmpty()) {
      return () -> {};
    }
    List<byte[]> pages = input.piece(item.bucket(), item.piece(), item.pieces());
    Portion portion = new Portion(item.portion(), item.portions());
    return pages.isEmpty() ? () -> {} : () -> transfer.apply(pages, pruning, portion, space, sink);
  }
}
