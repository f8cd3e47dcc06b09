package knights.cli.journey;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import knights.cli.text.Cells;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * A run of whole lines of text, and the numbers on them. A row is a line with numbers: not empty, a
 * title or a comment. A block is filled and parsed again and again, by one thread at a time.
 *
 * <p>Lines of digits and ordinary separators are read a number at a time (two, if they are short),
 * from one eight-byte word, with no branch on the number's length. Any other line is read again by
 * {@link Line}, which alone decides what is a title, a quoted cell or a mistake.
 */
final class NumberBlock {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ZEROS = 0x3030303030303030L;

  /** Added to a byte, sets its top bit if it is over 9. */
  private static final long OVER_NINE = 0x7676767676767676L;

  private static final long TOP_BITS = 0x8080808080808080L;

  /** The first cell that is no whole number, by row. */
  private final Map<Integer, String> slips = new HashMap<>();

  private byte[] text = {};
  private int[] numbers = {};
  private int[] offsets = new int[1 << 8];
  private int[] linesAbove = new int[offsets.length];
  private int bytes;
  private int rows;
  private int lines;
  private long firstLine;
  private boolean binary;

  /** Returns the array for the text, with room for so many bytes, and a word to read past them. */
  byte[] text(int room) {
    if (text.length < room + Long.BYTES) {
      text = Arrays.copyOf(text, room + Long.BYTES);
    }
    return text;
  }

  /** Parses the text's first {@code end} bytes, which end with a line. */
  NumberBlock parse(int end) {
    // Every cell, even an empty one, has a separator after it.
    numbers = numbers.length < end ? new int[text.length] : numbers;
    slips.clear();
    binary = false;
    bytes = end;
    rows = 0;
    lines = 0;
    for (int at = 0; at < end; lines++) {
      at = parseLine(text, at);
    }
    return this;
  }

  /** Places the block in its file, and returns the line after its last. */
  long startAt(long line) {
    firstLine = line;
    return line + lines;
  }

  int bytes() {
    return bytes;
  }

  /** Returns whether it holds a zero byte, as no text does. */
  boolean isBinary() {
    return binary;
  }

  int rows() {
    return rows;
  }

  /** Returns every cell of every row; 0 for one that is not a whole number. */
  int[] numbers() {
    return numbers;
  }

  int offset(int row) {
    return offsets[row];
  }

  int first(int row) {
    return numbers[offsets[row]];
  }

  int width(int row) {
    return offsets[row + 1] - offsets[row];
  }

  long line(int row) {
    return firstLine + linesAbove[row];
  }

  /** Returns whether so many rows from this one on are good, as wide, and on successive lines. */
  boolean hasSquare(int row, int size) {
    boolean square =
        slips.isEmpty() && size <= rows - row && line(row + size - 1) - line(row) == size - 1;
    for (int next = row; square && next < row + size; next++) {
      square = width(next) == size;
    }
    return square;
  }

  /** Returns the row's first cell that is not a whole number. */
  @Nullable String badCell(int row) {
    return slips.isEmpty() ? null : slips.get(row);
  }

  /** Returns whether the row has a word, so that it may be a title such as "2 boards". */
  boolean hasWord(int row) {
    String slip = badCell(row);
    return slip != null && !slip.isEmpty() && !Numbers.looksNumeric(slip);
  }

  /** Gives the start of the next line. */
  private int parseLine(byte[] text, int start) {
    int[] numbers = this.numbers;
    int filled = offsets[rows];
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
      if (after == '\n' || after == '\r') {
        endRow(filled);
        return pastLineEnd(text, at - 1);
      }
      if (after != '\t' && (length == 0 || (after != ',' && after != ';'))) {
        return parseUnusualLine(text, start);
      }
    }
  }

  private static int pastLineEnd(byte[] text, int at) {
    return text[at] == '\r' && text[at + 1] == '\n' ? at + 2 : at + 1;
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
    while (text[end] != '\n' && text[end] != '\r') {
      binary |= text[end++] == 0;
    }
    Line line = Line.decode("", lines, text, start, end);
    String data = line.isComment() || Markup.isRule(line) ? "" : line.text();
    data = Marks.REMARK_OR_FRAME.matcher(data).replaceAll(" ");
    if (!line.withText(Marks.ROW_END.matcher(data).replaceAll(" ")).isTitle()) {
      for (String row : Marks.ROW_END.split(data, -1)) {
        addCells(Cells.split(row));
      }
    }
    return pastLineEnd(text, end);
  }

  /** Compiled only if a line is unusual. */
  private static final class Marks {
    static final Pattern REMARK_OR_FRAME = Pattern.compile("[ \t](?:#|//).*|[|\u2502({\\[]");
    static final Pattern ROW_END = Pattern.compile("[)}\\]]");
  }

  private void addCells(List<String> cells) {
    int filled = offsets[rows];
    for (String cell : cells) {
      // A grid may start in any column of a spreadsheet.
      if (filled > offsets[rows] || !cell.isEmpty()) {
        long value = Numbers.whole(cell);
        boolean bad = value == Numbers.NONE || value > Integer.MAX_VALUE;
        if (bad) {
          slips.putIfAbsent(rows, cell);
        }
        numbers[filled++] = bad ? 0 : (int) value;
      }
    }
    endRow(filled);
  }

  private void endRow(int filled) {
    if (filled > offsets[rows]) {
      if (rows + 1 == offsets.length) {
        offsets = Arrays.copyOf(offsets, 2 * offsets.length);
        linesAbove = Arrays.copyOf(linesAbove, offsets.length);
      }
      linesAbove[rows++] = lines;
      offsets[rows] = filled;
    }
  }
}
