package knights.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.CheckedStream;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import org.jspecify.annotations.Nullable;

/**
 * Where results go: standard output, or the file of -o. A file is written under another name and
 * takes its place only at {@link #commit}, so it is whole or untouched. Open it before the work, so
 * that a bad path is refused at once. A failed write is a {@link Failure}.
 */
public final class Output implements AutoCloseable {
  private static final int BUFFER = 1 << 16;

  /** A line of the text that count and sweep write. The buffer may end within its digits. */
  private static final String COUNT_IN_WORDS =
      "(  |.*: )\\d++ ((un)?directed|classes)\\b.*|directed, from each .*|  \\d{1000,}";

  /** The extensions that promise some program's data, each between spaces. */
  private static final String DATA_FILES =
      " csv tsv json jsonl ndjson xml yaml yml toml parquet npy mat sqlite gz zip xz bz2"
          + " dot gv graphml gml gexf g6 s6 d6 mtx hcp tsp col dimacs pgn ";

  private final OutputStream stream;
  private final @Nullable OutputStream file;
  private final Path target;
  private final boolean replacesCounts;

  private Output(
      OutputStream stream, @Nullable OutputStream file, Path target, boolean replacesCounts) {
    this.replacesCounts = replacesCounts;
    this.stream = stream;
    this.file = file;
    this.target = target;
  }

  /** Opens -o or standard output. Refuses an input, and a file of counts without --force. */
  public static Output open(Arguments arguments, Streams streams, Collection<Path> inputs) {
    Optional<Path> path = path(arguments);
    return path.isPresent()
        ? toFile(path.get(), inputs, arguments.has(Flags.FORCE))
        : new Output(streams.out(), null, Path.of("-"), false);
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

  /** Returns the file of -o, unless that is a device or a pipe. */
  public static Optional<Path> file(Arguments arguments) {
    Optional<Path> path = path(arguments);
    boolean special =
        path.isPresent() && Files.exists(path.get()) && !Files.isRegularFile(path.get());
    return special ? Optional.empty() : path;
  }

  /** Returns the extension of -o in lower case, without the dot; or the empty string. */
  public static String extension(Arguments arguments) {
    String name = arguments.value(Flags.OUTPUT).orElse("");
    int dot = name.lastIndexOf('.');
    return dot > name.lastIndexOf('/') ? Spelling.lower(name.substring(dot + 1)) : "";
  }

  /** Returns --format, else the format that the extension of -o names, else the fallback. */
  public static Format format(Arguments arguments, Format fallback) {
    Optional<String> word = arguments.value(Flags.FORMAT);
    if (word.isPresent()) {
      return Spelling.choice("format", word.get(), Format.values());
    }
    refuseOtherPrograms(arguments, "csv", "json");
    return switch (extension(arguments)) {
      case "csv" -> Format.CSV;
      case "json" -> Format.JSON;
      case "txt", "text" -> Format.TEXT;
      default -> fallback;
    };
  }

  /** Refuses an -o, without --format, that names a format other than text or those written. */
  public static void refuseOtherPrograms(Arguments arguments, String... written) {
    String extension = extension(arguments);
    if (arguments.has(Flags.FORMAT) || List.of(written).contains(extension)) {
      return;
    }
    switch (extension) {
      case "svg", "png", "pdf", "jpg", "jpeg", "gif", "eps", "ps", "webp", "bmp", "tif", "tiff" ->
          throw refusal(arguments, "knights plot draws a .csv file as .svg, .png or .pdf");
      case "xlsx", "xls", "ods", "docx", "doc", "odt", "rtf", "html", "htm" ->
          throw refusal(
              arguments,
              "spreadsheets open .csv, and knights table lays out counts as .md or .tex");
      case "md", "markdown", "tex" ->
          throw refusal(arguments, "knights table lays out a .csv file of counts");
      default -> {
        if (DATA_FILES.contains(" " + extension + " ")) {
          throw refusal(arguments, "end the name in .txt or ." + String.join(" or .", written));
        }
      }
    }
  }

  private static Failure refusal(Arguments arguments, String advice) {
    String cause = "this command writes no ." + extension(arguments) + " file: ";
    return Failure.badInput(cause + advice + "; give --format to use this name anyway");
  }

  /** Opens a file. Refuses an input, and a file of counts unless it may be replaced. */
  public static Output toFile(Path path, Collection<Path> inputs, boolean replacesCounts) {
    if (Files.isDirectory(path)) {
      throw Failure.badInput("cannot write " + path + ": it is a folder; name a file");
    }
    try {
      OutputStream file;
      if (Files.isRegularFile(path)) {
        requireReplaceable(path, inputs);
        requireNoCounts(path, replacesCounts);
        file = new Draft(path.toRealPath());
      } else {
        // A device or a pipe cannot be replaced.
        file =
            Files.exists(path)
                ? new FileOutputStream(path.toFile())
                : new Draft(path.toAbsolutePath());
      }
      var checked = new CheckedStream(file, path.toString());
      return new Output(new BufferedOutputStream(checked, BUFFER), file, path, replacesCounts);
    } catch (IOException e) {
      throw Failure.badInput("cannot write " + path + ": " + Failure.reason(e));
    }
  }

  private static void requireReplaceable(Path path, Collection<Path> inputs) throws IOException {
    for (Path input : inputs) {
      if (Files.exists(input) && Files.isSameFile(input, path)) {
        throw Failure.badInput("will not write over the input " + path + ": name another file");
      }
    }
    if (!Files.isWritable(path)) {
      throw Failure.badInput("cannot write " + path + ": permission denied");
    }
  }

  private static void requireNoCounts(Path path, boolean replacesCounts) throws IOException {
    if (!replacesCounts && Files.isRegularFile(path) && holdsCounts(path)) {
      throw Failure.badInput(path + " holds counts: name another file, or replace it with --force");
    }
  }

  /** Looks for a line near the top that names a counts table's columns, or that states a count. */
  private static boolean holdsCounts(Path path) throws IOException {
    try (InputStream file = Files.newInputStream(path);
        TextInput head = TextInput.of("", new ByteArrayInputStream(file.readNBytes(BUFFER)))) {
      for (Line line = head.nextLine(); line != null; line = head.nextLine()) {
        Line names = line.withText(line.text().replaceAll("[{:;\t]", ",").replace("\"", ""));
        if (line.text().matches(COUNT_IN_WORDS) || Header.of(names, Header::namesCounts) != null) {
          return true;
        }
      }
      return false;
    } catch (InputException notText) {
      return false;
    }
  }

  /** Returns the buffered stream. Closing it only flushes it. */
  public OutputStream stream() {
    return stream;
  }

  /** Returns whether what is written is lost unless {@link #commit} succeeds. */
  public boolean isDraft() {
    return file instanceof Draft;
  }

  /** Writes text as UTF-8. */
  public void print(String text) throws IOException {
    stream.write(text.getBytes(UTF_8));
  }

  /** Puts the finished file in its place. Flush any writer on top of the stream first. */
  public void commit() {
    try {
      stream.flush();
      if (file instanceof Draft draft) {
        // Another count may have finished first.
        requireNoCounts(target, replacesCounts);
        draft.commit();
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
  }
}
