package knights.engine.internal.job;

/**
 * What a count is likely to take. Infinite seconds mean that the method cannot do it at all.
 *
 * @param coreSeconds the time on one core
 * @param memory the peak bytes of heap
 * @param disk the peak bytes of files
 * @param parts how many parts it goes through by itself; the peaks are the largest one's
 * @param busyCores how many cores it keeps busy on average, at most
 * @param leastMemory the bytes of heap below which no disk can help
 */
public record Cost(
    double coreSeconds, double memory, double disk, int parts, double busyCores, long leastMemory) {
  /** Creates the cost of a count that is held whole, uses every core, and fits any heap. */
  public Cost(double coreSeconds, double memory, double disk) {
    this(coreSeconds, memory, disk, 1, Double.POSITIVE_INFINITY, 0);
  }

  /** Returns this cost, as that of so many parts. */
  public Cost inParts(int count) {
    return new Cost(coreSeconds, memory, disk, count, busyCores, leastMemory);
  }
}
