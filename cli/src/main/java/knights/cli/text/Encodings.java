package knights.cli.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;

/** Tells a file's encoding from its first bytes, and turns it into UTF-8 with no mark. */
final class Encodings {
  private static final int SAMPLE_BYTES = 4096;

  private Encodings() {}

  static InputStream toUtf8(String name, InputStream raw) throws IOException {
    byte[] head = raw.readNBytes(SAMPLE_BYTES);
    Charset charset = UTF_8;
    int mark = 0;
    if (startsWith(head, 0xEF, 0xBB, 0xBF)) {
      mark = 3;
    } else if (startsWith(head, 0xFF, 0xFE, 0, 0) || startsWith(head, 0, 0, 0xFE, 0xFF)) {
      charset = Charset.forName(head[0] == 0 ? "UTF-32BE" : "UTF-32LE");
      mark = 4;
    } else if (startsWith(head, 0xFF, 0xFE) || startsWith(head, 0xFE, 0xFF)) {
      charset = head[0] == (byte) 0xFE ? UTF_16BE : UTF_16LE;
      mark = 2;
    } else {
      charset = guess(name, head);
    }
    PushbackInputStream text = new PushbackInputStream(raw, SAMPLE_BYTES);
    text.unread(head, mark, head.length - mark);
    return charset.equals(UTF_8) ? text : new Recoded(new InputStreamReader(text, charset));
  }

  /** UTF-8 text has no zero bytes; in UTF-16 each digit and space has one, always on one side. */
  private static Charset guess(String name, byte[] head) {
    int[] zeros = new int[2];
    for (int at = 0; at < head.length; at++) {
      if (head[at] == 0) {
        zeros[at % 2]++;
      }
    }
    int most = Math.max(zeros[0], zeros[1]);
    int least = Math.min(zeros[0], zeros[1]);
    if (most == 0) {
      return UTF_8;
    }
    if (most < head.length / 8 || least > most / 8) {
      throw new InputException(name, "this is not a text file; save it as plain text or CSV");
    }
    return zeros[0] > zeros[1] ? UTF_16BE : UTF_16LE;
  }

  private static boolean startsWith(byte[] head, int... mark) {
    for (int at = 0; at < mark.length; at++) {
      if (at == head.length || head[at] != (byte) mark[at]) {
        return false;
      }
    }
    return true;
  }

  /** The characters of a reader, as UTF-8. */
  private static final class Recoded extends BlockStream {
    private final Reader reader;
    private final char[] chars = new char[1 << 13];
    private int heldChars;
    private byte[] bytes = {};
    private int taken;

    Recoded(Reader reader) {
      this.reader = reader;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      while (taken == bytes.length) {
        int read = reader.read(chars, heldChars, chars.length - heldChars);
        if (read < 0) {
          return -1;
        }
        int end = heldChars + read;
        // The halves of a surrogate pair have to be encoded together.
        heldChars = Character.isHighSurrogate(chars[end - 1]) ? 1 : 0;
        bytes = new String(chars, 0, end - heldChars).getBytes(UTF_8);
        taken = 0;
        chars[0] = chars[end - 1];
      }
      int count = Math.min(length, bytes.length - taken);
      System.arraycopy(bytes, taken, into, offset, count);
      taken += count;
      return count;
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
