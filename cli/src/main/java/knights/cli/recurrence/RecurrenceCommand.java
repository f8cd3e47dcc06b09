package knights.cli.recurrence;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import knights.cli.question.BoardOptions;
import knights.cli.question.Budget;
import knights.cli.question.Family;
import knights.cli.question.QuestionText;
import knights.cli.question.Words;
import knights.cli.recurrence.RecurrenceReport.ReportStyle;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import knights.cli.text.Output;
import knights.engine.board.Board;
import knights.engine.board.Question;
import knights.engine.recurrence.RecurrenceFinder;
import knights.engine.recurrence.SequenceFit;
import org.apache.commons.cli.Option;

/** {@code knights recurrence}: the law that a strip's counts follow. */
public final class RecurrenceCommand implements Command {
  private static final int MAX_TERMS = 1_000_000;
  private static final Option TERMS =
      Flags.valued(
          "terms", "N", "count just this many terms; default: until a recurrence is checked");
  private static final Option TIME_LIMIT =
      Flags.valued(
          "time-limit", "TIME", "stop counting after this long, such as 30s or 5m; default: never");
  private static final Option FORMAT =
      Flags.valued("format", "F", "text, json or latex; default: by the extension of -o");

  @Override
  public String help() {
    return """
        Examples:
          knights recurrence 3x2n                      closed tours of 3x2, 3x4, 3x6, ...
          knights recurrence 3xn --kind paths -o r.tex
          knights recurrence 6xn --time-limit 30s      too wide for a recurrence: the growth

        Usage: knights recurrence STRIP [options]

        STRIP is a width and a length in n = 1, 2, ...: 4xn, 3x2n, 3x4n+2 or nx4.
        Finds the shortest linear recurrence of the undirected counts, and checks it on
        further terms. Without one, it gives the growth rate and exits with 3.
        """;
  }

  @Override
  public List<Option> options() {
    return List.of(
        Flags.KIND,
        Flags.PIECE,
        Flags.SHAPE,
        Flags.SYMMETRY,
        TERMS,
        TIME_LIMIT,
        Flags.THREADS,
        Flags.MEMORY,
        Flags.DISK,
        FORMAT,
        Flags.OUTPUT,
        Flags.FORCE);
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    Family strip = Family.parseStrip(arguments.operand("a strip, such as 3x2n"));
    Question first = question(strip, 1, arguments);
    String title = QuestionText.title(first).replace(Words.size(first.board()), strip.bracketed());
    ReportStyle style = style(arguments);
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, List.of())) {
      SequenceFit fit;
      try (Progress progress = Progress.start(streams, strip.bracketed())) {
        fit = finder(budget, arguments, progress).find(n -> question(strip, n, arguments));
      }
      output.print(new RecurrenceReport(title + ", undirected", fit).as(style));
      output.commit();
      String stop =
          fit.cutShort()
              .map(why -> "stopped at n = " + (fit.terms().size() + 1) + ": " + why)
              .orElse("");
      if (fit.recurrence().isEmpty()) {
        throw Failure.notDone(
            "found no recurrence; " + (stop.isEmpty() ? "allow more --terms" : stop));
      } else if (!stop.isEmpty()) {
        streams.message(stop);
      }
    }
    return 0;
  }

  private static Question question(Family strip, int n, Arguments arguments) {
    Board board = BoardOptions.shaped(strip.board(n), arguments);
    return BoardOptions.question(board, BoardOptions.kind(arguments), arguments);
  }

  /** How many terms it will take is unknown, so the bar follows the time limit if there is one. */
  private static RecurrenceFinder finder(Budget budget, Arguments arguments, Progress progress) {
    RecurrenceFinder finder = RecurrenceFinder.using(budget.counter());
    if (arguments.has(TERMS)) {
      finder = finder.withTerms(arguments.whole(TERMS, 1, MAX_TERMS, 0));
    }
    Optional<String> word = arguments.value(TIME_LIMIT);
    if (word.isEmpty()) {
      return finder.withProgress((have, asked) -> progress.accept((double) have / asked));
    }
    Duration limit = Quantities.duration("--time-limit", word.get());
    long started = System.nanoTime();
    return finder
        .withTimeLimit(limit)
        .withProgress(
            (have, asked) ->
                progress.accept((System.nanoTime() - started) / 1e6 / limit.toMillis()));
  }

  private static ReportStyle style(Arguments arguments) {
    Output.refuseOtherPrograms(arguments, "tex", "json");
    String byName =
        switch (Output.extension(arguments)) {
          case "tex" -> "latex";
          case "json" -> "json";
          default -> "text";
        };
    return Spelling.choice("format", arguments.value(FORMAT).orElse(byName), ReportStyle.values());
  }
}
