package knights.engine.internal.frontier.store;

import java.util.ArrayDeque;
import knights.engine.internal.frontier.stage.Pages;
import org.jspecify.annotations.Nullable;

/**
 * The pages of one count. They are used again and again, so the collector has nothing to do, and
 * the system has no new memory to clear.
 */
final class PagePool {
  private final long limit;
  private final ArrayDeque<byte[]> free = new ArrayDeque<>();
  private long held;

  /** Creates a pool that has room while less than so many bytes are held. */
  PagePool(long limit) {
    this.limit = limit;
  }

  synchronized boolean hasRoom() {
    return held < limit;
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
    if (page.length == Pages.SIZE) {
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
      while (!free.isEmpty() && held + (long) free.size() * Pages.SIZE > limit) {
        free.pop();
      }
    }
    return new byte[length];
  }
}
