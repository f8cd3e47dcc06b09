package knights.cluster;

import java.util.Arrays;
import java.util.function.Consumer;
import knights.engine.internal.frontier.stage.Pages;
import knights.engine.internal.frontier.stage.RecordSink;
import org.jspecify.annotations.Nullable;

/** Gathers records into a page for each bucket, and passes on those that are full. */
final class PageWriter implements RecordSink {
  private final byte[] @Nullable [] open;
  private final int pageLength;
  private final Consumer<BucketPage> out;

  PageWriter(int buckets, int pageLength, Consumer<BucketPage> out) {
    open = new byte[buckets][];
    this.pageLength = pageLength;
    this.out = out;
  }

  @Override
  public void append(int bucket, byte[] records, int length, int count) {
    byte[] page = open[bucket];
    if (page != null && Pages.append(page, records, length, count)) {
      return;
    }
    pass(bucket);
    if (page == null || page.length < Pages.lengthFor(length)) {
      page = new byte[Math.max(pageLength, Pages.lengthFor(length))];
      open[bucket] = page;
    }
    Pages.clear(page);
    Pages.append(page, records, length, count);
  }

  /** Passes on the pages that are not full, and ends the writing. */
  void finish() {
    for (int bucket = 0; bucket < open.length; bucket++) {
      pass(bucket);
    }
  }

  private void pass(int bucket) {
    byte[] page = open[bucket];
    if (page != null) {
      out.accept(new BucketPage(bucket, Arrays.copyOf(page, Pages.end(page) + Pages.SPARE)));
    }
  }
}
