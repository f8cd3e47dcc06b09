package knights.cli.batch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import knights.engine.Amounts;
import knights.engine.Counter;
import knights.engine.Estimate;
import knights.engine.Method;
import knights.engine.board.Question;

/** Turns questions into few calls of the counter, and leaves those that clearly cannot be done. */
final class Planner {
  /** Estimates are rough, so a count is tried unless it looks this many times too long. */
  private static final double SLACK = 3;

  /** Another method or order is affordable at this many times the cost, or in a moment. */
  private static final double MARKUP = 4;

  private static final double MOMENT_SECONDS = 0.1;

  private final Counter counter;
  private final double limit;
  private final boolean forced;
  private final BiConsumer<Question, String> left;
  private final Map<Question, Method> makers;
  private final Map<Question, Estimate> open = new LinkedHashMap<>();
  private final List<Task> tasks = new ArrayList<>();

  /**
   * Plans for one batch of questions.
   *
   * @param makers the questions as {@link Twins.first} spells them, each with the method that made
   *     its row, or AUTO if that is not known
   * @param limit the seconds that a board may take
   * @param forced whether to try even what looks too long
   * @param left takes each question that will not be tried, with the reason
   */
  Planner(
      Counter counter,
      Map<Question, Method> makers,
      double limit,
      boolean forced,
      BiConsumer<Question, String> left) {
    this.counter = counter;
    this.makers = makers;
    this.limit = limit;
    this.forced = forced;
    this.left = left;
  }

  /** The calls, quickest first. */
  List<Task> tasks() {
    makers.keySet().forEach(this::estimate);
    planFans();
    Map<Object, List<Question>> strips = new LinkedHashMap<>();
    open.keySet()
        .forEach(it -> strips.computeIfAbsent(Strip.passOf(it), key -> new ArrayList<>()).add(it));
    strips.values().forEach(this::planStrip);
    tasks.sort(Comparator.comparingDouble(Task::seconds));
    return tasks;
  }

  private void estimate(Question question) {
    try {
      Estimate estimate = counter.estimate(question);
      if (estimate.method().isEmpty() && estimate.refusal().isEmpty()) {
        tasks.add(new Task(List.of(question), null, Way.CHEAPEST, 0));
      } else {
        open.put(question, estimate);
      }
    } catch (IllegalArgumentException pastALimit) {
      left.accept(question, String.valueOf(pastALimit.getMessage()));
    }
  }

  /** Counts from every square at once, where that beats counting from each square wanted. */
  private void planFans() {
    Map<Question, List<Question>> fans = new LinkedHashMap<>();
    for (Question question : open.keySet()) {
      fansOf(question)
          .forEach(it -> fans.computeIfAbsent(it, k -> new ArrayList<>()).add(question));
    }
    List<Map.Entry<Question, List<Question>>> largestFirst = new ArrayList<>(fans.entrySet());
    largestFirst.sort(Comparator.comparingInt(fan -> -fan.getValue().size()));
    for (Map.Entry<Question, List<Question>> entry : largestFirst) {
      Question fan = entry.getKey();
      List<Question> wanted = entry.getValue().stream().filter(open::containsKey).toList();
      if (wanted.size() > 1) {
        Estimate together = counter.estimateFromEach(fan);
        double apart = wanted.stream().mapToDouble(it -> estimateOf(it).seconds()).sum();
        if (together.refusal().isEmpty() && together.seconds() < Math.min(apart, limit)) {
          Way way = way(wanted.get(0), together, true, other -> other.estimateFromEach(fan));
          tasks.add(new Task(wanted, fan, way, together.seconds()));
          wanted.forEach(open::remove);
        }
      }
    }
  }

  /** The questions with a free start whose counts from each square include this one. */
  private static List<Question> fansOf(Question question) {
    Question free = Question.of(question.board(), question.kind()).withPiece(question.piece());
    if (question.to().isEmpty()) {
      return question.from().isEmpty() ? List.of() : List.of(free);
    }
    // The first twin of a lone end lies on the same board, since that is the first of its twins.
    return Stream.of(question.from(), question.to())
        .map(end -> Twins.first(free.withFrom(end.orElseThrow())))
        .map(twin -> free.withTo(twin.from().orElseThrow()))
        .distinct()
        .toList();
  }

  private void planStrip(List<Question> lengths) {
    lengths.sort(Comparator.comparingInt(question -> question.board().cols()));
    Map<Way, List<Question>> passes = new EnumMap<>(Way.class);
    double paid = 0;
    boolean searchable = true;
    for (Question question : lengths) {
      Estimate estimate = estimateOf(question);
      boolean shares = estimate.method().equals(Optional.of(Method.FRONTIER));
      // The limit starts afresh at each length, which costs only what it adds to the pass.
      double seconds = estimate.seconds() - (shares ? paid : 0);
      if (!forced && estimate.refusal().isPresent()) {
        left.accept(question, estimate.refusal().get());
      } else if (!forced && seconds > SLACK * limit) {
        String need = "it would take about " + Amounts.time(seconds);
        left.accept(question, need + ", and the time limit is " + Amounts.time(limit));
      } else {
        Way way = way(question, estimate, searchable, other -> other.estimate(question));
        searchable &= way != Way.OTHER_PLAN;
        passes.computeIfAbsent(way, key -> new ArrayList<>()).add(question);
        paid = shares ? estimate.seconds() : paid;
      }
    }
    passes.forEach(
        (way, pass) -> {
          if (way == Way.BACKTRACK) {
            pass.forEach(
                it -> tasks.add(new Task(List.of(it), null, way, estimateOf(it).seconds())));
          } else {
            tasks.add(new Task(pass, null, way, estimateOf(pass.get(pass.size() - 1)).seconds()));
          }
        });
  }

  private Estimate estimateOf(Question question) {
    return Objects.requireNonNull(open.get(question));
  }

  /**
   * A way other than the one that made the row, if one is affordable.
   *
   * @param searchable false if backtracking is known to cost too much
   */
  private Way way(
      Question question, Estimate cheapest, boolean searchable, Function<Counter, Estimate> cost) {
    Method maker = makers.getOrDefault(question, Method.AUTO);
    List<Way> others =
        switch (maker) {
          case AUTO -> List.of();
          case BACKTRACK -> List.of(Way.FRONTIER);
          case FRONTIER ->
              searchable ? List.of(Way.BACKTRACK, Way.OTHER_PLAN) : List.of(Way.OTHER_PLAN);
        };
    double affordable = Math.max(MOMENT_SECONDS, MARKUP * cheapest.seconds());
    for (Way way : others) {
      Estimate other = cost.apply(way.on(counter));
      if (other.refusal().isEmpty() && other.seconds() <= affordable) {
        return way;
      }
    }
    return Way.CHEAPEST;
  }
}
