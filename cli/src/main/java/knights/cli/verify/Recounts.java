package knights.cli.verify;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import knights.cli.counts.Confirmation;
import knights.cli.counts.Entry;
import knights.cli.counts.Value;
import knights.engine.Answer;
import knights.engine.Computation;
import knights.engine.Count;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/** Counts questions in batches and keeps the answers, so that none is counted twice. */
final class Recounts {
  /**
   * A question's count, made again.
   *
   * @param maker what made the row; its method is AUTO if the row does not say
   */
  record Recount(Count count, Computation maker) {
    /** By which method and plan, in words. */
    String how() {
      return count
          .computation()
          .map(made -> new Confirmation(maker, made).cell())
          .orElse("short argument");
    }

    /** Whether it is the computation that made the row, or that Knights would have made it by. */
    boolean isRepeat() {
      return count
          .computation()
          .filter(made -> new Confirmation(maker, made).isRepeat())
          .isPresent();
    }

    /** The same count, for a row of another maker. */
    Recount of(Computation other) {
      return new Recount(count, other);
    }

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
  Recounts(Counter counter, @Nullable Duration limit, DoubleConsumer progress) {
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
    Map<Question, Computation> makers = new LinkedHashMap<>();
    for (Entry entry : entries) {
      Computation maker = Confirmation.maker(entry.row());
      convention.question(entry).ifPresent(question -> makers.put(question, maker));
    }
    // A count that was made to find the convention may be the very one that a row names.
    makers.forEach(
        (question, maker) ->
            known.computeIfPresent(
                question,
                (same, early) ->
                    maker.method() != Method.AUTO && early.of(maker).isRepeat()
                        ? null
                        : early.of(maker)));
    for (Computation maker : new LinkedHashSet<>(makers.values())) {
      count(
          counter,
          maker,
          makers.keySet().stream().filter(it -> maker.equals(makers.get(it))).toList());
    }
  }

  /** Counts those of some questions that are quick. */
  void explore(Collection<Question> questions) {
    count(
        counter.withTimeLimit(explanationLimit), new Computation(Method.AUTO, 0, false), questions);
  }

  /** The count of a question that was in a batch; null if it was left. */
  @Nullable Recount of(Question question) {
    return known.get(question);
  }

  String whyLeft(Question question) {
    return Objects.requireNonNull(left.get(question));
  }

  /** Counts what has not been tried, by another computation than the maker's. */
  private void count(Counter limited, Computation maker, Collection<Question> questions) {
    List<Question> fresh =
        questions.stream().filter(it -> !known.containsKey(it) && !left.containsKey(it)).toList();
    Consumer<Answer> keep =
        answer -> {
          if (answer.failure().isEmpty()) {
            known.put(answer.question(), new Recount(answer.orElseThrow(), maker));
          } else {
            left.put(answer.question(), String.valueOf(answer.failure().get().getMessage()));
          }
        };
    Confirmation.avoiding(maker, limited).answerAll(fresh, keep);
  }
}
