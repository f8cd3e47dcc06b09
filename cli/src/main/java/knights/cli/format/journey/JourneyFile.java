package knights.cli.format.journey;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import knights.cli.text.InputException;
import knights.cli.text.TextInput;
import org.jspecify.annotations.Nullable;

/** One input of {@code journey}: a file or standard input. */
public final class JourneyFile {
  /** The length of a pipe. */
  public static final long UNKNOWN_LENGTH = -1;

  /** A spreadsheet runs a cell that starts with one of these, even after blanks. */
  private static final String FORMULA_STARTS = "=+-@ \t\r\n";

  private final String cell;
  private final @Nullable Path path;
  private final InputStream standardInput;
  private final long length;

  private JourneyFile(String cell, @Nullable Path path, InputStream standardInput, long length) {
    this.cell = cell;
    this.path = path;
    this.standardInput = standardInput;
    this.length = length;
  }

  static JourneyFile of(InputStream standardInput) {
    return new JourneyFile(TextInput.STANDARD_INPUT, null, standardInput, UNKNOWN_LENGTH);
  }

  /** The files that the operands name. One that is missing is refused before any work starts. */
  public static List<JourneyFile> list(List<String> operands, InputStream standardInput) {
    List<JourneyFile> files = new ArrayList<>();
    for (String operand : operands) {
      if (operand.equals(TextInput.STANDARD_INPUT)) {
        if (operands.indexOf(operand) != operands.lastIndexOf(operand)) {
          throw new InputException("-", "standard input can be read only once");
        }
        files.add(of(standardInput));
      } else if (operand.isEmpty()) {
        throw new InputException("''", "a file's name cannot be empty");
      } else {
        Path path = TextInput.path(operand);
        for (Path file : Files.isDirectory(path) ? contents(path) : List.of(path)) {
          files.add(of(file));
        }
      }
    }
    return files;
  }

  private static JourneyFile of(Path path) {
    String name = path.toString();
    try {
      BasicFileAttributes about = Files.readAttributes(path, BasicFileAttributes.class);
      return new JourneyFile(
          asText(name),
          path,
          InputStream.nullInputStream(),
          about.isRegularFile() ? about.size() : UNKNOWN_LENGTH);
    } catch (IOException e) {
      throw new InputException(name, e);
    }
  }

  /** The same path, spelt so that no spreadsheet takes it for a formula. */
  public static String asText(String name) {
    return FORMULA_STARTS.indexOf(name.charAt(0)) >= 0 ? "./" + name : name;
  }

  private static List<Path> contents(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> files = entries.filter(JourneyFile::holdsBoards).sorted().toList();
      if (files.isEmpty()) {
        throw new InputException(folder.toString(), "the folder has no *.in or *.txt file");
      }
      return files;
    } catch (IOException e) {
      throw new InputException(folder.toString(), e);
    } catch (UncheckedIOException e) {
      throw new InputException(folder.toString(), new IOException(e.getMessage(), e));
    }
  }

  /** Hidden files are left out, as a shell's * does: macOS puts a ._ file beside each copy. */
  private static boolean holdsBoards(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return (name.endsWith(".in") || name.endsWith(".txt"))
        && !name.startsWith(".")
        && !Files.isDirectory(file);
  }

  /** What the {@code file} column says. */
  String cell() {
    return cell;
  }

  /** What messages say. It starts the {@code note} column, so it too is safe in a spreadsheet. */
  String name() {
    return path == null ? "standard input" : cell;
  }

  public @Nullable Path path() {
    return path;
  }

  /** In bytes, or {@link #UNKNOWN_LENGTH}. */
  public long length() {
    return length;
  }

  /** Opens the input, and reports the length of each read from it. */
  TextInput open(IntConsumer onRead) {
    try {
      InputStream raw = path == null ? standardInput : Files.newInputStream(path);
      return TextInput.of(
          name(),
          new FilterInputStream(raw) {
            @Override
            public int read(byte[] into, int offset, int wanted) throws IOException {
              int read = super.read(into, offset, wanted);
              onRead.accept(Math.max(0, read));
              return read;
            }
          });
    } catch (IOException e) {
      throw new InputException(name(), e);
    }
  }
}
