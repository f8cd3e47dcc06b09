package knights.cli.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import knights.cli.option.Arguments;
import knights.cli.option.Flags;
import knights.cli.option.Words;
import knights.cli.terminal.CheckedStream;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Streams;
import org.jspecify.annotations.Nullable;

/**
 * Where results go: standard output, or the file of -o. A file is written under another name and
 * takes its place only at {@link #commit}, so it is whole or untouched. Open it before the work, so
 * that a bad path is refused at once. A failed write is a {@link Failure}.
 */
public final class Output implements AutoCloseable {
  private static final int BUFFER = 1 << 16;

  private final OutputStream stream;
  private final @Nullable FileOutputStream file;
  private final @Nullable Path draft;
  private final Path target;

  private Output(
      OutputStream stream, @Nullable FileOutputStream file, @Nullable Path draft, Path target) {
    this.stream = stream;
    this.file = file;
    this.draft = draft;
    this.target = target;
  }

  /** Opens -o or standard output. Refuses an input, and a counts table without --force. */
  public static Output open(Arguments arguments, Streams streams, Collection<Path> inputs) {
    Optional<Path> path = path(arguments);
    return path.isPresent()
        ? toFile(path.get(), inputs, arguments.has(Flags.FORCE))
        : new Output(streams.out(), null, null, Path.of("-"));
  }

  /** Returns the file of -o; empty for standard output. */
  public static Optional<Path> path(Arguments arguments) {
    String name = arguments.value(Flags.OUTPUT).orElse("-");
    if (name.isEmpty()) {
      throw Failure.badInput("-o needs a file's name");
    }
    boolean standard = name.equals("-") || name.equals("/dev/stdout");
    return standard ? Optional.empty() : Optional.of(Path.of(name));
  }

  /** Returns the extension of -o in lower case, without the dot; or the empty string. */
  public static String extension(Arguments arguments) {
    String name = arguments.value(Flags.OUTPUT).orElse("");
    int dot = name.lastIndexOf('.');
    return dot > name.lastIndexOf('/') ? Words.lower(name.substring(dot + 1)) : "";
  }

  /** Opens a file. Refuses an input, and a counts table unless it may be replaced. */
  public static Output toFile(Path path, Collection<Path> inputs, boolean replacesCounts) {
    try {
      if (Files.isDirectory(path)) {
        throw Failure.badInput("cannot write " + path + ": it is a folder; name a file");
      } else if (Files.isRegularFile(path)) {
        requireReplaceable(path, inputs, replacesCounts);
        return drafted(path, path.toRealPath());
      } else if (Files.exists(path)) {
        // A device or a pipe cannot be replaced.
        FileOutputStream device = new FileOutputStream(path.toFile());
        return new Output(checked(device, path), device, null, path);
      }
      return drafted(path, path.toAbsolutePath());
    } catch (IOException e) {
      throw Failure.badInput("cannot write " + path + ": " + Failure.reason(e));
    }
  }

  private static void requireReplaceable(Path path, Collection<Path> inputs, boolean replacesCounts)
      throws IOException {
    for (Path input : inputs) {
      if (Files.exists(input) && Files.isSameFile(input, path)) {
        throw Failure.badInput("will not write over the input " + path + ": name another file");
      }
    }
    if (!Files.isWritable(path)) {
      throw Failure.badInput("cannot write " + path + ": permission denied");
    }
    if (!replacesCounts && holdsCounts(path)) {
      throw Failure.badInput(
          path + " holds a counts table: name another file, or replace it with --force");
    }
  }

  /** Looks for a line that names a counts table's columns, in CSV or JSON, in any encoding. */
  private static boolean holdsCounts(Path path) throws IOException {
    String head;
    try (InputStream in = Files.newInputStream(path)) {
      head = Words.lower(new String(in.readNBytes(BUFFER), ISO_8859_1));
    }
    for (String line : head.replaceAll("[^a-z0-9_,;:{\t\r\n]", "").split("[\r\n]", -1)) {
      List<String> cells = List.of(line.split("[,;:{\t]", -1));
      if (cells.containsAll(List.of("rows", "cols"))
          && (cells.contains("undirected")
              || cells.contains("directed")
              || cells.contains("count"))) {
        return true;
      }
    }
    return false;
  }

  private static Output drafted(Path name, Path target) throws IOException {
    Path draft = target.resolveSibling(".knights-" + Long.toHexString(System.nanoTime()) + ".part");
    Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW).close();
    // Ctrl-C runs no finally block.
    draft.toFile().deleteOnExit();
    FileOutputStream file = new FileOutputStream(draft.toFile());
    return new Output(checked(file, name), file, draft, target);
  }

  private static OutputStream checked(OutputStream file, Path name) {
    return new BufferedOutputStream(new CheckedStream(file, name.toString()), BUFFER);
  }

  /** Returns the buffered stream. Closing it only flushes it. */
  public OutputStream stream() {
    return stream;
  }

  /** Writes text as UTF-8. */
  public void print(String text) throws IOException {
    stream.write(text.getBytes(UTF_8));
  }

  /** Puts the finished file in its place. Flush any writer on top of the stream first. */
  public void commit() {
    try {
      stream.flush();
      if (file != null && draft != null) {
        file.getFD().sync();
        file.close();
        var view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view != null && Files.exists(target)) {
          view.setPermissions(Files.getPosixFilePermissions(target));
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw Failure.cannotWrite(target, e);
    }
  }

  /** Drops the file unless it was committed. */
  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
    if (draft != null) {
      Files.deleteIfExists(draft);
    }
  }
}
