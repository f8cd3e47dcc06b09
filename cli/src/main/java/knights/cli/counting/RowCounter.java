package knights.cli.counting;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import knights.cli.counts.Confirmation;
import knights.cli.counts.CountRow;
import knights.cli.question.Budget;
import knights.cli.question.QuestionText;
import knights.cli.question.Words;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Question;

/** Counts a plan's rows: as one batch, or for a scaling study each count alone. */
public final class RowCounter {
  private static final Duration REHEARSAL = Duration.ofMillis(500);

  private final Arguments arguments;
  private final Streams streams;
  private final boolean study;
  private int failed;

  /** Takes the budgets from the options. */
  public RowCounter(Arguments arguments, Streams streams, boolean study) {
    this.arguments = arguments;
    this.streams = streams;
    this.study = study;
    try (Budget budget = new Budget(arguments, 1)) {
      // A bad budget is refused before any file is touched.
      budget.counterOfAnyMethod();
    }
  }

  /** Returns the columns of the rows that the options ask for. */
  public static List<String> results(Arguments arguments) {
    if (arguments.has(Flags.APPROXIMATE)) {
      return CountRow.SAMPLED_RESULTS;
    }
    return arguments.has(Flags.CONFIRM) ? CountRow.CONFIRMED_RESULTS : CountRow.RESULTS;
  }

  /** Adds the rows that a CSV file lacks, each as soon as it is known. */
  public void update(Path file, List<Slot> slots) throws IOException {
    int missing;
    try (TableFile table = TableFile.open(file, slots, results(arguments), streams)) {
      missing = table.missing().size();
      if (missing < slots.size() && arguments.has(Flags.VARIANT)) {
        throw Failure.badInput(
            file + " has some of these rows, so --variant would not check them; name another file");
      }
      count(table.missing(), table::add);
      if (arguments.has(Flags.CONFIRM)) {
        confirm(table, slots);
      }
    }
    int kept = slots.size() - missing;
    boolean sampled = arguments.has(Flags.APPROXIMATE);
    String done = (missing - failed) + (sampled ? " sampled, " : " counted, ");
    streams.message(file + ": " + done + kept + " there already");
    CountRow.requireNoFailures(failed, sampled);
  }

  /** Confirms the file's rows, also those of an earlier run. */
  private void confirm(TableFile table, List<Slot> slots) {
    try (Budget budget = new Budget(arguments, mostThreads(slots))) {
      Confirmer confirmer = new Confirmer(arguments, budget.counterOfAnyMethod(), streams);
      List<StoredRow> stored = new ArrayList<>();
      List<CountRow> rows = new ArrayList<>();
      for (Slot slot : slots) {
        StoredRow row = table.answer(slot);
        if (row != null && row.isDone() && row.word(Confirmation.COLUMN).isEmpty()) {
          stored.add(row);
          rows.add(row.counted(slot));
        }
      }
      confirmer.confirm(rows, (row, at) -> table.amend(stored.get(at), row));
      confirmer.finish();
    }
  }

  private static int mostThreads(List<Slot> slots) {
    return slots.stream().mapToInt(slot -> slot.run().threads()).max().orElse(1);
  }

  /** Prints the rows in their order, and ends the output. */
  public void print(List<Slot> slots, Format format, Output output) throws IOException {
    List<String> columns = results(arguments);
    List<Question> all = Slot.questions(slots);
    var printer = new RowPrinter(format, output, streams, all, columns, QuestionText::title, study);
    try (Budget budget = new Budget(arguments, mostThreads(slots))) {
      Confirmer confirmer = new Confirmer(arguments, budget.counterOfAnyMethod(), streams);
      try {
        inOrder(slots, row -> confirmer.add(row, printer));
      } finally {
        confirmer.flush(printer);
      }
      confirmer.finish(printer, "");
    }
  }

  /** Hands over each row once those before it are known. */
  public void inOrder(List<Slot> slots, Consumer<CountRow> rows) {
    IdentityHashMap<Slot, CountRow> early = new IdentityHashMap<>();
    Deque<Slot> due = new ArrayDeque<>(slots);
    try {
      count(
          slots,
          (slot, row) -> {
            early.put(slot, row);
            while (early.containsKey(due.peek())) {
              rows.accept(early.remove(due.remove()));
            }
          });
    } finally {
      // Rows are left over only if something failed while they waited.
      if (!streams.readerLeft()) {
        due.stream().map(early::get).filter(Objects::nonNull).forEach(row -> row.rescue(streams));
      }
    }
  }

  private void count(List<Slot> slots, BiConsumer<Slot, CountRow> rows) {
    if (arguments.has(Flags.APPROXIMATE)) {
      RowSampler.sample(
          slots, arguments, streams, rows.andThen((slot, row) -> failed += row.isEmpty() ? 1 : 0));
      return;
    }
    Map<List<Object>, List<Slot>> byWork = new LinkedHashMap<>();
    for (Slot slot : slots) {
      List<Object> work = study ? List.of(slot.run(), slot.topic()) : List.of();
      byWork.computeIfAbsent(work, key -> new ArrayList<>()).add(slot);
    }
    List<List<Slot>> batches = new ArrayList<>(byWork.values());
    // A rehearsal would leave checkpoints, and give the timed run a start.
    if (study && !arguments.has(Flags.WORK_DIR)) {
      rehearse(batches);
    }
    try (Progress progress = Progress.start(streams, "sweep")) {
      for (int i = 0; i < batches.size(); i++) {
        List<Slot> batch = batches.get(i);
        Run run = batch.get(0).run();
        int before = i;
        try (Budget budget = new Budget(arguments, run.threads())) {
          counter(budget, run)
              .withProgress(done -> progress.accept((before + done) / batches.size()))
              .withStartListener(question -> progress.rename(Words.size(question.board())))
              .answerAll(
                  Slot.questions(batch),
                  answer -> {
                    failed += answer.count().isEmpty() ? 1 : 0;
                    CountRow row = run.label(CountRow.of(answer, run.threads()));
                    rows.accept(batch.get((int) answer.index()), row);
                  });
          budget.showStats(streams);
        }
      }
    }
  }

  /** Runs each method for a moment, so that the JVM has compiled it before the first timing. */
  private void rehearse(List<List<Slot>> batches) {
    Set<Method> rehearsed = EnumSet.noneOf(Method.class);
    for (int i = batches.size() - 1; i >= 0; i--) {
      Run run = batches.get(i).get(0).run();
      if (rehearsed.contains(run.method())) {
        continue;
      }
      try (Budget budget = new Budget(arguments, run.threads())) {
        Counter counter = counter(budget, run);
        long end = System.nanoTime() + REHEARSAL.toNanos();
        counter
            .withCancellation(() -> System.nanoTime() - end > 0)
            .answerAll(
                Slot.questions(batches.get(i)),
                answer -> {
                  if (answer.count().isPresent() && answer.count().get().method().isPresent()) {
                    rehearsed.add(run.method());
                  }
                });
      } catch (CountException cutShort) {
        rehearsed.add(run.method());
      }
    }
  }

  private Counter counter(Budget budget, Run run) {
    // A cluster's start-up is no part of a row's time. Backtracking needs none.
    if (run.method() != Method.BACKTRACK) {
      budget.connect();
    }
    Counter counter = budget.counterOfAnyMethod().withMethod(run.method());
    String own = Spelling.spell(run.method()) + "-" + run.threads();
    return study && budget.localWorkDir().isPresent()
        ? counter.withWorkDir(budget.localWorkDir().get().resolve(own))
        : counter;
  }
}
