package knights.cli.sweep;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import knights.cli.count.CountPrinter;
import knights.cli.count.EstimateReport;
import knights.cli.graph.GraphOptions;
import knights.cli.question.QuestionText;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.engine.board.Question;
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
          knights sweep --rows 7 --cols 8 --threads 1,2,4 -o scaling.csv

        Usage: knights sweep (--rows RANGE --cols RANGE | --size RANGE) [options]

        Run again with the same CSV file, it keeps the ok rows and counts the rest.
        --kind, --method and --threads take lists. With several methods or threads,
        each count is timed alone, and has its own row.
        """;
  }

  @Override
  public List<Option> options() {
    List<Option> boards = List.of(SweepGrid.ROWS, SweepGrid.COLS, SweepGrid.SIZE);
    return Flags.join(boards, Flags.COUNTING, GraphOptions.ALL, List.of(SweepGrid.MISSING_ONLY));
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    arguments.allowOperands(0);
    SweepGrid grid = SweepGrid.of(arguments, streams);
    Format format = Output.format(arguments, Format.CSV);
    SweepCounter counter = new SweepCounter(arguments, streams, grid.isStudy());
    Optional<Path> file = SweepCounter.file(arguments);
    if (arguments.has(Flags.ESTIMATE)) {
      EstimateReport.write(grid, arguments, format, streams.out());
      file.ifPresent(path -> streams.message(path + " is left as it is: estimates are only shown"));
    } else if (format == Format.CSV && file.isPresent()) {
      counter.update(file.get(), grid.slots());
    } else if (arguments.has(SweepGrid.MISSING_ONLY)) {
      throw Failure.badInput("--missing-only needs a table to add to: name it with -o FILE.csv");
    } else if (file.isPresent()
        && file.get().toFile().length() > 0
        && !arguments.has(Flags.FORCE)) {
      throw Failure.badInput(
          file.get() + " exists, and a sweep updates only CSV: replace it with --force");
    } else {
      List<Slot> slots = grid.slots();
      try (Output output = Output.open(arguments, streams, List.of())) {
        List<Question> all = slots.stream().map(Slot::question).toList();
        var printer =
            new CountPrinter(format, output, streams, all, QuestionText::title, grid.isStudy());
        counter.inOrder(slots, printer);
        printer.finish();
      }
    }
    return 0;
  }
}
