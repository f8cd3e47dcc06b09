package knights.cli.batch;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import knights.cli.format.table.Entry;
import knights.cli.format.verify.Convention;
import knights.cli.option.Words;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/** Counts questions in batches and keeps the answers, so that none is counted twice. */
public final class Recounts {
  /** What a count may take if it would only explain a difference. */
  private static final Duration EXPLANATION_LIMIT = Duration.ofSeconds(30);

  private final Counter counter;
  private final @Nullable Duration limit;
  private final boolean forced;
  private final DoubleConsumer progress;
  private final Map<Question, Recount> known = new HashMap<>();

  /** Counts with {@code counter}, each board within {@code limit} if there is one. */
  public Recounts(
      Counter counter, @Nullable Duration limit, boolean forced, DoubleConsumer progress) {
    this.counter = counter;
    this.limit = limit;
    this.forced = forced;
    this.progress = progress;
  }

  /** Counts the rows' questions, where it is affordable not by the methods that made them. */
  public void recount(List<Entry> entries, Convention convention) {
    Map<Question, Method> makers = new LinkedHashMap<>();
    for (Entry entry : entries) {
      convention
          .question(entry)
          .ifPresent(it -> makers.merge(Twins.first(it), maker(entry), Recounts::later));
    }
    count(makers, limit, forced);
  }

  /** Counts those of some questions that are quick. */
  public void explore(Collection<Question> questions) {
    Map<Question, Method> makers = new LinkedHashMap<>();
    questions.forEach(question -> makers.put(Twins.first(question), Method.AUTO));
    boolean stricter = limit != null && limit.compareTo(EXPLANATION_LIMIT) < 0;
    count(makers, stricter ? limit : EXPLANATION_LIMIT, false);
  }

  /** What came of a question that was in a batch. */
  public Recount of(Question question) {
    return Objects.requireNonNull(known.get(Twins.first(question)));
  }

  private static Method maker(Entry entry) {
    String word = entry.row().get("method");
    return word.equalsIgnoreCase("frontier")
        ? Method.FRONTIER
        : word.equalsIgnoreCase("backtrack") ? Method.BACKTRACK : Method.AUTO;
  }

  /** If both methods made rows, the frontier's other plan is new to both. */
  private static Method later(Method one, Method other) {
    return one.compareTo(other) >= 0 ? one : other;
  }

  private void count(Map<Question, Method> makers, @Nullable Duration each, boolean anyway) {
    makers.keySet().removeIf(known::containsKey);
    double seconds = each == null ? Double.POSITIVE_INFINITY : each.toMillis() / 1e3;
    List<Task> tasks = new Planner(counter, makers, seconds, anyway, this::leave).tasks();
    Counter timed = each == null ? counter : counter.withTimeLimit(each);
    double all = tasks.stream().mapToDouble(Task::seconds).sum() + Double.MIN_NORMAL;
    double done = 0;
    for (Task task : tasks) {
      double before = done;
      // Our own estimates have let the task through; the counter's would not know of shared work.
      run(
          task,
          timed.forced().withProgress(it -> progress.accept((before + it * task.seconds()) / all)));
      done += task.seconds();
    }
  }

  private void run(Task task, Counter base) {
    Counter chosen = task.way().on(base);
    Question fan = task.fan();
    try {
      if (fan == null) {
        chosen.countAll(task.questions(), (question, count) -> keep(question, count, task.way()));
      } else {
        chosen
            .countFromEach(fan)
            .forEach((from, count) -> keep(Twins.first(fan.withFrom(from)), count, task.way()));
      }
    } catch (CountException e) {
      if (e.reason() == CountException.Reason.BAD_WORK_DIR) {
        throw e;
      }
      recover(task, base, String.valueOf(e.getMessage()));
    }
  }

  /** Tries a task that failed in a more modest form, or else leaves what it did not reach. */
  private void recover(Task task, Counter base, String why) {
    List<Question> rest = task.questions().stream().filter(it -> !known.containsKey(it)).toList();
    if (task.fan() != null) {
      rest.forEach(it -> run(new Task(List.of(it), null, Way.CHEAPEST, task.seconds()), base));
    } else if (task.way() != Way.CHEAPEST) {
      run(new Task(rest, null, Way.CHEAPEST, task.seconds()), base);
    } else {
      for (Question question : rest) {
        String shorter = "the shorter " + Words.size(rest.get(0).board()) + " was not done: ";
        leave(question, question.equals(rest.get(0)) ? why : shorter + why);
      }
    }
  }

  private void keep(Question question, Count count, Way way) {
    String how = count.method().map(Words::spell).orElse("short argument");
    boolean replanned = way == Way.OTHER_PLAN && count.method().isPresent();
    known.put(question, new Recount.Done(count, replanned ? how + ", another plan" : how));
  }

  private void leave(Question question, String why) {
    known.put(question, new Recount.Left(why));
  }
}
