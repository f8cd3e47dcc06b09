package knights.engine.internal.frontier.stage;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * A page holds whole records of one bucket, so any set of pages is a valid input to a stage.
 *
 * <pre>| where the records end: 4 bytes | how many: 4 | records ... | at least 8 spare bytes |
 * </pre>
 *
 * The spare bytes let a count of any width be read as one long and masked. All is little-endian.
 */
public final class Pages {
  /** The usual length. Only a page for one very long count is longer. */
  public static final int SIZE = 1 << 16;

  /** No page is longer: it holds the longest count that a record can describe. */
  public static final int MAX_SIZE = 1 << 21;

  /** Where the first record starts. */
  public static final int FIRST = Long.BYTES;

  /** The spare bytes. */
  public static final int SPARE = Long.BYTES;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Pages() {}

  /** Returns where a page's records end. */
  public static int end(byte[] page) {
    return (int) get(page, 0);
  }

  /** Returns how many records a page has. */
  public static int records(byte[] page) {
    return (int) (get(page, 0) >>> Integer.SIZE);
  }

  /** Empties a page. */
  public static void clear(byte[] page) {
    set(page, 0, FIRST);
  }

  /** Returns the least length of a page that can hold so many bytes of records. */
  public static int lengthFor(int bytes) {
    return FIRST + bytes + SPARE;
  }

  /** Adds records to a page if they fit, and returns whether they did. */
  public static boolean append(byte[] page, byte[] records, int length, int count) {
    int end = end(page);
    if (end + length + SPARE > page.length) {
      return false;
    }
    System.arraycopy(records, 0, page, end, length);
    set(page, 0, get(page, 0) + ((long) count << Integer.SIZE) + length);
    return true;
  }

  /** Writes values so many bytes apart. Each takes 8, whose zero top the next one overwrites. */
  static void write(long[] values, int from, int length, byte[] bytes, int at, int width) {
    // With a constant width, the compiler checks the bounds once, and not for each value.
    switch (width) {
      case 2 -> writeAll(values, from, length, bytes, at, 2);
      case 3 -> writeAll(values, from, length, bytes, at, 3);
      case 4 -> writeAll(values, from, length, bytes, at, 4);
      default -> writeAll(values, from, length, bytes, at, width);
    }
  }

  private static void writeAll(
      long[] values, int from, int length, byte[] bytes, int at, int width) {
    for (int i = 0; i < length; i++) {
      set(bytes, at + i * width, values[from + i]);
    }
  }

  /** Reads the lowest few bytes of values that are so many bytes apart. */
  static void read(
      byte[] bytes, int at, int width, int taken, int length, long[] values, int into) {
    long mask = Records.lowBytes(taken);
    switch (width) {
      case 2 -> readAll(bytes, at, 2, mask, length, values, into);
      case 3 -> readAll(bytes, at, 3, mask, length, values, into);
      case 4 -> readAll(bytes, at, 4, mask, length, values, into);
      default -> readAll(bytes, at, width, mask, length, values, into);
    }
  }

  private static void readAll(
      byte[] bytes, int at, int width, long mask, int length, long[] values, int into) {
    for (int i = 0; i < length; i++) {
      values[into + i] = get(bytes, at + i * width) & mask;
    }
  }

  static long get(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  static void set(byte[] bytes, int at, long value) {
    LONGS.set(bytes, at, value);
  }
}
