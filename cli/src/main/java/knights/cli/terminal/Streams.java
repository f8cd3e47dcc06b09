package knights.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** A command's standard input, output and error. Messages may come from any thread. */
public final class Streams {
  private static final int BUFFER = 1 << 16;

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean outIsTerminal;
  private final boolean errIsTerminal;
  private volatile boolean quiet;
  private volatile boolean readerLeft;
  private int barWidth;
  private boolean silenced;

  public Streams(
      InputStream in,
      OutputStream out,
      OutputStream err,
      boolean outIsTerminal,
      boolean errIsTerminal) {
    this.in = in;
    this.out = new BufferedOutputStream(new StandardOutput(out), BUFFER);
    this.err = new PrintStream(err, true, UTF_8);
    this.outIsTerminal = outIsTerminal;
    this.errIsTerminal = errIsTerminal;
  }

  /**
   * Java cannot ask if one stream is a terminal, so the launcher lists the descriptors that are.
   */
  @SuppressWarnings("SystemConsoleNull") // The versions that it warns of are left out below.
  public static Streams ofProcess() {
    String listed = System.getProperty("knights.terminals");
    if (listed == null) {
      // Java 22 to 24 offer a console even to a pipe.
      int java = Runtime.version().feature();
      listed = (java < 22 || java > 24) && System.console() != null ? "12" : "";
    }
    // System.out would swallow a failed write.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    return new Streams(System.in, out, System.err, listed.contains("1"), listed.contains("2"));
  }

  public InputStream in() {
    return in;
  }

  /** Returns standard output, buffered, and flushed at the end. A failed write is a Failure. */
  public OutputStream out() {
    return out;
  }

  public void print(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
  }

  /** Writes a line to standard error, unless --quiet was given. */
  public void message(String line) {
    if (!quiet) {
      error(line);
    }
  }

  /** Writes a line to standard error, even with --quiet. Control characters are made harmless. */
  public synchronized void error(String line) {
    StringBuilder shown = new StringBuilder("knights: ");
    for (int i = 0; i < line.length(); i++) {
      shown.append(Character.isISOControl(line.charAt(i)) ? ' ' : line.charAt(i));
    }
    eraseBar();
    write(shown + "\n");
  }

  /** Writes a message, and nothing after it: work that is being stopped may fail in any way. */
  public synchronized void lastMessage(String line) {
    // The terminal has echoed ^C after the bar.
    barWidth += errIsTerminal ? "^C".length() : 0;
    eraseBar();
    message(line);
    silenced = true;
  }

  private void write(String text) {
    if (!silenced) {
      err.print(text);
    }
  }

  /** Shows a fault of the program, and where it arose. */
  public synchronized void bug(Throwable bug) {
    error("internal error, please report it with the command: " + bug);
    if (!silenced) {
      bug.printStackTrace(err);
    }
  }

  public void setQuiet(boolean quiet) {
    this.quiet = quiet;
  }

  /** Returns whether a pipe's reader, such as head, has gone: a failure that needs no message. */
  public boolean readerLeft() {
    return readerLeft;
  }

  boolean showsBar() {
    return errIsTerminal && !quiet;
  }

  synchronized void drawBar(String bar) {
    write("\r" + bar + " ".repeat(Math.max(0, barWidth - bar.length())));
    barWidth = bar.length();
  }

  synchronized void eraseBar() {
    if (barWidth > 0) {
      write("\r" + " ".repeat(barWidth) + "\r");
      barWidth = 0;
    }
  }

  /** Keeps results clear of the bar, and stays open when a writer on top of it is closed. */
  private final class StandardOutput extends CheckedStream {
    StandardOutput(OutputStream target) {
      super(target, "to standard output");
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      if (outIsTerminal) {
        synchronized (Streams.this) {
          eraseBar();
          super.write(bytes, offset, length);
        }
      } else {
        super.write(bytes, offset, length);
      }
    }

    @Override
    Failure failure(IOException cause) {
      readerLeft = Failure.reason(cause).equals("Broken pipe");
      return super.failure(cause);
    }
  }
}
