package knights.engine.internal.frontier.stage;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pure function from one cut to the next, bucket by bucket. It is linear, so a bucket's pages may
 * also be given a few at a time; that costs work, and makes the next cut larger.
 */
public interface Transfer extends Serializable {
  /** Returns the number of buckets of the cut that it writes. */
  int buckets();

  /**
   * Returns whether it is not linear, and so must see all of a bucket's pages at once. It then
   * writes only as its last act, so a portion that ran out of memory can be done again.
   */
  default boolean needsWholeBucket() {
    return false;
  }

  /**
   * Does a portion of the work on some pages of one bucket.
   *
   * @param allowed the same bucket of the pruning set or of a meeting's other half, whole; or null
   */
  void apply(
      List<byte[]> pages,
      @Nullable List<byte[]> allowed,
      Portion portion,
      Workspace space,
      RecordSink sink);
}
