package knights.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import knights.cli.batch.Run;
import knights.cli.format.CountPrinter;
import knights.cli.format.CountText;
import knights.cli.format.EstimateReport;
import knights.cli.format.QuestionText;
import knights.cli.format.sweep.Sink;
import knights.cli.format.sweep.Slot;
import knights.cli.format.sweep.SweepCounter;
import knights.cli.format.sweep.SweepGrid;
import knights.cli.format.sweep.TableFile;
import knights.cli.format.table.CountRow;
import knights.cli.option.Arguments;
import knights.cli.option.Budget;
import knights.cli.option.Flags;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.engine.Counter;
import knights.engine.board.Question;
import org.apache.commons.cli.Option;

/** {@code knights sweep}: a range of boards into one table. */
public final class SweepCommand implements Command {
  private int failed;
  private int printed;

  @Override
  public String help() {
    return """
        Examples:
          knights sweep --rows 3..6 --cols 3..10 --kind cycles,paths -o counts.csv
          knights sweep --rows 3 --cols 4..200:2 -o strip.csv
          knights sweep --size 5..9 --time-limit 1m -o squares.csv
          knights sweep --rows 7 --cols 8 --threads 1,2,4 -o scaling.csv

        Usage: knights sweep (--rows RANGE --cols RANGE | --size RANGE) [options]

        Run again with the same CSV file, it keeps the ok rows and counts the rest.
        --kind, --method and --threads take lists. With several methods or threads,
        each count is timed alone, and has its own row.
        """;
  }

  @Override
  public List<Option> options() {
    List<Option> options = new ArrayList<>(List.of(SweepGrid.ROWS, SweepGrid.COLS, SweepGrid.SIZE));
    options.addAll(Flags.COUNTING);
    return options;
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    arguments.allowOperands(0);
    SweepGrid grid = SweepGrid.of(arguments, streams);
    Format format = Format.of(arguments, Format.CSV);
    try (Budget budget = new Budget(arguments, 1)) {
      // A bad budget is refused before any file is touched.
      budget.counterOfAnyMethod();
    }
    Optional<Path> file =
        Output.path(arguments).filter(path -> Files.isRegularFile(path) || !Files.exists(path));
    if (arguments.has(Flags.ESTIMATE)) {
      EstimateReport.write(forecasts(grid, arguments), format, streams.out());
      file.ifPresent(path -> streams.message(path + " is left as it is: estimates are only shown"));
    } else if (format == Format.CSV && file.isPresent()) {
      update(file.get(), grid, arguments, streams);
    } else {
      if (file.isPresent() && file.get().toFile().length() > 0 && !arguments.has(Flags.FORCE)) {
        throw Failure.badInput(
            file.get() + " exists, and a sweep updates only CSV: replace it with --force");
      }
      try (Output output = Output.open(arguments, streams, List.of())) {
        print(grid, format, output, arguments, streams);
      }
    }
    CountRow.requireNoFailures(failed);
    return 0;
  }

  private void update(Path file, SweepGrid grid, Arguments arguments, Streams streams)
      throws IOException {
    List<Slot> slots = grid.slots();
    List<Slot> missing;
    try (TableFile table = TableFile.open(file, slots, streams)) {
      missing = table.missing();
      count(grid, missing, table, arguments, streams);
    }
    int kept = slots.size() - missing.size();
    streams.message(
        file + ": " + (missing.size() - failed) + " counted, " + kept + " there already");
  }

  /** For output that cannot be sorted afterwards: a row waits for those before it. */
  private void print(
      SweepGrid grid, Format format, Output output, Arguments arguments, Streams streams)
      throws IOException {
    List<Slot> slots = grid.slots();
    CountPrinter printer =
        new CountPrinter(
            format,
            output,
            slots.stream().map(Slot::question).toList(),
            row -> CountText.line(QuestionText.title(row.question()), row, grid.isStudy()));
    Map<Integer, CountRow> early = new HashMap<>();
    Sink inOrder =
        (slot, row) -> {
          early.put(slot.place(), row);
          while (early.containsKey(printed)) {
            printer.accept(early.remove(printed++));
          }
        };
    count(grid, slots, inOrder, arguments, streams);
    printer.finish();
  }

  private void count(
      SweepGrid grid, List<Slot> slots, Sink sink, Arguments arguments, Streams streams) {
    new SweepCounter(arguments, grid.isStudy())
        .count(slots, streams, (slot, row) -> add(sink, slot, row));
  }

  private void add(Sink sink, Slot slot, CountRow row) {
    failed += row.status() == CountRow.Status.OK ? 0 : 1;
    try {
      sink.add(slot, row);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<EstimateReport> forecasts(SweepGrid grid, Arguments arguments) {
    List<EstimateReport> forecasts = new ArrayList<>();
    for (Run run : grid.runs()) {
      try (Budget budget = new Budget(arguments, run.threads())) {
        Counter counter = budget.counterOfAnyMethod().withMethod(run.method());
        for (Question topic : grid.topics()) {
          forecasts.addAll(EstimateReport.of(counter, topic, grid.breakdown(), run.threads()));
        }
      }
    }
    return forecasts;
  }
}
