package knights.engine.internal.frontier.store;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import knights.engine.internal.frontier.stage.Pages;
import org.jspecify.annotations.Nullable;

/**
 * The pages of one count. They are used again and again, so the collector has nothing to do, and
 * the system has no new memory to clear.
 */
final class PagePool {
  private final long share;
  private final ArrayDeque<byte[]> free = new ArrayDeque<>();

  /** The buckets that have pages in memory, the oldest first. */
  private final Set<Bucket> holders = new LinkedHashSet<>();

  /** Kept back, beyond the limit, for a page in each bucket that is being filled. */
  private long openBytes;

  private long limit;
  private long held;

  PagePool(long share) {
    this.share = share;
    limit = share;
  }

  /** Prepares for the writing of a cut with so many buckets. */
  synchronized void expect(int buckets) {
    limit += openBytes - (long) buckets * Pages.SIZE;
    openBytes = (long) buckets * Pages.SIZE;
  }

  synchronized boolean hasRoom() {
    return held < limit;
  }

  synchronized void addHolder(Bucket bucket) {
    holders.add(bucket);
  }

  synchronized void removeHolder(Bucket bucket) {
    holders.remove(bucket);
  }

  /** Gives memory up to the workers, by moving pages to files. Returns whether it could. */
  boolean lend(long bytes) {
    List<Bucket> candidates;
    synchronized (this) {
      limit -= bytes;
      candidates = new ArrayList<>(holders);
    }
    // A bucket calls the pool under its own lock, so the pool's is not held here.
    for (int i = 0; i < candidates.size() && !hasRoom(); i++) {
      candidates.get(i).evict();
    }
    synchronized (this) {
      dropIdlePages();
      return limit >= 0 && held <= limit + openBytes;
    }
  }

  /** Takes back all that was lent. */
  synchronized void reclaim() {
    limit = share - openBytes;
  }

  /** Returns an empty page that can hold so many bytes of records, with or without room. */
  byte[] take(int recordBytes) {
    int length = Math.max(Pages.SIZE, Pages.lengthFor(recordBytes));
    byte[] page = length == Pages.SIZE ? reuse() : null;
    if (page == null) {
      page = allocate(length);
    }
    Pages.clear(page);
    return page;
  }

  /** Returns a page that holds the same, and is at least a quarter full. */
  byte[] trim(byte[] page) {
    int end = Pages.end(page);
    if (4 * end > page.length) {
      return page;
    }
    byte[] copy = allocate(end + Pages.SPARE);
    System.arraycopy(page, 0, copy, 0, end);
    give(page);
    return copy;
  }

  synchronized void give(byte[] page) {
    held -= page.length;
    if (page.length == Pages.SIZE && held + (long) free.size() * Pages.SIZE < limit + openBytes) {
      free.push(page);
    }
  }

  private synchronized byte @Nullable [] reuse() {
    held += free.isEmpty() ? 0 : Pages.SIZE;
    return free.poll();
  }

  private byte[] allocate(int length) {
    synchronized (this) {
      held += length;
      // Pages of odd lengths must not come on top of idle ones.
      dropIdlePages();
    }
    return new byte[length];
  }

  private void dropIdlePages() {
    while (!free.isEmpty() && held + (long) free.size() * Pages.SIZE > limit) {
      free.pop();
    }
  }
}
