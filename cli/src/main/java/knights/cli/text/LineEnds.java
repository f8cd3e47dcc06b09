package knights.cli.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;

/** Turns CRLF and CR into LF, and ends a last line that has no end. */
final class LineEnds extends BlockStream {
  /** Small enough for a slice's copy to stay in the processor's nearest cache. */
  private static final int SLICE = 1 << 13;

  private final InputStream in;
  private byte previous = '\n';

  LineEnds(InputStream in) {
    this.in = in;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int kept = 0;
    while (kept == 0 && length > 0) {
      int read = in.read(into, offset, length);
      if (read < 0) {
        return endLastLine(into, offset);
      }
      byte last = into[offset + read - 1];
      boolean clean = previous != '\r' && !hasReturn(into, offset, offset + read);
      kept = clean ? read : dropReturns(into, offset, offset + read);
      previous = last;
    }
    return kept;
  }

  private int endLastLine(byte[] into, int offset) {
    if (previous == '\n' || previous == '\r') {
      return -1;
    }
    previous = '\n';
    into[offset] = '\n';
    return 1;
  }

  /** A string's search uses vector instructions, which pays for the copy several times over. */
  private static boolean hasReturn(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += SLICE) {
      if (new String(bytes, at, Math.min(SLICE, to - at), ISO_8859_1).indexOf('\r') >= 0) {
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
    return end - from;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
