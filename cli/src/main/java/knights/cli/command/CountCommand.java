package knights.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import knights.cli.format.CountPrinter;
import knights.cli.format.CountText;
import knights.cli.format.EstimateReport;
import knights.cli.format.QuestionText;
import knights.cli.format.graph.GraphFile;
import knights.cli.format.table.CountRow;
import knights.cli.format.table.CountsWriter;
import knights.cli.option.Arguments;
import knights.cli.option.BoardOptions;
import knights.cli.option.Breakdown;
import knights.cli.option.Budget;
import knights.cli.option.Flags;
import knights.cli.option.Quantities;
import knights.cli.option.Words;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Resumption;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.cli.text.TextInput;
import knights.engine.Answer;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.Estimate;
import knights.engine.Method;
import knights.engine.board.Kind;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.apache.commons.cli.Option;

/** {@code knights count}: the tours of one board, or of each graph in a file. */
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
          knights count 6x6 --by move            the tours that make each move
          knights count --graph cube.txt         the cycles of each graph in a file
          knights count 9x10 --estimate          what it would take
          knights count 9x10 --work-dir work     go on after a kill or a crash

        Usage: knights count (BOARD | --graph FILE) [options]

        BOARD is ROWSxCOLS, or a file that draws it: . is a square, # a hole.
        --from all counts from every square.
        The kind is cycles, or paths if --from or --to is given.
        """;
  }

  @Override
  public List<Option> options() {
    List<Option> options = new ArrayList<>(Flags.COUNTING);
    options.add(Flags.HOLE_MARKS);
    options.add(0, Flags.GRAPH);
    options.add(VARIANT);
    return options;
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    Optional<String> path = BoardOptions.graphFile(arguments);
    if (path.isEmpty()) {
      String word = BoardOptions.operand(arguments);
      Question question = BoardOptions.question(word, Kind.CYCLES, arguments, streams);
      return run(
          question, Collections.emptyIterator(), BoardOptions.inputs(word), arguments, streams);
    }
    arguments.allowOperands(0);
    try (GraphFile file = new GraphFile(path.get(), streams)) {
      Question first = BoardOptions.question(file.first(), arguments);
      Iterator<Question> others =
          file.rest().map(graph -> BoardOptions.question(graph, arguments)).iterator();
      return run(first, others, List.of(TextInput.path(path.get())), arguments, streams);
    }
  }

  /** Answers a question, and those about the other graphs of its file. */
  private static int run(
      Question question,
      Iterator<Question> others,
      List<Path> inputs,
      Arguments arguments,
      Streams streams)
      throws IOException {
    Breakdown breakdown = Breakdown.of(arguments);
    Format format = Format.of(arguments, Format.TEXT);
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, inputs)) {
      long variant =
          Quantities.whole("--variant", arguments.value(VARIANT).orElse("0"), 0, MAX_VARIANT);
      Counter counter = budget.counter().withVariant((int) variant);
      if (arguments.has(Flags.ESTIMATE)) {
        if (arguments.has(Flags.SPARK)) {
          streams.message(
              "this is for one machine with the driver's heap; docs/cluster.md sizes a cluster");
        }
        List<EstimateReport> reports =
            new ArrayList<>(EstimateReport.of(counter, question, breakdown, budget.threads()));
        while (others.hasNext()) {
          reports.addAll(EstimateReport.of(counter, others.next(), breakdown, budget.threads()));
        }
        EstimateReport.write(reports, format, output.stream());
        output.commit();
        return 0;
      }
      budget.connect();
      Counting counting =
          new Counting(arguments, streams, counter, budget.threads(), format, output, breakdown);
      try {
        if (others.hasNext()) {
          counting.graphs(question, others);
        } else if (breakdown.isBatch() || (breakdown.fromAll() && question.graph().isPresent())) {
          counting.brokenDown(question);
        } else {
          counting.single(question);
        }
      } finally {
        budget.showStats(streams);
      }
    }
    return 0;
  }

  /** What the ways to count and to write have in common. */
  private record Counting(
      Arguments arguments,
      Streams streams,
      Counter counter,
      int threads,
      Format format,
      Output output,
      Breakdown breakdown) {

    /** Writes one count, or one from each square. */
    void single(Question question) throws IOException {
      long started = System.nanoTime();
      List<CountRow> rows = new ArrayList<>();
      try (Progress progress = Progress.start(streams, QuestionText.subject(question))) {
        Counter shown = counter.withProgress(listener(question, progress));
        if (breakdown.fromAll()) {
          for (Map.Entry<Square, Count> each : shown.countFromEach(question).entrySet()) {
            OptionalDouble seconds =
                rows.isEmpty() ? CountRow.secondsSince(started) : OptionalDouble.empty();
            rows.add(
                CountRow.of(question.withFrom(each.getKey()), each.getValue(), threads, seconds));
          }
        } else {
          Count count = shown.count(question);
          rows.add(CountRow.of(question, count, threads, CountRow.secondsSince(started)));
        }
      } catch (CountException e) {
        // A table says that it failed, but never in place of a file that is already there.
        if (format != Format.TEXT
            && Output.path(arguments).filter(Files::isRegularFile).isEmpty()) {
          write(List.of(CountRow.failed(question, e, threads, CountRow.secondsSince(started))));
        }
        throw e;
      }
      write(rows);
    }

    private DoubleConsumer listener(Question question, Progress progress) {
      if (!Resumption.isPossible(arguments)) {
        return progress;
      }
      Estimate estimate =
          breakdown.fromAll() ? counter.estimateFromEach(question) : counter.estimate(question);
      boolean searches = estimate.method().orElse(Method.BACKTRACK) == Method.BACKTRACK;
      return searches ? progress : new Resumption(streams, progress);
    }

    private void write(List<CountRow> rows) throws IOException {
      Question first = rows.get(0).question();
      if (format == Format.TEXT) {
        output.print(breakdown.fromAll() ? CountText.grid(rows) : CountText.of(rows.get(0)));
      } else {
        CountsWriter writer = CountsWriter.open(format, output.stream(), List.of(first));
        for (CountRow row : rows) {
          writer.write(row);
        }
        writer.finish();
      }
      output.commit();
    }

    /** Writes the rows of each graph of a file as they arrive, and keeps none. */
    void graphs(Question first, Iterator<Question> others) throws IOException {
      Deque<Question> due = new ArrayDeque<>(breakdown.rows(first));
      Iterator<Question> rows =
          new Iterator<>() {
            @Override
            public boolean hasNext() {
              return !due.isEmpty() || others.hasNext();
            }

            @Override
            public Question next() {
              if (due.isEmpty()) {
                due.addAll(breakdown.rows(others.next()));
              }
              return due.remove();
            }
          };
      // The first graph may have no edge, and the table needs its column for moves all the same.
      List<Question> samples = new ArrayList<>(due);
      samples.addAll(
          breakdown.rows(
              Question.of(NamedGraph.builder("any").edge("a", "b").build(), first.kind())));
      CountPrinter printer =
          new CountPrinter(
              format,
              output,
              samples,
              row -> CountText.line(QuestionText.title(row.question()), row, false));
      long[] failed = new long[1];
      try (Progress progress = Progress.start(streams, "graphs")) {
        counter
            .withProgress(progress)
            .answerInOrder(
                () -> rows,
                answer -> {
                  failed[0] += answer.count().isEmpty() ? 1 : 0;
                  printer.accept(CountRow.of(answer, threads));
                });
      }
      printer.finish();
      CountRow.requireNoFailures(failed[0]);
    }

    /** Writes a row for each move or part of one question, as it arrives. */
    void brokenDown(Question whole) throws IOException {
      List<Question> questions = breakdown.rows(whole);
      // The rows of a search by first move are timings, so each has the machine to itself.
      boolean timed =
          breakdown.by() == Breakdown.By.FIRST_MOVE
              && Words.method(arguments.value(Flags.METHOD).orElse("auto")) == Method.BACKTRACK;
      if (format == Format.TEXT) {
        output.print(QuestionText.title(whole) + ":\n");
      }
      CountPrinter printer =
          new CountPrinter(
              format,
              output,
              questions,
              row -> CountText.line("  " + CountText.label(whole, row.question()), row, timed));
      List<CountRow> rows = new ArrayList<>();
      Consumer<Answer> sink =
          answer -> {
            CountRow row = CountRow.of(answer, threads);
            rows.add(row);
            printer.accept(row);
          };
      try (Progress progress = Progress.start(streams, QuestionText.subject(whole))) {
        int step = timed ? 1 : questions.size();
        for (int at = 0; at < questions.size(); at += step) {
          int before = at;
          counter
              .withProgress(done -> progress.accept((before + done * step) / questions.size()))
              .answerInOrder(questions.subList(at, at + step), sink);
        }
      }
      if (format == Format.TEXT) {
        output.print(CountText.total(breakdown, rows));
      }
      printer.finish();
      CountRow.requireNoFailures(rows.stream().filter(row -> row.count().isEmpty()).count());
    }
  }
}
