package knights.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import knights.cli.format.journey.Batches;
import knights.cli.format.journey.BlockReader;
import knights.cli.format.journey.GridReader;
import knights.cli.format.journey.InOrder;
import knights.cli.format.journey.JourneyFile;
import knights.cli.format.journey.Layout;
import knights.cli.option.Arguments;
import knights.cli.option.Budget;
import knights.cli.option.Flags;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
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
    return List.of(ROUTE, Flags.THREADS, Flags.MEMORY, FORMAT, Flags.OUTPUT, Flags.FORCE);
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    if (arguments.operands().isEmpty()) {
      throw Failure.badInput("journey needs a file, a folder, or - for standard input");
    }
    Layout layout = Layout.of(Format.of(arguments, Format.CSV), arguments.has(ROUTE));
    List<JourneyFile> files = JourneyFile.list(arguments.operands(), streams.in());
    Batches batches;
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, paths(files));
        Meter meter = new Meter(files, streams)) {
      batches = new Batches(budget, layout, output.stream());
      long affordable = Math.max(1, budget.memory() / 4 / BlockReader.BYTES_PER_PIECE);
      BlockReader reader =
          new BlockReader(budget.pool(), (int) Math.min(InOrder.depth(budget), affordable));
      output.print(layout.header());
      for (JourneyFile file : files) {
        GridReader.read(file, reader, meter, batches);
      }
      batches.finish();
      output.print(layout.footer());
      output.commit();
    }
    if (batches.invalid() > 0) {
      String others = " (the first of " + batches.invalid() + " invalid boards)";
      throw Failure.badInput(batches.firstFault() + (batches.invalid() > 1 ? others : ""));
    }
    return 0;
  }

  private static List<Path> paths(List<JourneyFile> files) {
    List<Path> paths = new ArrayList<>();
    for (JourneyFile file : files) {
      // Where the system has this name, it catches "journey - -o a.txt < a.txt".
      paths.add(file.path() == null ? Path.of("/dev/stdin") : file.path());
    }
    return paths;
  }

  /** Shows the share of the bytes that has been read. A pipe has no known end, and so no bar. */
  private static final class Meter implements IntConsumer, AutoCloseable {
    private final @Nullable Progress progress;
    private long total;
    private long done;

    Meter(List<JourneyFile> files, Streams streams) {
      boolean known = true;
      for (JourneyFile file : files) {
        known &= file.length() != JourneyFile.UNKNOWN_LENGTH;
        total += file.length();
      }
      progress = known ? Progress.start(streams, "journeys") : null;
    }

    @Override
    public void accept(int bytes) {
      done += bytes;
      if (progress != null) {
        progress.accept((double) done / Math.max(1, total));
      }
    }

    @Override
    public void close() {
      if (progress != null) {
        progress.close();
      }
    }
  }
}
