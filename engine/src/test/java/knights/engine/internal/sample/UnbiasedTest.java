package knights.engine.internal.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import knights.engine.CountException;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.NamedGraph;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.backtrack.BacktrackSolver;
import knights.engine.internal.count.Reduction;
import knights.engine.internal.count.Settings;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import org.junit.jupiter.api.Test;

/** Holds the sampler to exact counts, with fixed seeds and a fixed amount of work. */
class UnbiasedTest {
  private final Job job = Settings.DEFAULTS.startJob();

  private Sampling.Result sample(Problem problem, int size, int runsEach) {
    return new Sampling(problem, job, 2, new SplittableRandom(1))
        .sample(size, runsEach, () -> false);
  }

  private Problem problem(Question question) {
    return new Reduction(question, false, job).problems().get(0);
  }

  private static double errorsOff(Sampling.Result sampled, BigInteger exact) {
    BigDecimal off = sampled.mean().subtract(new BigDecimal(exact));
    MathContext digits = MathContext.DECIMAL64;
    return off.divide(sampled.variance().sqrt(digits), digits).doubleValue();
  }

  private static Question randomQuestion(Random random) {
    int size = 4 + random.nextInt(8);
    boolean directed = random.nextInt(4) == 0;
    boolean bipartite = random.nextInt(3) == 0;
    NamedGraph.Builder builder = NamedGraph.builder("random");
    for (int vertex = 0; vertex < size; vertex++) {
      builder.vertex("v" + vertex);
    }
    for (int edge = 0; edge < (directed ? 6 : 4) * size; edge++) {
      int one = random.nextInt(size);
      int other = random.nextInt(size);
      if (!bipartite || (one + other) % 2 == 1) {
        builder =
            directed ? builder.arc("v" + one, "v" + other) : builder.edge("v" + one, "v" + other);
      }
    }
    Question question =
        Question.of(builder.build(), random.nextInt(3) == 0 ? Kind.CYCLES : Kind.PATHS);
    Square square = new Square(0, 2);
    if (!directed && random.nextBoolean() && !question.neighbours(square).isEmpty()) {
      question = question.withUsing(List.of(new Move(square, question.neighbours(square).get(0))));
    }
    if (question.kind() == Kind.PATHS) {
      question = random.nextBoolean() ? question.withFrom(new Square(0, 0)) : question;
      question = random.nextBoolean() ? question.withTo(new Square(0, 1)) : question;
    }
    return question;
  }

  @Test
  void tinyRunsOnRandomGraphsHaveNoBiasAndHonestErrors() {
    Random random = new Random(1);
    List<Double> offs = new ArrayList<>();
    while (offs.size() < 200) {
      Question question = randomQuestion(random);
      for (Problem problem : new Reduction(question, false, job).problems()) {
        BigInteger exact = new BacktrackSolver(problem, job).solve().get(0);
        if (exact.signum() == 0) {
          assertThatThrownBy(() -> sample(problem, 8, 50)).hasMessageContaining("no sample");
        } else {
          offs.add(errorsOff(sample(problem, 64, 100), exact));
          assertThat(offs.get(offs.size() - 1)).as("%s", question).isBetween(-4.0, 4.0);
        }
      }
    }
    assertThat(offs.stream().filter(off -> Math.abs(off) > 2).count()).isBetween(2L, 20L);
    assertThat(offs.stream().mapToDouble(off -> off).average().orElseThrow()).isBetween(-0.3, 0.3);
  }

  @Test
  void theChessboardComesWithinAFewPercent() {
    Sampling.Result sampled = sample(problem(Question.of(Board.of(8, 8), Kind.CYCLES)), 2000, 50);
    assertThat(errorsOff(sampled, new BigInteger("26534728821064"))).isBetween(-3.0, 3.0);
    assertThat(Math.sqrt(sampled.variance().doubleValue())).isLessThan(0.05 * 26534728821064L);
  }

  @Test
  void aValueMayLieBeyondTheRangeOfADouble() {
    Question complete = Question.of(Board.of(1, 180), Kind.CYCLES).withPiece(Piece.of("rook"));
    BigInteger exact = BigInteger.ONE;
    for (int factor = 2; factor < 180; factor++) {
      exact = exact.multiply(BigInteger.valueOf(factor));
    }
    assertThat(exact.doubleValue()).isInfinite();
    assertThat(errorsOff(sample(problem(complete), 40, 50), exact)).isBetween(-3.0, 3.0);
  }

  @Test
  void noErrorIsGivenWhenFewRunsCarryTheSum() {
    Problem large = problem(Question.of(Board.of(20, 20), Kind.CYCLES));
    assertThatThrownBy(() -> sample(large, 50, 100))
        .isInstanceOf(CountException.class)
        .hasMessageContaining("runs of 200 count for much");
  }

  @Test
  void aWorkerFinishesItsFirstRunHoweverLateAndDropsTheNext() {
    Problem problem = problem(Question.of(Board.of(6, 6), Kind.CYCLES));
    Sampling sampling = new Sampling(problem, job, 60, new SplittableRandom(1));
    assertThat(sampling.sample(2000, 10, () -> true).runs()).isEqualTo(60);
  }
}
