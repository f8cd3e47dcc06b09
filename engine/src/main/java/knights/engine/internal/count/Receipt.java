package knights.engine.internal.count;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import knights.engine.internal.frontier.SavedCounts;

/**
 * Keeps what one piece of work has saved until all its holders have released it. The first holder
 * is whoever does the work. Each answer that follows from the work is another, until the caller's
 * consumer has returned from it.
 */
public final class Receipt {
  private final List<SavedCounts> saved = new ArrayList<>();
  private final AtomicInteger holders = new AtomicInteger(1);

  /** Adds counts to those that are removed in the end. */
  public void covers(SavedCounts counts) {
    saved.add(counts);
  }

  /** Adds a holder. */
  public void hold() {
    holders.incrementAndGet();
  }

  /** Takes a holder away, and removes the saved counts after the last. */
  public void release() {
    if (holders.decrementAndGet() == 0) {
      for (SavedCounts counts : saved) {
        counts.remove();
      }
    }
  }
}
