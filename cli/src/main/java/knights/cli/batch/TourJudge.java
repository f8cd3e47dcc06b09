package knights.cli.batch;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleConsumer;
import knights.cli.format.TourJudgeInput;
import knights.cli.option.Arguments;
import knights.cli.option.Budget;
import knights.cli.option.Words;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Streams;
import knights.cli.text.TextInput;
import knights.engine.Count;
import knights.engine.Counter;
import knights.engine.Estimate;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;

/** The judge that asks for a board's directed cycles, and its paths from some squares. */
public final class TourJudge {
  /** Roughly the cycles' share of the work, for the bar. */
  private static final double CYCLES_SHARE = 0.1;

  /** A count from every square that is this short is not worth a second estimate. */
  private static final double SHORT_SECONDS = 0.2;

  private TourJudge() {}

  public static String answer(Arguments arguments, Streams streams) {
    try (Budget budget = Budget.of(arguments)) {
      Counter counter = budget.counter();
      try (TextInput text = TextInput.open(TextInput.STANDARD_INPUT, streams.in())) {
        return answer(TourJudgeInput.read(text), counter, streams);
      }
    }
  }

  private static String answer(TourJudgeInput input, Counter counter, Streams streams) {
    Question paths = Question.of(input.board(), Kind.PATHS);
    Map<Square, Question> twins = new HashMap<>();
    Set<Question> distinct = new LinkedHashSet<>();
    for (Square start : input.starts()) {
      distinct.add(twins.computeIfAbsent(start, square -> Twins.first(paths.withFrom(square))));
    }
    try (Progress progress = Progress.start(streams, Words.size(input.board()))) {
      // The paths go first: if anything is refused, it is they.
      double pathsShare = distinct.isEmpty() ? 0 : 1 - CYCLES_SHARE;
      Map<Question, Count> counts =
          countPaths(counter, paths, distinct, done -> progress.accept(done * pathsShare));
      Count cycles =
          counter
              .withProgress(done -> progress.accept(pathsShare + done * (1 - pathsShare)))
              .count(Question.of(input.board(), Kind.CYCLES));
      StringBuilder lines = new StringBuilder().append(cycles.directed()).append('\n');
      for (Square start : input.starts()) {
        lines.append(Objects.requireNonNull(counts.get(twins.get(start))).directed()).append('\n');
      }
      return lines.toString();
    }
  }

  private static Map<Question, Count> countPaths(
      Counter counter, Question paths, Set<Question> starts, DoubleConsumer progress) {
    Map<Question, Count> counts = new HashMap<>();
    if (starts.size() > 1 && allAtOnceIsCheaper(counter, paths, starts)) {
      counter
          .withProgress(progress)
          .countFromEach(paths)
          .forEach((start, count) -> counts.put(Twins.first(paths.withFrom(start)), count));
    } else {
      for (Question start : starts) {
        int before = counts.size();
        DoubleConsumer part = done -> progress.accept((before + done) / starts.size());
        counts.put(start, counter.withProgress(part).count(start));
      }
    }
    return counts;
  }

  private static boolean allAtOnceIsCheaper(
      Counter counter, Question paths, Collection<Question> starts) {
    Estimate atOnce = counter.estimateFromEach(paths);
    if (atOnce.refusal().isPresent()) {
      return false;
    }
    double oneByOne = SHORT_SECONDS;
    for (Question start : starts) {
      if (oneByOne < atOnce.seconds()) {
        oneByOne += counter.estimate(start).seconds();
      }
    }
    return oneByOne >= atOnce.seconds();
  }
}
