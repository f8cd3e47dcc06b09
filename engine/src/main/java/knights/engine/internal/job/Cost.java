package knights.engine.internal.job;

/**
 * What a count is likely to take. Infinite seconds mean that the method cannot do it at all.
 *
 * @param coreSeconds the time on one core
 * @param memory the peak bytes of heap
 * @param disk the peak bytes of files
 * @param parts how many parts it goes through by itself; the peaks are the largest one's
 */
public record Cost(double coreSeconds, double memory, double disk, int parts) {
  /** Creates the cost of a count that is held whole. */
  public Cost(double coreSeconds, double memory, double disk) {
    this(coreSeconds, memory, disk, 1);
  }

  /** Returns this cost, as that of so many parts. */
  public Cost inParts(int count) {
    return new Cost(coreSeconds, memory, disk, count);
  }
}
