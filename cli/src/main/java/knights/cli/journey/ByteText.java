package knights.cli.journey;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** Text being built as UTF-8, with no lock and no string for each number. */
public final class ByteText {
  private static final int MAX_DIGITS = 19;

  private byte[] bytes = new byte[1 << 10];
  private int length;

  /** Makes room for this many more bytes. */
  void reserve(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(length + more + MAX_DIGITS, length + length / 2));
    }
  }

  ByteText add(char ascii) {
    reserve(1);
    bytes[length++] = (byte) ascii;
    return this;
  }

  ByteText add(byte[] more) {
    reserve(more.length);
    System.arraycopy(more, 0, bytes, length, more.length);
    length += more.length;
    return this;
  }

  ByteText add(String text) {
    return add(text.getBytes(UTF_8));
  }

  /** Adds a number that is not negative. */
  ByteText number(long value) {
    int digits = 1;
    for (long power = 10; digits < MAX_DIGITS && value >= power; power *= 10) {
      digits++;
    }
    reserve(digits);
    long rest = value;
    for (int at = length + digits - 1; at >= length; at--) {
      bytes[at] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    length += digits;
    return this;
  }

  /** Writes all that was added. */
  public void writeTo(OutputStream out) {
    try {
      // A file's stream copies what it is given, so a huge text goes in slices.
      for (int at = 0; at < length; at += 1 << 20) {
        out.write(bytes, at, Math.min(1 << 20, length - at));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
