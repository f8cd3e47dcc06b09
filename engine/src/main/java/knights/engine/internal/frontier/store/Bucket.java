package knights.engine.internal.frontier.store;

import java.util.ArrayList;
import java.util.List;
import knights.engine.internal.frontier.stage.Pages;
import org.jspecify.annotations.Nullable;

/** Some cohorts of a cut: pages in memory while there is room, and the rest in a file. */
final class Bucket {
  private final PagePool pool;
  private final PageFile file;
  private final List<byte[]> pages = new ArrayList<>();
  private byte @Nullable [] open;
  private long bytes;

  /** Whether it is being read. Its pages then stay put, or two portions would see other slices. */
  private boolean pinned;

  Bucket(PagePool pool, PageFile file) {
    this.pool = pool;
    this.file = file;
    bytes = file.length();
  }

  synchronized void append(byte[] records, int length, int count) {
    bytes += length;
    if (open == null || !Pages.append(open, records, length, count)) {
      if (open != null) {
        put(open);
      }
      open = pool.take(length);
      Pages.append(open, records, length, count);
    }
  }

  /** Ends the writing. */
  synchronized void seal() {
    if (open != null) {
      put(pool.trim(open));
      open = null;
    }
  }

  private void put(byte[] page) {
    if (pool.hasRoom()) {
      if (pages.isEmpty()) {
        pool.addHolder(this);
      }
      pages.add(page);
    } else {
      file.append(List.of(page));
      pool.give(page);
    }
  }

  /** Moves every page to the file, and waits until the disk has it. */
  void persist() {
    file.append(pages);
    releasePages();
    file.sync();
  }

  long bytes() {
    return bytes;
  }

  /** Returns the pages that are in memory, and keeps them there until {@link #unpin}. */
  synchronized List<byte[]> pages() {
    pinned = true;
    return pages;
  }

  synchronized void unpin() {
    pinned = false;
  }

  /** Moves the full pages to the file, unless they are being read. */
  synchronized void evict() {
    if (!pinned) {
      file.append(pages);
      releasePages();
    }
  }

  PageFile file() {
    return file;
  }

  synchronized void releasePages() {
    for (byte[] page : pages) {
      pool.give(page);
    }
    pages.clear();
    pool.removeHolder(this);
  }
}
