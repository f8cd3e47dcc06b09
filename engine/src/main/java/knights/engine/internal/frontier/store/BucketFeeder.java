package knights.engine.internal.frontier.store;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import knights.engine.internal.frontier.plan.Stage;
import knights.engine.internal.frontier.stage.Pages;
import knights.engine.internal.frontier.stage.Portion;
import knights.engine.internal.frontier.stage.RecordSink;
import knights.engine.internal.frontier.stage.ScratchMemory;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Walk;
import knights.engine.internal.frontier.stage.Workspace;
import org.jspecify.annotations.Nullable;

/** Feeds buckets to transfers on one thread. A bucket too large for it is taken in slices. */
final class BucketFeeder {
  private final ScratchMemory scratch;
  private final Workspace space;
  private final MemorySplit budget;
  private final List<byte[]> buffers = new ArrayList<>();
  private int buffersUsed;

  BucketFeeder(MemorySplit budget, ScratchMemory scratch, Runnable poll) {
    this.scratch = scratch;
    space = new Workspace(scratch, budget.cacheBytes(), poll);
    this.budget = budget;
  }

  /** Every portion of a bucket sees the same slices. */
  void run(
      Transfer transfer, Bucket input, @Nullable Bucket allowed, Portion portion, RecordSink sink) {
    buffersUsed = 0;
    List<byte[]> allowedPages = allowed == null ? null : readWhole(allowed);
    int buffersKept = buffersUsed;
    Iterator<byte[]> inMemory = input.pages().iterator();
    List<byte[]> slice = new ArrayList<>();
    long records = 0;
    try (PageFile.PageReader reader = input.file().new PageReader()) {
      while (true) {
        byte[] page = inMemory.hasNext() ? inMemory.next() : reader.next(this::buffer);
        if (page == null) {
          break;
        }
        slice.add(page);
        records += Pages.records(page);
        long read = (long) (buffersUsed - buffersKept) * Pages.SIZE;
        boolean full = records >= budget.sliceRecords() || read >= budget.sliceBytes();
        if (full && !transfer.needsWholeBucket()) {
          transfer.apply(slice, allowedPages, portion, space, sink);
          slice.clear();
          records = 0;
          buffersUsed = buffersKept;
        }
      }
    }
    if (!slice.isEmpty()) {
      transfer.apply(slice, allowedPages, portion, space, sink);
    }
  }

  /** The bucket is never sliced here, or the draw would depend on the budget. */
  void walkBack(Stage stage, Bucket input, List<Walk> walks) {
    Walk.takeAll(walks, stage, readWhole(input), space);
  }

  /** Returns all of a bucket's pages. They hold until this worker's next call. */
  List<byte[]> readWhole(Bucket bucket) {
    buffersUsed = 0;
    List<byte[]> pages = new ArrayList<>(bucket.pages());
    try (PageFile.PageReader reader = bucket.file().new PageReader()) {
      for (byte[] page = reader.next(this::buffer);
          page != null;
          page = reader.next(this::buffer)) {
        pages.add(page);
      }
    }
    return pages;
  }

  private byte[] buffer(int length) {
    if (buffersUsed == buffers.size()) {
      buffers.add(new byte[0]);
    }
    if (buffers.get(buffersUsed).length < length) {
      int roomy = Math.max(length, Pages.SIZE);
      scratch.take(roomy - buffers.get(buffersUsed).length);
      buffers.set(buffersUsed, new byte[roomy]);
    }
    return buffers.get(buffersUsed++);
  }
}
