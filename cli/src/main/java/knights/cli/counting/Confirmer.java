package knights.cli.counting;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import knights.cli.counts.Confirmation;
import knights.cli.counts.CountRow;
import knights.cli.question.QuestionText;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import knights.engine.Answer;
import knights.engine.Computation;
import knights.engine.Count;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/** Counts rows a second time, for --confirm. Without that option it passes them on as they are. */
public final class Confirmer {
  /** Rows wait for so many others, so that their second counts can share work. */
  private static final int WINDOW = 2048;

  /** A count that took this long is shown at once, in case its second count is stopped. */
  private static final double LONG_SECONDS = 10;

  private final @Nullable Counter counter;
  private final Streams streams;
  private final List<CountRow> waiting = new ArrayList<>();
  private final List<String> differences = new ArrayList<>();
  private long unconfirmed;
  private String firstCause = "";

  /** Takes the budgets of a counter, whatever its method. */
  public Confirmer(Arguments arguments, Counter budgets, Streams streams) {
    counter = arguments.has(Flags.CONFIRM) ? budgets.withMethod(Method.AUTO) : null;
    this.streams = streams;
  }

  /** Passes a row on, in its turn. The last ones wait for {@link #flush}. */
  public void add(CountRow row, Consumer<CountRow> next) {
    if (counter == null) {
      next.accept(row);
      return;
    }
    if (row.count().isPresent() && row.seconds().orElse(0) >= LONG_SECONDS) {
      streams.message(
          "to be confirmed: " + QuestionText.title(row.question()) + ": " + row.inWords().get(0));
    }
    waiting.add(row);
    if (waiting.size() == WINDOW) {
      flush(next);
    }
  }

  /** Returns the rows of one question, each as its second count leaves it. */
  public List<CountRow> judged(List<CountRow> rows) {
    if (counter == null) {
      return rows;
    }
    List<CountRow> judged = new ArrayList<>();
    rows.forEach(row -> add(row, judged::add));
    flush(judged::add);
    return judged;
  }

  /** Passes on the rows that are still waiting. */
  public void flush(Consumer<CountRow> next) {
    List<CountRow> rows = new ArrayList<>(waiting);
    waiting.clear();
    try {
      confirm(List.copyOf(rows), (row, at) -> rows.set(at, row));
    } finally {
      // A first count is kept, whatever became of the second.
      rows.forEach(next);
    }
  }

  /** Hands over each row that a second count bears out or contradicts, with its place. */
  void confirm(List<CountRow> rows, ObjIntConsumer<CountRow> judged) {
    if (counter == null || rows.isEmpty()) {
      return;
    }
    Map<Computation, List<Integer>> byMaker = new LinkedHashMap<>();
    for (int at = 0; at < rows.size(); at++) {
      Count first = rows.get(at).count().orElse(null);
      if (first != null && first.computation().isPresent()) {
        byMaker.computeIfAbsent(first.computation().get(), maker -> new ArrayList<>()).add(at);
      } else if (first != null) {
        leave(rows.get(at), "a short argument settled it");
      }
    }
    for (Map.Entry<Computation, List<Integer>> made : byMaker.entrySet()) {
      List<Integer> places = made.getValue();
      List<Question> questions = places.stream().map(at -> rows.get(at).question()).toList();
      try (Progress progress = Progress.start(streams, "confirming")) {
        Confirmation.avoiding(made.getKey(), counter)
            .withProgress(progress)
            .answerAll(
                questions,
                answer -> {
                  int at = places.get((int) answer.index());
                  judged.accept(judge(rows.get(at), answer), at);
                });
      }
    }
  }

  private CountRow judge(CountRow row, Answer answer) {
    if (answer.failure().isPresent()) {
      return leave(row, "the second count failed: " + answer.failure().get().getMessage());
    }
    Count first = row.count().orElseThrow();
    Count second = answer.orElseThrow();
    Computation made = first.computation().orElseThrow();
    Computation check = second.computation().orElse(null);
    boolean undirected = first.undirected().isPresent() && second.undirected().isPresent();
    BigInteger one = undirected ? first.undirected().get() : first.directed();
    BigInteger other = undirected ? second.undirected().get() : second.directed();
    if (!one.equals(other)) {
      String by = check == null ? "a short argument" : new Confirmation(made, check).cell();
      String both =
          "%s gives %s %s, but %s gives %s"
              .formatted(
                  Spelling.spell(made.method()),
                  one,
                  undirected ? "undirected" : "directed",
                  by,
                  other);
      differences.add(QuestionText.title(row.question()) + ": " + both);
      return row.differing(both);
    } else if (check == null || new Confirmation(made, check).isRepeat()) {
      return leave(row, "no second computation is within reach");
    }
    return row.confirmed(new Confirmation(made, check));
  }

  private CountRow leave(CountRow row, String cause) {
    firstCause =
        unconfirmed++ == 0 ? QuestionText.title(row.question()) + ", since " + cause : firstCause;
    return row;
  }

  /** Ends a printer's output too. A difference outweighs any other failure. */
  public void finish(RowPrinter printer, String ending) {
    try {
      printer.finish(ending);
    } finally {
      finish();
    }
  }

  /** Says which rows are not confirmed, and fails if two counts differ. */
  public void finish() {
    if (unconfirmed > 0) {
      String others =
          unconfirmed == 1 ? "" : "; nor " + Spelling.some(unconfirmed - 1, "other row");
      streams.error("not confirmed: " + firstCause + others);
    }
    if (!differences.isEmpty()) {
      differences.forEach(streams::error);
      throw Failure.bug(
          "two counts differ; unless a stored row was edited, please report this command");
    }
  }
}
