package knights.cli.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Text as UTF-8 with LF line ends, for the journey scanner, which reads faster than text can be
 * decoded. A file that is UTF-8 already is passed on as it is, but for its CRs.
 */
final class ByteLines {
  /** Small enough for a slice's copy to stay in the processor's nearest cache. */
  private static final int SLICE = 1 << 13;

  private final TextInput input;
  private final boolean recoded;
  private InputStream source;
  private byte previous = '\n';
  private boolean begun;

  /** Reads {@code utf8}; or, if that is null, the input's lines. */
  ByteLines(TextInput input, @Nullable InputStream utf8) {
    this.input = input;
    recoded = utf8 == null;
    source = utf8 == null ? InputStream.nullInputStream() : utf8;
  }

  int read(byte[] into, int offset, int length) throws IOException {
    int end = offset;
    while (end < offset + length) {
      int read = source.read(into, end, offset + length - end);
      if (read > 0) {
        byte last = into[end + read - 1];
        boolean clean = previous != '\r' && !holds('\r', into, end, end + read);
        end = clean ? end + read : dropReturns(into, end, end + read);
        previous = last;
      } else if (!refill()) {
        break;
      }
    }
    if (!begun && holds('\0', into, offset, Math.min(end, offset + SLICE))) {
      throw input.notText();
    }
    begun = true;
    return end - offset;
  }

  /** Goes on with the next recoded line, or with the line end that the last line lacks. */
  private boolean refill() {
    Line line = recoded ? input.nextLine() : null;
    if (line == null && (previous == '\n' || previous == '\r')) {
      return false;
    }
    source = new ByteArrayInputStream((line == null ? "\n" : line.text() + "\n").getBytes(UTF_8));
    return true;
  }

  /** A string's search uses vector instructions, which pays for the copy several times over. */
  private static boolean holds(char c, byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += SLICE) {
      if (new String(bytes, at, Math.min(SLICE, to - at), ISO_8859_1).indexOf(c) >= 0) {
        return true;
      }
    }
    return false;
  }

  private int dropReturns(byte[] bytes, int from, int to) {
    byte before = previous;
    int end = from;
    for (int at = from; at < to; at++) {
      byte b = bytes[at];
      if (b != '\n' || before != '\r') {
        bytes[end++] = b == '\r' ? (byte) '\n' : b;
      }
      before = b;
    }
    return end;
  }
}
