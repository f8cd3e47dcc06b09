package knights.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import knights.cli.format.CountText;
import knights.cli.format.Forecast;
import knights.cli.format.table.CountRow;
import knights.cli.option.Arguments;
import knights.cli.option.BoardOptions;
import knights.cli.option.Budget;
import knights.cli.option.Flags;
import knights.cli.option.Quantities;
import knights.cli.option.Words;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Resumption;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.cli.text.RowWriter;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.Estimate;
import knights.engine.Method;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.apache.commons.cli.Option;

/** {@code knights count}: the tours of one board. */
public final class CountCommand implements Command {
  private static final int MAX_VARIANT = 99;
  private static final Option VARIANT =
      Flags.valued("variant", "N", "1, 2, ...: count in another order or other stages, to confirm");

  @Override
  public String help() {
    return """
        Examples:
          knights count 8x8                      closed tours
          knights count 6x6 --kind paths         every tour
          knights count 5x5 --from all           the tours from each square
          knights count 5x6 --from a1 --to b3    tours between two squares
          knights count 9x10 --estimate          what it would take
          knights count 9x10 --work-dir work     go on after a kill or a crash

        Usage: knights count BOARD [options]

        BOARD is ROWSxCOLS, or a file that draws it: . is a square, # a hole.
        --from all counts from every square.
        The kind is cycles, or paths if --from or --to is given.
        """;
  }

  @Override
  public List<Option> options() {
    List<Option> options = new ArrayList<>(Flags.COUNTING);
    options.add(VARIANT);
    return options;
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    String word = BoardOptions.operand(arguments);
    Question question = BoardOptions.question(BoardOptions.board(word, arguments), arguments);
    boolean fromAll = BoardOptions.fromAll(arguments);
    Format format = Format.of(arguments, Format.TEXT);
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, BoardOptions.inputs(word))) {
      long variant =
          Quantities.whole("--variant", arguments.value(VARIANT).orElse("0"), 0, MAX_VARIANT);
      Counter counter = budget.counter().withVariant((int) variant);
      if (arguments.has(Flags.ESTIMATE)) {
        if (arguments.has(Flags.SPARK)) {
          streams.message(
              "this is for one machine with the driver's heap; docs/cluster.md sizes a cluster");
        }
        Forecast forecast = Forecast.of(counter, question, fromAll, budget.threads());
        Forecast.write(List.of(forecast), format, output.stream());
        output.commit();
        return 0;
      }
      budget.connect();
      long started = System.nanoTime();
      List<CountRow> rows;
      try (Progress progress = Progress.start(streams, Words.size(question.board()))) {
        boolean mayResume =
            Resumption.isPossible(arguments) && keepsCheckpoints(counter, question, fromAll);
        DoubleConsumer listener = mayResume ? new Resumption(streams, progress) : progress;
        rows = count(counter.withProgress(listener), question, fromAll, budget.threads());
      } catch (CountException e) {
        // A table says that it failed, but never in place of a file that is already there.
        if (format != Format.TEXT
            && Output.path(arguments).filter(Files::isRegularFile).isEmpty()) {
          OptionalDouble seconds = CountRow.secondsSince(started);
          write(List.of(CountRow.failed(question, e, budget.threads(), seconds)), format, output);
          output.commit();
        }
        throw e;
      }
      if (format != Format.TEXT) {
        write(rows, format, output);
      } else {
        output.print(fromAll ? CountText.grid(question, rows) : CountText.of(rows.get(0)));
      }
      output.commit();
    }
    return 0;
  }

  private static boolean keepsCheckpoints(Counter counter, Question question, boolean fromAll) {
    Estimate estimate = fromAll ? counter.estimateFromEach(question) : counter.estimate(question);
    return estimate.method().equals(Optional.of(Method.FRONTIER));
  }

  private static List<CountRow> count(
      Counter counter, Question question, boolean fromAll, int threads) {
    long started = System.nanoTime();
    if (!fromAll) {
      Count count = counter.count(question);
      return List.of(CountRow.of(question, count, threads, CountRow.secondsSince(started)));
    }
    List<CountRow> rows = new ArrayList<>();
    for (Map.Entry<Square, Count> each : counter.countFromEach(question).entrySet()) {
      OptionalDouble seconds =
          rows.isEmpty() ? CountRow.secondsSince(started) : OptionalDouble.empty();
      rows.add(CountRow.of(question.withFrom(each.getKey()), each.getValue(), threads, seconds));
    }
    return rows;
  }

  private static void write(List<CountRow> rows, Format format, Output output) throws IOException {
    RowWriter writer = RowWriter.open(format, output.stream(), CountRow.COLUMNS);
    for (CountRow row : rows) {
      row.writeTo(writer);
    }
    writer.finish();
  }
}
