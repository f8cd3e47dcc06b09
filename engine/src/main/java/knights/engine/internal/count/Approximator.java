package knights.engine.internal.count;

import static java.math.MathContext.DECIMAL64;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.RejectedExecutionException;
import knights.engine.Approximation;
import knights.engine.Count;
import knights.engine.board.BadInputException;
import knights.engine.board.Question;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.sample.Sampling;

/** Approximates one question: reduces it to problems, and samples each for an equal time. */
public final class Approximator {
  private static final double USUAL_SECONDS = 10;
  private static final MathContext ERROR_DIGITS = new MathContext(2, RoundingMode.UP);

  private Approximator() {}

  /** Samples a question for the time limit. */
  public static Approximation approximate(Settings settings, Question question, long seed) {
    if (question.symmetry().isPresent() || question.part().isPresent()) {
      String what = question.part().isPresent() ? "a part" : "a count with a symmetry";
      throw new BadInputException(what + " cannot be approximated: count it exactly");
    }
    try {
      return sample(settings, question, new SplittableRandom(seed));
    } catch (OutOfMemoryError | RejectedExecutionException cause) {
      throw Inquiry.failure(cause);
    }
  }

  private static Approximation sample(
      Settings settings, Question question, SplittableRandom random) {
    double limit = settings.has(Settings.TIME_LIMIT) ? settings.limitSeconds() : USUAL_SECONDS;
    // The limit ends the sampling, and is no failure.
    Job job = settings.with(Settings.TIME_LIMIT, null).startJob();
    Reduction reduction = new Reduction(question, false, job);
    List<Problem> problems = reduction.problems();
    var zeros = Collections.nCopies(problems.size(), List.of(BigInteger.ZERO));
    Count known = reduction.counts(zeros, Optional.empty()).get(0);
    boolean undirected = known.undirected().isPresent();
    BigDecimal value = new BigDecimal(known.undirected().orElse(known.directed()));
    if (problems.isEmpty()) {
      return new Approximation(value, BigDecimal.ZERO, undirected, 0, Optional.of(known));
    }
    BigDecimal variance = BigDecimal.ZERO;
    long runs = 0;
    for (int at = 0; at < problems.size(); at++) {
      job.watch().beginSpan((double) at / problems.size(), (at + 1.0) / problems.size());
      Sampling sampling = new Sampling(problems.get(at), job, settings.cores(), random.split());
      Sampling.Result result = sampling.forSeconds(limit / problems.size());
      BigDecimal times = BigDecimal.valueOf(reduction.times(at) / (undirected ? 2 : 1));
      value = value.add(result.mean().multiply(times), DECIMAL64);
      variance = variance.add(result.variance().multiply(times.pow(2)), DECIMAL64);
      runs += result.runs();
    }
    BigDecimal error = variance.sqrt(DECIMAL64).round(ERROR_DIGITS);
    value = value.setScale(error.scale(), RoundingMode.HALF_EVEN);
    return new Approximation(value, error, undirected, runs, Optional.empty());
  }
}
