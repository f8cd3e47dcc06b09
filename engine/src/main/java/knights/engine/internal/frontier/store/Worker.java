package knights.engine.internal.frontier.store;

import java.util.ArrayList;
import java.util.List;
import knights.engine.internal.frontier.stage.Ledger;
import knights.engine.internal.frontier.stage.Pages;
import knights.engine.internal.frontier.stage.Share;
import knights.engine.internal.frontier.stage.Sink;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Workspace;
import org.jspecify.annotations.Nullable;

/** Feeds buckets to transfers on one thread. A bucket too large for it is taken in slices. */
final class Worker {
  private final Ledger ledger;
  private final Workspace space;
  private final long sliceBytes;
  private final List<byte[]> buffers = new ArrayList<>();
  private int buffersUsed;

  Worker(Budget budget, Ledger ledger, Runnable poll) {
    this.ledger = ledger;
    space = new Workspace(ledger, budget.cacheBytes(), poll);
    sliceBytes = budget.sliceBytes();
  }

  /** Every share of a bucket sees the same slices. */
  void run(Transfer transfer, Bucket input, @Nullable Bucket allowed, Share share, Sink sink) {
    buffersUsed = 0;
    List<byte[]> allowedPages = allowed == null ? null : readWhole(allowed);
    int buffersKept = buffersUsed;
    List<byte[]> slice = new ArrayList<>(input.pages());
    try (PageFile.Reader reader = input.file().new Reader()) {
      boolean more = true;
      while (more) {
        more = read(reader, slice, sliceBytes);
        if (!slice.isEmpty()) {
          transfer.apply(slice, allowedPages, share, space, sink);
        }
        slice.clear();
        buffersUsed = buffersKept;
      }
    }
  }

  /** Returns all of a bucket's pages. They hold until this worker's next call. */
  List<byte[]> readWhole(Bucket bucket) {
    buffersUsed = 0;
    List<byte[]> pages = new ArrayList<>(bucket.pages());
    try (PageFile.Reader reader = bucket.file().new Reader()) {
      read(reader, pages, Long.MAX_VALUE);
    }
    return pages;
  }

  /** Reads about so many bytes, and returns whether there may be more. */
  private boolean read(PageFile.Reader reader, List<byte[]> pages, long bytes) {
    long left = bytes;
    while (left > 0) {
      byte[] page = reader.next(this::buffer);
      if (page == null) {
        return false;
      }
      pages.add(page);
      left -= page.length;
    }
    return true;
  }

  private byte[] buffer(int length) {
    if (buffersUsed == buffers.size()) {
      buffers.add(new byte[0]);
    }
    if (buffers.get(buffersUsed).length < length) {
      int roomy = Math.max(length, Pages.SIZE);
      ledger.take(roomy - buffers.get(buffersUsed).length);
      buffers.set(buffersUsed, new byte[roomy]);
    }
    return buffers.get(buffersUsed++);
  }
}
