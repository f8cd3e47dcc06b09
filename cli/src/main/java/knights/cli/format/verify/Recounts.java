package knights.cli.format.verify;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import knights.cli.option.Words;
import knights.engine.Answer;
import knights.engine.Count;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/** Counts questions in batches and keeps the answers, so that none is counted twice. */
public final class Recounts {
  /** What a count may take if it would only explain a difference. */
  private static final Duration EXPLANATION_LIMIT = Duration.ofSeconds(30);

  private final Counter counter;
  private final Duration explanationLimit;
  private final Map<Question, Recount> known = new HashMap<>();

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

  /** Counts questions, where it is affordable not by the methods that made their rows. */
  void recount(Map<Question, Optional<Method>> makers) {
    Map<Method, List<Question>> byMaker = new EnumMap<>(Method.class);
    makers.forEach(
        (question, maker) ->
            byMaker
                .computeIfAbsent(maker.orElse(Method.AUTO), key -> new ArrayList<>())
                .add(question));
    byMaker.forEach((maker, questions) -> count(counter, maker, questions));
  }

  /** Counts those of some questions that are quick. */
  void explore(Collection<Question> questions) {
    count(counter.withTimeLimit(explanationLimit), Method.AUTO, questions);
  }

  /** What came of a question that was in a batch. */
  Recount of(Question question) {
    return Objects.requireNonNull(known.get(question));
  }

  /** What fails by another method or plan is tried again in the cheapest way. */
  private void count(Counter limited, Method maker, Collection<Question> questions) {
    List<Question> failed = new ArrayList<>();
    limited
        .recounting(maker)
        .answerAll(
            questions.stream().filter(question -> !known.containsKey(question)).toList(),
            answer -> {
              if (answer.failure().isPresent() && maker != Method.AUTO) {
                failed.add(answer.question());
              } else {
                known.put(answer.question(), recount(answer, maker));
              }
            });
    if (!failed.isEmpty()) {
      count(limited, Method.AUTO, failed);
    }
  }

  private static Recount recount(Answer answer, Method maker) {
    if (answer.failure().isPresent()) {
      return new Recount.Left(String.valueOf(answer.failure().get().getMessage()));
    }
    Count count = answer.orElseThrow();
    String how = count.method().map(Words::spell).orElse("short argument");
    // A search has only the one plan.
    boolean replanned = count.method().equals(Optional.of(maker)) && maker != Method.BACKTRACK;
    return new Recount.Done(count, replanned ? how + ", another plan" : how);
  }
}
