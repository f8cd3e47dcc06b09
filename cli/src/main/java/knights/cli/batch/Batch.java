package knights.cli.batch;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import knights.cli.format.sweep.Slot;
import knights.cli.format.table.CountRow;
import knights.cli.option.Words;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.Estimate;
import knights.engine.Method;
import knights.engine.board.Board;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/**
 * The rows that come from one piece of work: a question and its {@link Twins}, all the lengths of a
 * plain strip, or a board from every square. One thread uses a batch at a time.
 */
public final class Batch {
  private final Run run;
  private final BiConsumer<Slot, CountRow> rows;

  /** What is counted from every square at once, under --from all. */
  private final @Nullable Question topic;

  /** The slots that still lack a row, under the first of their twins; so shortest first. */
  private final NavigableMap<Question, List<Slot>> wanted = new TreeMap<>(Twins::compare);

  /** The last question that needs counting. A pass's time is its, and the others come free. */
  private @Nullable Question longest;

  private volatile double reach = 1;

  /** When the work began that no row has been charged for. */
  private long clock;

  /** Whether a row has been charged for the work that gave the latest answer. */
  private boolean charged;

  private Batch(Run run, @Nullable Question topic, BiConsumer<Slot, CountRow> rows) {
    this.run = run;
    this.topic = topic;
    this.rows = rows;
  }

  /** Groups slots. A scaling study shares nothing between boards, as each row is a timing. */
  public static List<Batch> of(Plan plan, List<Slot> slots, BiConsumer<Slot, CountRow> rows) {
    Map<List<Object>, Batch> batches = new LinkedHashMap<>();
    for (Slot slot : slots) {
      Question twin = Twins.first(slot.question());
      Object work =
          plan.isStudy()
              ? slot.topic()
              : plan.fromAll() ? Twins.first(slot.topic()) : Strip.passOf(twin);
      Question topic = plan.fromAll() ? slot.topic() : null;
      batches
          .computeIfAbsent(List.of(slot.run(), work), key -> new Batch(slot.run(), topic, rows))
          .wanted
          .computeIfAbsent(twin, key -> new ArrayList<>())
          .add(slot);
    }
    return new ArrayList<>(batches.values());
  }

  Run run() {
    return run;
  }

  /** Returns how far along a pass can be, from 0 to 1, while its next board is unanswered. */
  double reach() {
    return reach;
  }

  /** Returns how many time limits the batch may use up. */
  int boards() {
    return topic == null ? wanted.size() : 1;
  }

  /** Returns what the batch will take: a pass costs what its longest board does. */
  Estimate estimate(Counter counter) {
    return topic != null ? counter.estimateFromEach(topic) : counter.estimate(longest(counter));
  }

  /** Does some of the work and drops the answers, so that the JVM compiles it before a timing. */
  void rehearse(Counter counter) {
    if (topic != null) {
      counter.countFromEach(topic);
    } else {
      counter.count(wanted.lastKey());
    }
  }

  /** Counts what is left. If that fails, the rest stays wanted, for another try. */
  void count(Counter counter) {
    longest = topic == null && wanted.size() > 1 ? longest(counter) : null;
    startClock();
    updateReach();
    if (topic != null) {
      Question all = topic;
      counter
          .countFromEach(all)
          .forEach(
              (start, count) ->
                  deliver(Twins.first(all.withFrom(start)), all.withFrom(start), count, counter));
    } else {
      counter.countAll(
          List.copyOf(wanted.keySet()), (asked, count) -> deliver(asked, asked, count, counter));
    }
  }

  /** Counts what is left, and gives a row that says so to whatever cannot be counted. */
  void finish(Counter counter) {
    while (!wanted.isEmpty()) {
      try {
        count(counter);
      } catch (CountException failure) {
        boolean blameless =
            failure.reason() == CountException.Reason.TOO_BIG && boards() > 1 && fitsAlone(counter);
        if (!blameless) {
          giveUp(failure, counter);
        }
      }
    }
  }

  /** A pass may be too big only because of its longer boards. */
  private boolean fitsAlone(Counter counter) {
    Question first = wanted.firstKey();
    longest = null;
    startClock();
    try {
      deliver(first, first, counter.count(first), counter);
      return true;
    } catch (CountException e) {
      return false;
    }
  }

  /** The way to a longer board leads through the one that failed, so none of them is tried. */
  private void giveUp(CountException failure, Counter counter) {
    Board failed = wanted.firstKey().board();
    OptionalDouble seconds = CountRow.secondsSince(clock);
    longest = null;
    for (Question question : List.copyOf(wanted.keySet())) {
      startClock();
      Optional<Count> settled = withoutCounting(counter, question);
      if (settled.isPresent()) {
        deliver(question, question, settled.get(), counter);
        continue;
      }
      for (Slot slot : take(question)) {
        CountRow row = CountRow.failed(slot.question(), failure, run.threads(), seconds);
        boolean tried = topic != null || question.board().equals(failed);
        String untried = "not tried, as the shorter " + Words.size(failed) + " is ";
        rows.accept(
            slot, run.label(tried ? row : row.withNote(untried + Words.spell(row.status()))));
        seconds = OptionalDouble.empty();
      }
    }
  }

  private void deliver(Question twin, Question asked, Count count, Counter counter) {
    for (Slot slot : take(twin)) {
      OptionalDouble seconds = OptionalDouble.empty();
      if (!charged && !comesFree(twin, count)) {
        seconds = CountRow.secondsSince(clock);
        charged = true;
      }
      // A note may name a square or a side, which a twin has elsewhere.
      Count own =
          count.note().isEmpty() || slot.question().equals(asked)
              ? count
              : withoutCounting(counter, slot.question()).orElse(count);
      rows.accept(slot, run.label(CountRow.of(slot.question(), own, run.threads(), seconds)));
    }
    if (charged && topic == null) {
      startClock();
    }
  }

  private void startClock() {
    clock = System.nanoTime();
    charged = false;
  }

  private boolean comesFree(Question question, Count count) {
    return longest != null
        && Twins.compare(question, longest) < 0
        && count.method().orElse(Method.FRONTIER) == Method.FRONTIER;
  }

  private List<Slot> take(Question twin) {
    List<Slot> slots = wanted.remove(twin);
    updateReach();
    return slots == null ? List.of() : slots;
  }

  private void updateReach() {
    reach =
        wanted.isEmpty()
            ? 1
            : (double) wanted.firstKey().board().cols() / wanted.lastKey().board().cols();
  }

  private Question longest(Counter counter) {
    for (Question question : wanted.descendingKeySet()) {
      if (withoutCounting(counter, question).isEmpty()) {
        return question;
      }
    }
    return wanted.firstKey();
  }

  /** A count that is cancelled from the start ends well only if a short argument settles it. */
  private static Optional<Count> withoutCounting(Counter counter, Question question) {
    try {
      return Optional.of(
          counter.withProgress(done -> {}).withCancellation(() -> true).count(question));
    } catch (CountException e) {
      return Optional.empty();
    }
  }
}
