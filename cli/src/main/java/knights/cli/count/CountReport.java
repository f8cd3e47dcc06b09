package knights.cli.count;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import knights.cli.counting.Confirmer;
import knights.cli.counting.RowCounter;
import knights.cli.counting.RowPrinter;
import knights.cli.counts.CountRow;
import knights.cli.counts.CountsWriter;
import knights.cli.question.Breakdown;
import knights.cli.question.Budget;
import knights.cli.question.QuestionText;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.engine.Answer;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.Estimate;
import knights.engine.Method;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;

/** Asks the engine what {@code count} was asked, and writes what comes back. */
final class CountReport {
  /** What is to be counted and written. */
  interface Task {
    void write(CountReport report) throws IOException;
  }

  private final Arguments arguments;
  private final Streams streams;
  private final Output output;
  private final Format format;
  private final Breakdown breakdown;
  private final Counter counter;
  private final Confirmer confirmer;
  private final int threads;
  private final boolean timed;

  CountReport(Arguments arguments, Streams streams, Budget budget, Output output) {
    this.arguments = arguments;
    this.streams = streams;
    this.output = output;
    format = RowFilter.format(arguments);
    breakdown = Breakdown.of(arguments);
    counter = budget.counter();
    confirmer = new Confirmer(arguments, counter, streams);
    threads = budget.threads();
    timed = breakdown.timesEachRow(Budget.method(arguments));
  }

  Counter counter() {
    return counter;
  }

  /** Writes the counts of a question, and of those about the other graphs of its file. */
  void write(Question first, Iterator<Question> others) throws IOException {
    if (others.hasNext() || arguments.has(RowFilter.KEEP)) {
      graphs(first, others);
    } else if (breakdown.isBatch()) {
      brokenDown(first);
    } else {
      single(first);
    }
  }

  /** Writes one count, or one from each square. */
  private void single(Question question) throws IOException {
    long started = System.nanoTime();
    try (Progress progress = Progress.start(streams, QuestionText.subject(question))) {
      Counter shown = counter.withProgress(listener(question, progress));
      // The engine keeps its checkpoint until these consumers have returned.
      if (breakdown.fromAll()) {
        shown.countFromEach(question, counts -> store(question, starts(question, counts, started)));
      } else {
        shown.answerAll(
            List.of(question),
            answer -> {
              OptionalDouble seconds = CountRow.secondsSince(started);
              store(
                  question, List.of(CountRow.of(question, answer.orElseThrow(), threads, seconds)));
            });
      }
    } catch (CountException e) {
      // A table says that it failed, but never in place of a file that is already there.
      if (format != Format.TEXT && Output.path(arguments).filter(Files::isRegularFile).isEmpty()) {
        table(List.of(CountRow.failed(question, e, threads, CountRow.secondsSince(started))));
      }
      throw e;
    }
  }

  private List<CountRow> starts(Question question, Map<Square, Count> counts, long started) {
    List<CountRow> rows = new ArrayList<>();
    for (Map.Entry<Square, Count> each : counts.entrySet()) {
      OptionalDouble seconds =
          rows.isEmpty() ? CountRow.secondsSince(started) : OptionalDouble.empty();
      rows.add(CountRow.of(question.withFrom(each.getKey()), each.getValue(), threads, seconds));
    }
    return rows;
  }

  /** Writes and commits all the rows of a question, or else shows their digits. */
  private void store(Question question, List<CountRow> counted) {
    List<CountRow> rows = confirmer.judged(counted);
    try {
      if (format != Format.TEXT) {
        table(rows);
      } else {
        output.print(CountText.of(question, rows, breakdown.fromAll()));
        output.commit();
      }
    } catch (IOException | Failure e) {
      rows.forEach(row -> row.rescue(streams));
      throw e instanceof IOException cause ? new UncheckedIOException(cause) : (Failure) e;
    }
    confirmer.finish();
    boolean none = rows.get(0).count().orElseThrow().directed().signum() == 0;
    if (none
        && format == Format.TEXT
        && question.kind() == Kind.CYCLES
        && !arguments.has(Flags.KIND)) {
      streams.message("there is no closed tour; --kind paths counts the open ones too");
    }
  }

