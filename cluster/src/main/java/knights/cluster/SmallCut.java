package knights.cluster;

import java.util.List;
import java.util.function.Consumer;

/** A cut that is too small to be worth a Spark job. The driver has it, and sends it with tasks. */
final class SmallCut extends SparkCut {
  private static final long serialVersionUID = 1L;

  private final List<BucketPage> pages;

  SmallCut(int buckets, List<BucketPage> pages) {
    super(new Census(buckets));
    this.pages = List.copyOf(pages);
    pages.forEach(page -> census.add(page.bucket(), page.bytes()));
  }

  @Override
  void pages(int bucket, Consumer<byte[]> reader) {
    pages.stream().filter(page -> page.bucket() == bucket).map(BucketPage::bytes).forEach(reader);
  }
}
