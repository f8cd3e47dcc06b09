package knights.cli.journey;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import knights.cli.picture.PictureOptions;
import knights.cli.question.Budget;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.InputException;
import knights.cli.text.Output;
import knights.cli.text.TextInput;
import knights.engine.journey.JourneySolver;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** {@code knights journey}: the least time and fewest swaps for every board of some files. */
public final class JourneyCommand implements Command {
  private static final Option ROUTE = Flags.toggle("route", "add a best route to each row");
  private static final Option FORMAT =
      Flags.valued("format", "F", "csv (default), json or text; else by the extension of -o");

  @Override
  public String help() {
    return """
        Examples:
          knights journey boards.txt -o journeys.csv
          knights journey samples/ --route --format text
          knights journey board.txt -o route.svg
          knights generate --size 10 --count 1000 | knights journey -

        Usage: knights journey FILE|FOLDER|- ... [options]

        A board is N on a line, then N rows that hold 1 to N*N once each. Starting on 1
        as a knight, bishop or rook, land on each number in turn; a move takes a second,
        and so does a swap of piece. A file holds any number of boards, and a folder
        gives its *.in and *.txt files. A bad board gets an invalid row, and exit code 2.
        """;
  }

  @Override
  public List<Option> options() {
    return List.of(
        ROUTE,
        PictureOptions.TITLE,
        Flags.THREADS,
        Flags.MEMORY,
        FORMAT,
        Flags.OUTPUT,
        Flags.OVERWRITE);
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    List<String> files = files(arguments.operands());
    List<Path> inputs = new ArrayList<>();
    long total = 0;
    for (String file : files) {
      // Where the system has this name, it catches "journey - -o a.txt < a.txt".
      boolean piped = file.equals(TextInput.STANDARD_INPUT);
      inputs.add(Path.of(piped ? "/dev/stdin" : file));
      total += piped ? 0 : size(file);
    }
    Optional<PictureOptions> picture = PictureOptions.of(arguments);
    if (picture.isPresent()) {
      try (Output output = Output.open(arguments, streams, inputs)) {
        picture.get().format().write(route(files, picture.get(), streams), output.stream());
        output.commit();
      }
      return 0;
    }
    Format format = Output.format(arguments, Format.CSV);
    Optional<String> fault;
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, inputs);
        // A pipe has no known end, and so no bar.
        Progress progress = total == 0 ? null : Progress.start(streams, "journeys")) {
      long memory = budget.memory();
      JourneyWriter writer =
          new JourneyWriter(
              format, arguments.has(ROUTE), budget.pool(), memory / 2, output.stream());
      long depth = Math.min(4L * budget.threads(), memory / 4 / JourneyReader.BYTES_PER_BLOCK);
      JourneyReader reader =
          new JourneyReader(budget.pool(), (int) depth, meter(progress, (double) total));
      for (String file : files) {
        reader.read(file, streams.in(), board -> writer.add(file, board));
      }
      fault = writer.finish();
      output.commit();
    }
    if (fault.isPresent()) {
      throw Failure.badInput(fault.get());
    }
    return 0;
  }

  private static RoutePicture route(List<String> files, PictureOptions options, Streams streams) {
    List<RoutePicture> routes = new ArrayList<>();
    Consumer<JourneyBoard> sink =
        board -> {
          JourneySolver solver = new JourneySolver();
          board.solveOrRefuse(solver);
          if (!routes.isEmpty()) {
            throw Failure.badInput("a picture shows one board: give a file that holds just one");
          }
          routes.add(new RoutePicture(board.size(), board.numbers(), options.title()));
          solver.route(routes.get(0));
        };
    JourneyReader reader = new JourneyReader(Runnable::run, 1, bytes -> {});
    files.forEach(file -> reader.read(file, streams.in(), sink));
    return routes.get(0);
  }

  private static IntConsumer meter(@Nullable Progress progress, double total) {
    AtomicLong done = new AtomicLong();
    return progress == null ? bytes -> {} : bytes -> progress.accept(done.addAndGet(bytes) / total);
  }

  /** Returns the files that the operands name, with those of each folder in its place. */
  private static List<String> files(List<String> operands) {
    if (operands.isEmpty() || operands.contains("")) {
      throw Failure.badInput("journey needs a file, a folder, or - for standard input");
    } else if (Collections.frequency(operands, TextInput.STANDARD_INPUT) > 1) {
      throw new InputException("-", "standard input can be read only once");
    }
    List<String> files = new ArrayList<>();
    for (String operand : operands) {
      Path path = TextInput.path(operand);
      if (operand.equals(TextInput.STANDARD_INPUT)) {
        files.add(operand);
      } else if (Files.isDirectory(path)) {
        contents(path).forEach(file -> files.add(asText(file.toString())));
      } else {
        files.add(asText(path.toString()));
      }
    }
    return files;
  }

  /** Returns the same path, spelt so that no spreadsheet takes it for a formula. */
  static String asText(String path) {
    return "=+-@ \t\r\n".indexOf(path.charAt(0)) >= 0 ? "./" + path : path;
  }

  /** Hidden files are left out, as a shell's * does: macOS puts a ._ file beside each copy. */
  private static NavigableSet<Path> contents(Path folder) {
    NavigableSet<Path> files = new TreeSet<>();
    try (var entries = Files.newDirectoryStream(folder, "[!.]*.{[iI][nN],[tT][xX][tT]}")) {
      entries.forEach(files::add);
    } catch (IOException e) {
      throw new InputException(folder.toString(), e);
    }
    files.removeIf(Files::isDirectory);
    if (files.isEmpty()) {
      throw new InputException(folder.toString(), "the folder has no *.in or *.txt file");
    }
    return files;
  }

  /** Refuses a missing file before any work starts. */
  private static long size(String file) {
    try {
      return Files.size(Path.of(file));
    } catch (IOException e) {
      throw new InputException(file, e);
    }
  }
}
