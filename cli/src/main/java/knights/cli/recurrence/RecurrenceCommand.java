package knights.cli.recurrence;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import knights.cli.counts.BareTerms;
import knights.cli.counts.Selection;
import knights.cli.counts.Sequence;
import knights.cli.counts.ShownCount;
import knights.cli.counts.TableReader;
import knights.cli.counts.TableSource;
import knights.cli.question.Budget;
import knights.cli.question.Family;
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
import knights.cli.text.TextInput;
import knights.engine.recurrence.RecurrenceFinder;
import knights.engine.recurrence.SequenceFit;
import org.apache.commons.cli.Option;

/** {@code knights recurrence}: the law that a strip's counts, or a file's terms, follow. */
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
  private static final List<Option> OF_COUNTING =
      List.of(TERMS, TIME_LIMIT, Flags.THREADS, Flags.MEMORY, Flags.DISK);

  @Override
  public String help() {
    return """
        Examples:
          knights recurrence 3x2n                      closed tours of 3x2, 3x4, 3x6, ...
          knights recurrence 3xn --kind paths -o r.tex
          knights recurrence 6xn --time-limit 30s      too wide for a recurrence: the growth
          knights recurrence 4xn --piece wazir --from 0,0 --to -1,-1
          knights recurrence b070030.txt               of terms that are known already

        Usage: knights recurrence (STRIP | FILE) [options]

        STRIP is a width and a length in n = 1, 2, ...: 4xn, 3x2n, 3x4n+2 or nx4. With
        fixed ends, n starts where the board has both and they no longer draw nearer.
        FILE is a table of counts, a b-file or a list of terms; - is standard input.
        --board, --kind and the other options of a question choose among its rows.
        Finds the shortest linear recurrence of the counts, undirected unless an end is
        fixed, and checks it on further terms. Without one, it gives the growth rate and
        exits with 3.
        """;
  }

  @Override
  public List<Option> options() {
    return Flags.join(Selection.options(), OF_COUNTING, List.of(FORMAT, Flags.OUTPUT, Flags.FORCE));
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    String word = arguments.operand("a strip, such as 3x2n, or a file of terms");
    if (isFile(word)) {
      refuse(arguments, OF_COUNTING, "a strip that is to be counted", "a file");
      fitFile(new TableSource(word), arguments, streams);
    } else {
      List<Option> ofFiles =
          Selection.options().stream().filter(it -> !Strip.OPTIONS.contains(it)).toList();
      refuse(arguments, ofFiles, "a file of counts", "a strip");
      fitStrip(new Strip(Family.parseStrip(word), arguments), arguments, streams);
    }
    return 0;
  }

  /** A word that is spelt like a strip is one, whatever files there are. */
  private static boolean isFile(String word) {
    return word.equals(TextInput.STANDARD_INPUT)
        || word.matches("(?s).*[./].*")
        || (!word.matches("(?i)[\\dnx\u00d7()*+ -]*+") && Files.exists(TextInput.path(word)));
  }

  private static void refuse(Arguments arguments, List<Option> options, String use, String given) {
    for (Option option : options) {
      if (arguments.has(option)) {
        throw Failure.badInput(
            Flags.name(option) + " is for " + use + ", and this is " + given + ": leave it out");
      }
    }
  }

  private static void fitFile(TableSource source, Arguments arguments, Streams streams)
      throws IOException {
    ReportStyle style = style(arguments);
    Selection given = Selection.of(arguments);
    try (Output output = Output.open(arguments, streams, source.paths())) {
      RecurrenceReport report = source.read(streams, given, table -> report(table, given, streams));
      output.print(report.as(style));
      output.commit();
      if (report.fit().recurrence().isEmpty()) {
        throw Failure.notDone(
            "found no recurrence; one of order k shows only in 2k + 10 terms or more, all of them right");
      }
    }
  }

  private static RecurrenceReport report(TableReader table, Selection given, Streams streams) {
    BareTerms bare = BareTerms.of(table, given);
    if (bare != null) {
      return new RecurrenceReport(
          "The terms of " + table.name(), SequenceFit.of(bare.terms(), bare.offset()));
    }
    Consumer<String> refusal =
        fault -> {
          throw Failure.badInput(fault);
        };
    Sequence sequence =
        Sequence.of(ShownCount.of(given.pick(table), given, streams::message, refusal), given);
    Optional.ofNullable(sequence.missing()).ifPresent(streams::message);
    return new RecurrenceReport(
        sequence.topic().caption() + ", for " + sequence.subject(),
        SequenceFit.of(sequence.terms(), sequence.offset()));
  }

  private static void fitStrip(Strip strip, Arguments arguments, Streams streams)
      throws IOException {
    int first = strip.firstIndex();
    ReportStyle style = style(arguments);
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, List.of())) {
      SequenceFit fit;
      try (Progress progress = Progress.start(streams, strip.boards().bracketed())) {
        fit = finder(budget, arguments, progress).withOffset(first).find(strip::question);
      }
      output.print(new RecurrenceReport(strip.title(first), fit).as(style));
      output.commit();
      String stop =
          fit.cutShort()
              .map(why -> "stopped at n = " + (first + fit.terms().size()) + ": " + why)
              .orElse("");
      if (fit.recurrence().isEmpty()) {
        throw Failure.notDone(
            "found no recurrence; " + (stop.isEmpty() ? "allow more --terms" : stop));
      } else if (!stop.isEmpty()) {
        streams.message(stop);
      }
    }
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
