package knights.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * One share of the work on one piece of a bucket. Pieces split a bucket that a task could not hold,
 * and make the next cut larger. Shares split one that would keep the other cores waiting, and cost
 * only a second reading.
 */
record BucketPart(int bucket, int piece, int pieces, int share, int shares)
    implements Serializable {
  /** A task's parts so far. */
  private record Load(List<BucketPart> parts, double bytes) {}

  /**
   * Divides a cut into so many tasks of about equal bytes, or fewer; the largest come first.
   *
   * @param whole whether no bucket may be cut into pieces
   */
  static List<List<BucketPart>> tasks(Census census, int count, TaskSizes sizes, boolean whole) {
    double even = (double) census.bytes() / count;
    List<BucketPart> parts = new ArrayList<>();
    for (int bucket = 0; bucket < census.buckets(); bucket++) {
      int pieces = sizes.pieces(census.bytes(bucket), census.records(bucket));
      pieces = whole ? Math.min(1, pieces) : pieces;
      for (int piece = 0; piece < pieces; piece++) {
        int shares = (int) Math.max(1, Math.round(census.bytes(bucket) / even / pieces));
        for (int share = 0; share < shares; share++) {
          parts.add(new BucketPart(bucket, piece, pieces, share, shares));
        }
      }
    }
    parts.sort(Comparator.comparingDouble(part -> -part.bytes(census)));
    PriorityQueue<Load> loads = new PriorityQueue<>(Comparator.comparingDouble(Load::bytes));
    for (BucketPart part : parts) {
      Load least = loads.size() < count ? new Load(new ArrayList<>(), 0) : loads.remove();
      least.parts.add(part);
      loads.add(new Load(least.parts, least.bytes + part.bytes(census)));
    }
    return loads.stream()
        .sorted(Comparator.comparingDouble(Load::bytes).reversed())
        .map(Load::parts)
        .toList();
  }

  /** Returns the bytes that this part stands for. */
  double bytes(Census census) {
    return (double) census.bytes(bucket) / pieces / shares;
  }
}
