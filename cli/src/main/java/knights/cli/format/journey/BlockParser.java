package knights.cli.format.journey;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigDecimal;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/**
 * Parses whole lines of text into a {@link Block}.
 *
 * <p>Lines of digits and ordinary separators are read a number at a time (two, if they are short),
 * from one eight-byte word, with no branch on the number's length. Any other line is read again by
 * {@link Line}, which alone decides what is a title, a quoted cell or a mistake. One parser serves
 * one thread at a time.
 */
final class BlockParser {
  /** How many bytes the text's array must have past its last line. */
  static final int PADDING = Long.BYTES;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ZEROS = 0x3030303030303030L;

  /** Added to a byte, sets its top bit if it is over 9. */
  private static final long OVER_NINE = 0x7676767676767676L;

  private static final long TOP_BITS = 0x8080808080808080L;

  /** Room for NumPy's nineteen digits, and too short for a slow conversion. */
  private static final int MAX_DECIMAL_LENGTH = 40;

  private int[] numbers = {};
  private int[] widths = new int[1 << 8];
  private int[] linesAbove = new int[widths.length];
  private Map<Integer, String> badCells = new HashMap<>();
  private int count;
  private int rows;
  private int lines;

  /** Parses the first {@code end} bytes, which end in a line feed. */
  Block parse(byte[] text, int end) {
    // Every cell, even an empty one, has a separator after it.
    if (numbers.length < end) {
      numbers = new int[end];
    }
    badCells = new HashMap<>();
    count = 0;
    rows = 0;
    lines = 0;
    int at = 0;
    while (at < end) {
      at = parseLine(text, at);
    }
    return new Block(
        Arrays.copyOf(numbers, count),
        Arrays.copyOf(widths, rows),
        Arrays.copyOf(linesAbove, rows),
        lines,
        badCells);
  }

  /** Gives the start of the next line. */
  private int parseLine(byte[] text, int start) {
    int[] numbers = this.numbers;
    int filled = count;
    int at = start;
    while (true) {
      long digits = (long) WORDS.get(text, at) ^ ZEROS;
      long others = ((digits + OVER_NINE) | digits) & TOP_BITS;
      int length = Long.numberOfTrailingZeros(others) >>> 3;
      int bothEnd = Long.numberOfTrailingZeros(others & (others - 1)) >>> 3;
      int second = bothEnd - length - 1;
      if (isShort(length) && isShort(second) && text[at + length] == ' ') {
        long fours = joinFours(atTopOfLowHalf(digits, length) | atTop(digits, length + 1, second));
        numbers[filled++] = (char) fours;
        numbers[filled++] = (char) (fours >>> Integer.SIZE);
        length = bothEnd;
      } else if (length > 0) {
        numbers[filled++] = joinEight(atTop(digits, 0, length));
      }
      byte after = text[at + length];
      at += length + 1;
      if (after == ' ') {
        continue;
      }
      if (after == '\n') {
        endLine(filled);
        return at;
      }
      if (after != '\t' && (length == 0 || (after != ',' && after != ';'))) {
        return parseUnusualLine(text, start);
      }
    }
  }

  /** One to three digits: two such numbers, each with its separator, fit in a word. */
  private static boolean isShort(int length) {
    return length > 0 && length < Integer.BYTES;
  }

  /** The word's bytes from {@code from} on, moved to its top, so that zeros lead the number. */
  private static long atTop(long digits, int from, int length) {
    return (digits >>> (Byte.SIZE * from)) << (Long.SIZE - Byte.SIZE * length);
  }

  private static long atTopOfLowHalf(long digits, int length) {
    return atTop(digits, 0, length) >>> Integer.SIZE;
  }

  /** Eight digits, the first in the lowest byte, as a number of four digits in each half. */
  private static long joinFours(long digits) {
    long pairs = ((digits * (10 * (1L << 8) + 1)) >>> 8) & 0x00FF00FF00FF00FFL;
    return ((pairs * (100 * (1L << 16) + 1)) >>> 16) & 0x0000FFFF0000FFFFL;
  }

  private static int joinEight(long digits) {
    return (int) ((joinFours(digits) * (10_000 * (1L << 32) + 1)) >>> 32);
  }

  private int parseUnusualLine(byte[] text, int start) {
    int end = start;
    while (text[end] != '\n') {
      end++;
    }
    Line line = withoutComment(Line.decode("", 0, text, start, end));
    int filled = count;
    boolean data = !line.isBlank() && !line.isComment() && !line.isTitle();
    for (String cell : data ? line.cells() : List.<String>of()) {
      // A grid may start in any column of a spreadsheet.
      if (filled > count || !cell.isEmpty()) {
        long value = valueOf(cell);
        if (value < 0 || value > Integer.MAX_VALUE) {
          badCells.putIfAbsent(rows, cell);
          value = 0;
        }
        numbers[filled++] = (int) value;
      }
    }
    endLine(filled);
    return end + 1;
  }

  /**
   * Also takes whole numbers as pandas, NumPy and spreadsheets write them: 21.0, 2.1e+01, 1,021.
   */
  private static long valueOf(String cell) {
    long value = Numbers.whole(cell);
    if (value != Numbers.NONE
        || cell.length() > MAX_DECIMAL_LENGTH
        || !Numbers.looksNumeric(cell)) {
      return value;
    }
    try {
      boolean grouped = cell.indexOf(',') > 0 && cell.matches("[1-9]\\d{0,2}(,\\d{3})+");
      return new BigDecimal(grouped ? cell.replace(",", "") : cell).intValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      return Numbers.NONE;
    }
  }

  private static Line withoutComment(Line line) {
    String text = line.text();
    for (String mark : List.of(" #", "\t#", " //", "\t//")) {
      int at = text.indexOf(mark);
      text = at < 0 ? text : text.substring(0, at);
    }
    return new Line(line.file(), line.number(), text);
  }

  private void endLine(int filled) {
    if (filled > count) {
      if (rows == widths.length) {
        widths = Arrays.copyOf(widths, 2 * rows);
        linesAbove = Arrays.copyOf(linesAbove, 2 * rows);
      }
      widths[rows] = filled - count;
      linesAbove[rows++] = lines;
      count = filled;
    }
    lines++;
  }
}
