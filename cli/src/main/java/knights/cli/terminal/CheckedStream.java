package knights.cli.terminal;

import java.io.IOException;
import java.io.OutputStream;

/**
 * Turns a failed write into a {@link Failure} that names the output, and that no PrintWriter on top
 * can swallow. Closing it leaves the target open for its owner.
 */
public class CheckedStream extends OutputStream {
  private final OutputStream target;
  private final String name;

  public CheckedStream(OutputStream target, String name) {
    this.target = target;
    this.name = name;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      target.write(bytes, offset, length);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public void flush() {
    try {
      target.flush();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  Failure failure(IOException cause) {
    return Failure.cannotWrite(name, cause);
  }
}
