package knights.cli.verify;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import knights.cli.counts.Entry;
import knights.cli.counts.Value;
import knights.cli.terminal.Spelling;
import knights.engine.Answer;
import knights.engine.Count;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/** Counts questions in batches and keeps the answers, so that none is counted twice. */
public final class Recounts {
  /**
   * A question's count, made again.
   *
   * @param how by which method, in words
   */
  record Recount(Count count, String how) {
    /** The count for a column. Tours that have a direction already have one count for both. */
    BigInteger as(Value value) {
      return value == Value.DIRECTED
          ? count.directed()
          : count.undirected().orElse(count.directed());
    }
  }

  /** What a count may take if it would only explain a difference. */
  private static final Duration EXPLANATION_LIMIT = Duration.ofSeconds(30);

  private final Counter counter;
  private final Duration explanationLimit;
  private final Map<Question, Recount> known = new HashMap<>();

  /** Why each of the other questions has no count. */
  private final Map<Question, String> left = new HashMap<>();

  /** Counts with {@code counter}, each board within {@code limit} if there is one. */
  public Recounts(Counter counter, @Nullable Duration limit, DoubleConsumer progress) {
    this.counter = (limit == null ? counter : counter.withTimeLimit(limit)).withProgress(progress);
    boolean stricter = limit != null && limit.compareTo(EXPLANATION_LIMIT) < 0;
    explanationLimit = stricter ? Objects.requireNonNull(limit) : EXPLANATION_LIMIT;
  }

  private Recounts(Recounts other) {
    counter = other.counter.withTimeLimit(other.explanationLimit);
    explanationLimit = other.explanationLimit;
  }

  /** Recounts that only explain, and so give up early. What they leave is not left here. */
  Recounts brief() {
    return new Recounts(this);
  }

  /** Counts the rows' questions, where it is affordable not by the methods that the rows name. */
  void recount(List<Entry> entries, Convention convention) {
    Map<Question, Method> makers = new LinkedHashMap<>();
    for (Entry entry : entries) {
      String word = entry.row().get("method");
      Method maker =
          Stream.of(Method.values())
              .filter(it -> it.name().equalsIgnoreCase(word))
              .findAny()
              .orElse(Method.AUTO);
      convention.question(entry).ifPresent(question -> makers.put(question, maker));
    }
    for (Method maker : new TreeSet<>(makers.values())) {
      count(
          counter, maker, makers.keySet().stream().filter(it -> makers.get(it) == maker).toList());
    }
  }

  /** Counts those of some questions that are quick. */
  void explore(Collection<Question> questions) {
    count(counter.withTimeLimit(explanationLimit), Method.AUTO, questions);
  }

  /** The count of a question that was in a batch; null if it was left. */
  @Nullable Recount of(Question question) {
    return known.get(question);
  }

  String whyLeft(Question question) {
    return Objects.requireNonNull(left.get(question));
  }

  /** What fails by another method or plan is tried again in the cheapest way. */
  private void count(Counter limited, Method maker, Collection<Question> questions) {
    List<Question> failed = new ArrayList<>();
    List<Question> fresh =
        questions.stream().filter(it -> !known.containsKey(it) && !left.containsKey(it)).toList();
    Consumer<Answer> keep =
        answer -> {
          if (answer.failure().isEmpty()) {
            known.put(answer.question(), described(answer.orElseThrow(), maker));
          } else if (maker == Method.AUTO) {
            left.put(answer.question(), String.valueOf(answer.failure().get().getMessage()));
          } else {
            failed.add(answer.question());
          }
        };
    limited.recounting(maker).answerAll(fresh, keep);
    if (!failed.isEmpty()) {
      count(limited, Method.AUTO, failed);
    }
  }

  private static Recount described(Count count, Method maker) {
    String how = count.method().map(Spelling::spell).orElse("short argument");
    // A search has only the one plan. A row does not say its variant, which may be this one too.
    boolean replanned = count.method().equals(Optional.of(maker)) && maker != Method.BACKTRACK;
    return new Recount(count, replanned ? how + ", variant 1" : how);
  }
}
