package knights.cli.sweep;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import knights.cli.counting.EstimateReport;
import knights.cli.counting.Plan;
import knights.cli.counting.RowCounter;
import knights.cli.counting.RowSampler;
import knights.cli.graph.GraphOptions;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import org.apache.commons.cli.Option;

/** {@code knights sweep}: a range of boards into one table. */
public final class SweepCommand implements Command {
  @Override
  public String help() {
    return """
        Examples:
          knights sweep --rows 3..6 --cols 3..10 --kind cycles,paths -o counts.csv
          knights sweep --rows 3 --cols 4..200:2 -o strip.csv
          knights sweep --size 5..9 --time-limit 1m -o squares.csv
          knights sweep --size 3 --layers 1..6 --piece wazir -o boxes.csv
          knights sweep --rows 7 --cols 8 --threads 1,2,4 -o scaling.csv

        Usage: knights sweep (--rows RANGE --cols RANGE | --size RANGE) [options]

        If the CSV file exists, its finished rows are kept and only the rest is counted.
        --kind, --method and --threads take lists. With several methods or threads,
        each count is timed alone, and has its own row.
        """;
  }

  @Override
  public List<Option> options() {
    List<Option> boards =
        List.of(SweepOptions.ROWS, SweepOptions.COLS, SweepOptions.LAYERS, SweepOptions.SIZE);
    return Flags.join(boards, Flags.COUNTING, GraphOptions.ALL, List.of(SweepOptions.MISSING_ONLY));
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    arguments.allowOperands(0);
    RowSampler.check(arguments);
    Plan plan = SweepOptions.plan(arguments, streams);
    Format format = Output.format(arguments, Format.CSV);
    RowCounter counter = new RowCounter(arguments, streams, plan.isStudy());
    Optional<Path> file = Output.file(arguments);
    if (arguments.has(Flags.ESTIMATE)) {
      EstimateReport.write(plan, arguments, format, streams.out());
      file.ifPresent(
          path ->
              streams.message(
                  path + " is left as it is, since --estimate writes to standard output"));
    } else if (format == Format.CSV && file.isPresent()) {
      counter.update(file.get(), plan.slots());
    } else if (arguments.has(SweepOptions.MISSING_ONLY)) {
      throw Failure.badInput("--missing-only needs a table to add to: name it with -o FILE.csv");
    } else if (file.isPresent()
        && file.get().toFile().length() > 0
        && !arguments.has(Flags.FORCE)) {
      throw Failure.badInput(
          file.get()
              + " exists, and a sweep can add only to CSV: name another file, or replace it with --force");
    } else {
      try (Output output = Output.open(arguments, streams, List.of())) {
        counter.print(plan.slots(), format, output);
      }
    }
    return 0;
  }
}
