package knights.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.batch.Batch;
import knights.cli.batch.Plan;
import knights.cli.batch.Run;
import knights.cli.batch.Scheduler;
import knights.cli.format.Forecast;
import knights.cli.format.sweep.OrderedRows;
import knights.cli.format.sweep.Sink;
import knights.cli.format.sweep.Slot;
import knights.cli.format.sweep.TableFile;
import knights.cli.format.table.CountRow;
import knights.cli.option.Arguments;
import knights.cli.option.Budget;
import knights.cli.option.Flags;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.engine.Counter;
import knights.engine.board.Question;
import org.apache.commons.cli.Option;

/** {@code knights sweep}: a range of boards into one table. */
public final class SweepCommand implements Command {
  private int failed;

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
    List<Option> options = new ArrayList<>(List.of(Plan.ROWS, Plan.COLS, Plan.SIZE));
    options.addAll(Flags.COUNTING);
    return options;
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    arguments.allowOperands(0);
    Plan plan = Plan.of(arguments, streams);
    Format format = Format.of(arguments, Format.CSV);
    try (Budget budget = new Budget(arguments, 1)) {
      // A bad budget is refused before any file is touched.
      budget.counterOfAnyMethod();
    }
    Optional<Path> file =
        Output.path(arguments).filter(path -> Files.isRegularFile(path) || !Files.exists(path));
    if (arguments.has(Flags.ESTIMATE)) {
      Forecast.write(forecasts(plan, arguments), format, streams.out());
      file.ifPresent(path -> streams.message(path + " is left as it is: estimates are only shown"));
    } else if (format == Format.CSV && file.isPresent()) {
      update(file.get(), plan, arguments, streams);
    } else {
      if (file.isPresent() && file.get().toFile().length() > 0 && !arguments.has(Flags.FORCE)) {
        throw Failure.badInput(
            file.get() + " exists, and a sweep updates only CSV: replace it with --force");
      }
      try (Output output = Output.open(arguments, streams, List.of())) {
        OrderedRows rows = new OrderedRows(format, output, plan.isStudy());
        count(plan, plan.slots(), rows, arguments, streams);
        rows.finish();
      }
    }
    if (failed > 0) {
      throw Failure.notDone(
          (failed == 1 ? "1 row is" : failed + " rows are")
              + " timed-out or too-big; run again with more --time-limit, --memory or --disk");
    }
    return 0;
  }

  private void update(Path file, Plan plan, Arguments arguments, Streams streams)
      throws IOException {
    List<Slot> slots = plan.slots();
    List<Slot> missing;
    try (TableFile table = TableFile.open(file, slots, streams)) {
      missing = table.missing();
      count(plan, missing, table, arguments, streams);
    }
    int kept = slots.size() - missing.size();
    streams.message(
        file + ": " + (missing.size() - failed) + " counted, " + kept + " there already");
  }

  private void count(Plan plan, List<Slot> slots, Sink sink, Arguments arguments, Streams streams) {
    List<Batch> batches = Batch.of(plan, slots, (slot, row) -> add(sink, slot, row));
    try (Progress progress = Progress.start(streams, "sweep")) {
      Scheduler scheduler =
          new Scheduler(arguments, threads -> new Budget(arguments, threads), progress);
      if (plan.isStudy()) {
        scheduler.study(batches);
      } else {
        scheduler.sweep(plan.runs().get(0), batches);
      }
    }
  }

  private synchronized void add(Sink sink, Slot slot, CountRow row) {
    failed += row.status() == CountRow.Status.OK ? 0 : 1;
    try {
      sink.add(slot, row);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Forecast> forecasts(Plan plan, Arguments arguments) {
    List<Forecast> forecasts = new ArrayList<>();
    for (Run run : plan.runs()) {
      try (Budget budget = new Budget(arguments, run.threads())) {
        Counter counter = budget.counterOfAnyMethod().withMethod(run.method());
        for (Question topic : plan.topics()) {
          forecasts.add(Forecast.of(counter, topic, plan.fromAll(), run.threads()));
        }
      }
    }
    return forecasts;
  }
}