  private DoubleConsumer listener(Question question, Progress progress) {
    // A count that was stopped leaves a subfolder.
    File[] kept =
        arguments.has(Flags.WORK_DIR)
            ? new File(arguments.value(Flags.WORK_DIR).orElseThrow()).listFiles(File::isDirectory)
            : null;
    if (kept == null || kept.length == 0) {
      return progress;
    }
    Estimate estimate =
        breakdown.fromAll() ? counter.estimateFromEach(question) : counter.estimate(question);
    boolean searches = estimate.method().orElse(Method.BACKTRACK) == Method.BACKTRACK;
    return searches ? progress : progress.resuming();
  }

  private void table(List<CountRow> rows) throws IOException {
    var writer =
        CountsWriter.open(
            format,
            output.stream(),
            List.of(rows.get(0).question()),
            RowCounter.results(arguments));
    for (CountRow row : rows) {
      writer.write(row);
    }
    writer.finish();
    output.commit();
  }

  /** Writes a row for each move or part of one question, and in text their sum. */
  private void brokenDown(Question whole) throws IOException {
    List<Question> questions = breakdown.rows(whole);
    if (format == Format.TEXT) {
      output.print(QuestionText.title(whole) + ":\n");
    }
    Function<Question, String> label = row -> "  " + CountText.label(whole, row);
    var printer =
        new RowPrinter(
            format, output, streams, questions, RowCounter.results(arguments), label, timed);
    List<CountRow> rows = new ArrayList<>();
    count(questions, QuestionText.subject(whole), printer.andThen(rows::add));
    confirmer.finish(printer, format == Format.TEXT ? CountText.total(breakdown, rows) : "");
  }

  /** Writes the rows of each graph of a file as they arrive, and keeps none. */
  private void graphs(Question first, Iterator<Question> others) throws IOException {
    // The first graph may have no edge, and the table needs its column for moves all the same.
    Question edge = RowPrinter.anyGraph().withKind(first.kind());
    Question other = first.graph().isPresent() ? edge : first;
    var printer = printer(List.of(breakdown.rows(first).get(0), breakdown.rows(other).get(0)));
    Stream<Question> rest =
        StreamSupport.stream(
            Spliterators.spliteratorUnknownSize(others, Spliterator.ORDERED), false);
    Stream<Question> rows =
        Stream.concat(Stream.of(first), rest).flatMap(whole -> breakdown.rows(whole).stream());
    @SuppressWarnings("StreamToIterable") // A batch reads its questions once.
    Iterable<Question> once = rows::iterator;
    RowFilter filter = RowFilter.of(arguments);
    count(
        once,
        first.graph().isPresent() ? "graphs" : QuestionText.subject(first),
        row -> {
          if (filter.keeps(row)) {
            printer.accept(row);
          }
        });
    finish(printer);
  }

  /** Ends the rows, and fails if one had no count. */
  void finish(RowPrinter printer) {
    confirmer.finish(printer, "");
  }

  /** Begins rows that each name their whole question, with the columns that the samples need. */
  RowPrinter printer(List<Question> samples) throws IOException {
    return new RowPrinter(
        format,
        output,
        streams,
        samples,
        RowCounter.results(arguments),
        QuestionText::title,
        timed);
  }

  /** Hands over a row for each question, in their order. */
  void count(Iterable<Question> questions, String task, Consumer<CountRow> rows) {
    Consumer<Answer> answers = answer -> confirmer.add(CountRow.of(answer, threads), rows);
    try (Progress progress = Progress.start(streams, task)) {
      Counter shown = counter.withProgress(progress);
      if (timed) {
        questions.forEach(question -> shown.answerInOrder(List.of(question), answers));
      } else {
        shown.answerInOrder(questions, answers);
      }
    } finally {
      confirmer.flush(rows);
    }
  }
}
