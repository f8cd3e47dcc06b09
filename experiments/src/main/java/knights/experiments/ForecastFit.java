package knights.experiments;

import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import knights.engine.internal.frontier.plan.Calibration;
import knights.engine.internal.frontier.plan.Calibration.Constant;
import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.frontier.plan.PassPlan;
import org.apache.commons.math3.fitting.leastsquares.LeastSquaresBuilder;
import org.apache.commons.math3.fitting.leastsquares.LevenbergMarquardtOptimizer;
import org.apache.commons.math3.linear.MatrixUtils;

/**
 * Fits the forecast's constants to measured sweeps, by least squares on logarithms. Every sweep
 * weighs the same, and within it each stage by its time. Every constant is positive, so it is the
 * logarithms of the constants that vary.
 */
final class ForecastFit {
  private static final double NUDGE = 1e-4;
  private static final int MOST_ROUNDS = 200;

  private final List<Measurement> sweeps;
  private final List<PassPlan> plans;
  private final List<Constant> free;

  /** Prepares to fit some constants, while the rest keep the values in use. */
  ForecastFit(List<Measurement> sweeps, List<Constant> free) {
    this.sweeps = sweeps;
    this.free = free;
    plans = sweeps.stream().map(Measurement::plan).toList();
  }

  /** Prepares to fit the named constants, or else all, to the stored measurements. */
  static ForecastFit of(String... names) throws IOException {
    Stream<Constant> free =
        names.length == 0 ? Stream.of(Constant.values()) : Stream.of(names).map(Constant::valueOf);
    return new ForecastFit(Measurement.stored(), free.toList());
  }

  /** Prints the best constants beside those in use, and how near the latter come to each sweep. */
  void print(PrintStream out) {
    Calibration best = best();
    out.println("| constant | in use | fitted |\n|---|--:|--:|");
    for (Constant constant : free) {
      double usual = Calibration.USUAL.get(constant);
      out.printf(Locale.ROOT, "| %s | %.3g | %.3g |%n", constant, usual, best.get(constant));
    }
    out.printf(
        Locale.ROOT,
        "| typical factor of error | %.2f | %.2f |%n%n",
        error(Calibration.USUAL),
        error(best));
    out.println("| sweep | seconds | forecast / real | largest cut, MB | forecast / real |");
    out.println("|---|--:|--:|--:|--:|");
    for (int i = 0; i < sweeps.size(); i++) {
      Measurement sweep = sweeps.get(i);
      Forecast forecast = plans.get(i).forecast();
      double bytes = Collections.max(sweep.bytes());
      out.printf(
          Locale.ROOT,
          "| %s | %.2f | %.2f | %.2f | %.2f |%n",
          sweep,
          sweep.seconds(),
          forecast.seconds() / sweep.seconds(),
          bytes / 1e6,
          forecast.peakBytes() / bytes);
    }
  }

  Calibration best() {
    double[] start = new double[free.size()];
    LeastSquaresBuilder problem =
        new LeastSquaresBuilder()
            .start(start)
            .model(this::residuals, this::slopes)
            .target(new double[residuals(start).length])
            .maxIterations(MOST_ROUNDS)
            .maxEvaluations(MOST_ROUNDS);
    var optimizer =
        new LevenbergMarquardtOptimizer()
            .withInitialStepBoundFactor(1)
            .withCostRelativeTolerance(NUDGE);
    return calibration(optimizer.optimize(problem.build()).getPoint().toArray());
  }

  /** Returns the typical factor between a figure of a stage and its forecast. */
  double error(Calibration fit) {
    double squares = Arrays.stream(residuals(fit)).map(residual -> residual * residual).sum();
    return Math.exp(Math.sqrt(squares / (4 * sweeps.size())));
  }

  private Calibration calibration(double[] logFactors) {
    double[] values =
        Arrays.stream(Constant.values()).mapToDouble(Calibration.USUAL::get).toArray();
    for (int i = 0; i < logFactors.length; i++) {
      values[List.of(Constant.values()).indexOf(free.get(i))] *= Math.exp(logFactors[i]);
    }
    return new Calibration(values);
  }

  private double[][] slopes(double[] point) {
    double[] here = residuals(point);
    double[][] columns = new double[point.length][];
    for (int i = 0; i < point.length; i++) {
      double[] nudged = point.clone();
      nudged[i] += NUDGE;
      double[] there = residuals(nudged);
      Arrays.setAll(there, row -> (there[row] - here[row]) / NUDGE);
      columns[i] = there;
    }
    return MatrixUtils.createRealMatrix(columns).transpose().getData();
  }

  private double[] residuals(double[] logFactors) {
    return residuals(calibration(logFactors));
  }

  private double[] residuals(Calibration fit) {
    DoubleStream.Builder all = DoubleStream.builder();
    for (int i = 0; i < sweeps.size(); i++) {
      Measurement sweep = sweeps.get(i);
      PassPlan plan = plans.get(i);
      Forecast forecast = plan.forecast().with(fit);
      compare(sweep.records(), stage -> forecast.signatures(plan.cut(stage + 1))).forEach(all);
      compare(sweep.entries(), stage -> forecast.entries(plan.cut(stage + 1))).forEach(all);
      compare(sweep.bytes(), stage -> forecast.bytes(plan.cut(stage + 1))).forEach(all);
      compare(sweep.micros(), stage -> 1e6 * forecast.seconds(plan.cut(stage), plan.cut(stage + 1)))
          .forEach(all);
    }
    return all.build().toArray();
  }

  private static DoubleStream compare(List<Long> real, IntToDoubleFunction forecast) {
    double total = real.stream().mapToDouble(Long::doubleValue).sum();
    return IntStream.range(0, real.size())
        .filter(stage -> real.get(stage) > 0)
        .mapToDouble(
            stage ->
                Math.sqrt(real.get(stage) / total)
                    * Math.log(forecast.applyAsDouble(stage) / real.get(stage)));
  }
}
