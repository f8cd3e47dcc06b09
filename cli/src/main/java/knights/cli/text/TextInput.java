package knights.cli.text;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A text file or standard input, in UTF-8, UTF-16 or UTF-32, with any line ends.
 *
 * <p>Take the text as lines ({@link #nextLine}) or as bytes ({@link #utf8}), not both. Every
 * failure is an {@link InputException}. Bytes of another encoding come as U+FFFD, and a reader
 * refuses that where it needs the letters.
 */
public final class TextInput implements AutoCloseable {
  /** The longest line, in characters. A Python list of a million edges is one line. */
  public static final int MAX_LINE_BYTES = 1 << 26;

  /** The argument that stands for standard input. */
  public static final String STANDARD_INPUT = "-";

  /** Jackson tells the encoding from this many bytes. */
  private static final int HEAD_BYTES = 4;

  private static final int BUFFER = 1 << 13;

  private final String name;
  private final InputStream bytes;
  private final Charset charset;
  private final BufferedReader reader;
  private @Nullable Line peeked;
  private long linesRead;
  private int charsSinceLineEnd;
  private char lastChar;

  private TextInput(String name, InputStream bytes, Charset charset) {
    this.name = name;
    this.bytes = bytes;
    this.charset = charset;
    reader = new BufferedReader(new BoundedReader(), BUFFER);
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
      byte[] head = raw.readNBytes(HEAD_BYTES);
      // A terminal reports its end only once, and a sequence never asks again.
      InputStream all = new ByteArrayInputStream(head);
      if (head.length == HEAD_BYTES) {
        all = new SequenceInputStream(all, raw);
      } else {
        raw.close();
      }
      return new TextInput(name, all, encoding(head));
    } catch (IOException e) {
      throw new InputException(name, e);
    }
  }

  private static Charset encoding(byte[] head) throws IOException {
    IOContext context =
        new IOContext(
            StreamReadConstraints.defaults(),
            StreamWriteConstraints.defaults(),
            ErrorReportConfiguration.defaults(),
            new BufferRecycler(),
            ContentReference.unknown(),
            false);
    var bootstrapper = new ByteSourceJsonBootstrapper(context, head, 0, head.length);
    return Charset.forName(bootstrapper.detectEncoding().getJavaName());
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

  /** The refusal of a line that is past a limit, to be thrown. */
  public InputException lineTooLong(long line, int limit) {
    return new InputException(
        name, line, "the line is longer than the limit of " + limit + " characters");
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

  /** Whether the line just taken is the last, and has no line end. */
  public boolean endsMidLine() {
    return peekLine() == null && lastChar != '\n' && lastChar != '\r';
  }

  /**
   * The text as UTF-8, for a reader that is faster than decoding. It may hold a byte-order mark.
   */
  @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
  public InputStream utf8() {
    if (charset.equals(StandardCharsets.UTF_8)) {
      return bytes;
    }
    return new SequenceInputStream(
        new Enumeration<InputStream>() {
          @Override
          public boolean hasMoreElements() {
            return peekLine() != null;
          }

          @Override
          public InputStream nextElement() {
            String text = Objects.requireNonNull(nextLine()).text() + "\n";
            return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
          }
        });
  }

  /** The refusal of a file that holds a zero byte, as no text does, to be thrown. */
  public InputException notText() {
    return error("this is not a text file; save it as plain text or CSV, in UTF-8");
  }

  private @Nullable Line readLine() {
    String text;
    try {
      text = reader.readLine();
    } catch (IOException e) {
      throw new InputException(name, e);
    }
    charsSinceLineEnd = 0;
    if (text == null) {
      return null;
    } else if (text.indexOf(0) >= 0) {
      throw notText();
    }
    return Line.withoutMarks(name, ++linesRead, text);
  }

  @Override
  public void close() {
    try {
      bytes.close();
    } catch (IOException e) {
      throw new InputException(name, e);
    }
  }

  /** Stops a line with no end before it fills the memory. */
  private final class BoundedReader extends InputStreamReader {
    BoundedReader() {
      super(bytes, charset);
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      if (charsSinceLineEnd > MAX_LINE_BYTES) {
        throw lineTooLong(linesRead + 1, MAX_LINE_BYTES);
      }
      int read = super.read(into, offset, length);
      charsSinceLineEnd += read;
      lastChar = read > 0 ? into[offset + read - 1] : lastChar;
      return read;
    }
  }
}
