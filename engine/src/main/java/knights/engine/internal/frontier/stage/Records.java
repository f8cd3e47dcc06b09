package knights.engine.internal.frontier.stage;

import java.math.BigInteger;
import java.util.Objects;
import knights.engine.CountException;
import knights.engine.CountException.Reason;

/**
 * A record holds some of the counts of one signature. Records of the same signature add up.
 *
 * <pre>
 * | signature: 8 bytes | shape: 8 bytes | ranks, if listed | counts |
 * shape:  | bits of the largest count: 23 | bytes of a rank: 4 | entries: 11 | base: 26 |
 * </pre>
 *
 * Each count takes the whole bytes that the largest needs. Listed ranks are added to the base; with
 * 0 bytes for a rank there is no list, and the ranks run on from the base. No rank comes twice, and
 * unless the base is 0, all are less than 1024 above it.
 *
 * <p>In a pruning set a record is a signature alone.
 */
public final class Records {
  static final int HEADER = 2 * Long.BYTES;
  static final int MAX_ENTRIES = 1024;

  private static final int ENTRIES_SHIFT = 26;
  private static final int RANK_BYTES_SHIFT = 37;
  private static final int BITS_SHIFT = 41;
  static final int MAX_BITS = (1 << (Long.SIZE - BITS_SHIFT)) - 1;

  private Records() {}

  /** Returns the one record of the first cut: the empty state, counted once. */
  public static byte[] first() {
    return ofCount(BigInteger.ONE);
  }

  /** Returns the record of the empty state with a positive count. */
  public static byte[] ofCount(BigInteger count) {
    long shape = shape(count.bitLength(), 0, 1, 0);
    byte[] record = new byte[length(shape)];
    Pages.set(record, Long.BYTES, shape);
    byte[] bigEndian = count.toByteArray();
    for (int i = 0; i < width(shape); i++) {
      record[HEADER + i] = bigEndian[bigEndian.length - 1 - i];
    }
    return record;
  }

  /** Returns the record of a signature in a pruning set. */
  public static byte[] ofSignature(long signature) {
    byte[] record = new byte[Long.BYTES];
    Pages.set(record, 0, signature);
    return record;
  }

  /** Returns how many counts a record holds. */
  public static int entriesOf(byte[] record) {
    return entries(shapeAt(record, 0));
  }

  /** Returns how many counts so many records hold, which are the first bytes of an array. */
  public static int entriesOf(byte[] records, int length, int count) {
    boolean signaturesAlone = length == count * Long.BYTES;
    int entries = 0;
    for (int at = 0; at < length && !signaturesAlone; at += length(shapeAt(records, at))) {
      entries += entries(shapeAt(records, at));
    }
    return entries;
  }

  /** Returns the sum of all the counts in a page. */
  public static BigInteger total(byte[] page) {
    BigInteger total = BigInteger.ZERO;
    for (int at = Pages.FIRST; at < Pages.end(page); at += length(shapeAt(page, at))) {
      long shape = shapeAt(page, at);
      byte[] bigEndian = new byte[width(shape)];
      for (int entry = 1; entry <= entries(shape); entry++) {
        int end = at + countsOffset(shape) + entry * bigEndian.length;
        for (int i = 0; i < bigEndian.length; i++) {
          bigEndian[i] = page[end - 1 - i];
        }
        total = total.add(new BigInteger(1, bigEndian));
      }
    }
    return total;
  }

  static long shape(int bits, int rankBytes, int entries, int base) {
    if (bits > MAX_BITS) {
      throw new CountException(Reason.TOO_BIG, "a count has over " + MAX_BITS + " bits");
    }
    // A dense block of 20 ends has larger ranks, which is one reason why Layer keeps those as
    // lists.
    Objects.checkIndex(base, 1 << ENTRIES_SHIFT);
    Objects.checkIndex(entries, MAX_ENTRIES + 1);
    return (long) bits << BITS_SHIFT
        | (long) rankBytes << RANK_BYTES_SHIFT
        | (long) entries << ENTRIES_SHIFT
        | base;
  }

  static long shapeAt(byte[] page, int at) {
    return Pages.get(page, at + Long.BYTES);
  }

  static int base(long shape) {
    return field(shape, 0, ENTRIES_SHIFT);
  }

  static int entries(long shape) {
    return field(shape, ENTRIES_SHIFT, RANK_BYTES_SHIFT);
  }

  static int rankBytes(long shape) {
    return field(shape, RANK_BYTES_SHIFT, BITS_SHIFT);
  }

  static int bits(long shape) {
    return (int) (shape >>> BITS_SHIFT);
  }

  /** Returns the bytes of each count. */
  static int width(long shape) {
    return bytesFor(bits(shape));
  }

  static int countsOffset(long shape) {
    return HEADER + entries(shape) * rankBytes(shape);
  }

  static int length(long shape) {
    return countsOffset(shape) + entries(shape) * width(shape);
  }

  static int bytesFor(int bits) {
    return (bits + 7) >>> 3;
  }

  static int bitLength(long unsigned) {
    return Long.SIZE - Long.numberOfLeadingZeros(unsigned);
  }

  /** Returns the mask of the lowest 1 to 8 bytes. */
  static long lowBytes(int bytes) {
    return -1L >>> (Long.SIZE - Byte.SIZE * bytes);
  }

  private static int field(long shape, int from, int to) {
    return (int) (shape >>> from) & ((1 << (to - from)) - 1);
  }
}
