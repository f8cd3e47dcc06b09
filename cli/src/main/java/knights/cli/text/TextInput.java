package knights.cli.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A text file or standard input, whatever its encoding and line ends.
 *
 * <p>UTF-8 and UTF-16 are read with or without a byte-order mark, and lines may end in LF, CRLF, CR
 * or, at the end, nothing. Take the text as lines ({@link #nextLine}) or as bytes ({@link #read}),
 * not both. Every failure is an {@link InputException}.
 */
public final class TextInput implements AutoCloseable {
  /** The longest line, in bytes of UTF-8. */
  public static final int MAX_LINE_BYTES = 1 << 20;

  /** The argument that stands for standard input. */
  public static final String STANDARD_INPUT = "-";

  private final String name;
  private final InputStream text;
  private byte[] buffer = {};
  private int start;
  private int end;
  private long linesRead;
  private @Nullable Line peeked;

  private TextInput(String name, InputStream text) {
    this.name = name;
    this.text = text;
  }

  /** Opens the file that a command-line argument names; {@code -} is standard input. */
  public static TextInput open(String argument, InputStream standardInput) {
    return argument.equals(STANDARD_INPUT)
        ? of("standard input", standardInput)
        : open(path(argument));
  }

  /** Opens a file. */
  public static TextInput open(Path file) {
    String name = file.toString();
    if (Files.isDirectory(file)) {
      throw new InputException(name, "this is a folder, not a file");
    }
    try {
      return of(name, Files.newInputStream(file));
    } catch (IOException e) {
      throw new InputException(name, e);
    }
  }

  /** Reads a stream, and closes it in the end; messages call it {@code name}. */
  public static TextInput of(String name, InputStream raw) {
    try {
      try {
        return new TextInput(name, new LineEnds(Encodings.toUtf8(name, raw)));
      } catch (IOException | InputException e) {
        raw.close();
        throw e;
      }
    } catch (IOException e) {
      throw new InputException(name, e);
    }
  }

  /** The path that an argument names. */
  public static Path path(String argument) {
    try {
      return Path.of(argument);
    } catch (InvalidPathException e) {
      throw new InputException(InputException.quote(argument), "not a file name: " + e.getReason());
    }
  }

  /** What messages call this input. */
  public String name() {
    return name;
  }

  /** A fault of the input as a whole, to be thrown. */
  public InputException error(String cause) {
    return new InputException(name, cause);
  }

  /** The refusal of a line longer than {@link #MAX_LINE_BYTES}, to be thrown. */
  public InputException lineTooLong(long line) {
    return new InputException(
        name, line, "the line is longer than the limit of " + MAX_LINE_BYTES + " bytes");
  }

  /** The next line, empty ones included, or null at the end. */
  public @Nullable Line nextLine() {
    Line line = peekLine();
    peeked = null;
    return line;
  }

  /** The line that {@link #nextLine} will give. */
  public @Nullable Line peekLine() {
    if (peeked == null) {
      peeked = readLine();
    }
    return peeked;
  }

  /**
   * Reads UTF-8 with no mark, in which every line, the last included, ends in LF.
   *
   * @return the number of bytes read, which is less than {@code length} only at the end
   */
  public int read(byte[] into, int offset, int length) {
    try {
      return text.readNBytes(into, offset, length);
    } catch (IOException e) {
      throw new InputException(name, e);
    }
  }

  private @Nullable Line readLine() {
    int length = 0;
    while (true) {
      if (start + length == end && !fill()) {
        return null;
      }
      if (buffer[start + length] == '\n') {
        break;
      }
      if (++length > MAX_LINE_BYTES) {
        throw lineTooLong(linesRead + 1);
      }
    }
    Line line = Line.decode(name, ++linesRead, buffer, start, start + length);
    start += length + 1;
    return line;
  }

  private boolean fill() {
    System.arraycopy(buffer, start, buffer, 0, end - start);
    end -= start;
    start = 0;
    if (end == buffer.length) {
      buffer = Arrays.copyOf(buffer, Math.max(1 << 13, 2 * end));
    }
    int read = read(buffer, end, buffer.length - end);
    end += read;
    return read > 0;
  }

  @Override
  public void close() {
    try {
      text.close();
    } catch (IOException e) {
      throw new InputException(name, e);
    }
  }
}
