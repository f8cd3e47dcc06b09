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
    int next = at;
    for (int i = 0; i < length; i++) {
      set(bytes, next, values[from + i]);
      next += width;
    }
  }

  static long get(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  static void set(byte[] bytes, int at, long value) {
    LONGS.set(bytes, at, value);
  }
}
