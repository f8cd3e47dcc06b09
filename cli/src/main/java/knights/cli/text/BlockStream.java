package knights.cli.text;

import java.io.IOException;
import java.io.InputStream;

/** A stream that works on blocks of bytes; a single byte is a block of one. */
abstract class BlockStream extends InputStream {
  @Override
  public abstract int read(byte[] into, int offset, int length) throws IOException;

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }
}
