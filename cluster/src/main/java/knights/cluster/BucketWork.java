package knights.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * One portion of the work on one piece of a bucket. Pieces split a bucket that a task could not
 * hold, and make the next cut larger. Portions split one that would keep the other cores waiting,
 * and cost only a second reading.
 */
record BucketWork(int bucket, int piece, int pieces, int portion, int portions)
    implements Serializable {
  /** A task's items so far. */
  private record Load(List<BucketWork> items, double bytes) {}

  /**
   * Divides a cut into so many tasks of about equal bytes, or fewer; the largest come first.
   *
   * @param whole whether no bucket may be cut into pieces
   */
  static List<List<BucketWork>> tasks(Census census, int count, TaskSizes sizes, boolean whole) {
    double even = (double) census.bytes() / count;
    List<BucketWork> items = new ArrayList<>();
    for (int bucket = 0; bucket < census.buckets(); bucket++) {
      int pieces = sizes.pieces(census.bytes(bucket), census.records(bucket));
      pieces = whole ? Math.min(1, pieces) : pieces;
      for (int piece = 0; piece < pieces; piece++) {
        int portions = (int) Math.max(1, Math.round(census.bytes(bucket) / even / pieces));
        for (int portion = 0; portion < portions; portion++) {
          items.add(new BucketWork(bucket, piece, pieces, portion, portions));
        }
      }
    }
    items.sort(Comparator.comparingDouble(item -> -item.bytes(census)));
    PriorityQueue<Load> loads = new PriorityQueue<>(Comparator.comparingDouble(Load::bytes));
    for (BucketWork item : items) {
      Load least = loads.size() < count ? new Load(new ArrayList<>(), 0) : loads.remove();
      least.items.add(item);
      loads.add(new Load(least.items, least.bytes + item.bytes(census)));
    }
    return loads.stream()
        .sorted(Comparator.comparingDouble(Load::bytes).reversed())
        .map(Load::items)
        .toList();
  }

  /** Returns the bytes that this item stands for. */
  double bytes(Census census) {
    return (double) census.bytes(bucket) / pieces / portions;
  }
}
