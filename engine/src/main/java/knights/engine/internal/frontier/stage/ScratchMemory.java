package knights.engine.internal.frontier.stage;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import knights.engine.internal.job.Stop;

/** The memory that workers may take for their scratch arrays, all of which grow through here. */
public final class ScratchMemory {
  private static final int MAX_ARRAY = Integer.MAX_VALUE - 16;

  private final long limit;
  private final AtomicLong taken = new AtomicLong();

  /** Creates a scratch of so many bytes. */
  public ScratchMemory(long limit) {
    this.limit = limit;
  }

  /** Books bytes, or stops the count if they are not there. */
  public void take(long bytes) {
    if (taken.addAndGet(bytes) > limit) {
      throw tooBig();
    }
  }

  /** Returns a copy with room for at least so many elements, and some to spare. */
  long[] grow(long[] array, long needed) {
    return resize(array, Math.max(needed, array.length * 3L / 2));
  }

  int[] grow(int[] array, long needed) {
    int length = book(array.length, Math.max(needed, array.length * 3L / 2), Integer.BYTES);
    return Arrays.copyOf(array, length);
  }

  long[] resize(long[] array, long length) {
    return Arrays.copyOf(array, book(array.length, length, Long.BYTES));
  }

  double[] resize(double[] array, long length) {
    return Arrays.copyOf(array, book(array.length, length, Double.BYTES));
  }

  private int book(int oldLength, long length, int elementBytes) {
    if (length > MAX_ARRAY) {
      throw new Stop(Stop.Reason.TOO_BIG, "one block of counts outgrows a Java array");
    }
    take((length - oldLength) * elementBytes);
    return (int) length;
  }

  private Stop tooBig() {
    return new Stop(
        Stop.Reason.TOO_BIG,
        "the part of the count that cannot go to disk does not fit in memory; allow more, at least twice as much");
  }
}
