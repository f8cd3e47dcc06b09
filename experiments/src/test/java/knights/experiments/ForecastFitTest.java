package knights.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import knights.engine.internal.frontier.plan.Calibration;
import knights.engine.internal.frontier.plan.Calibration.Constant;
import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.store.MemorySplit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The forecast against the stored measurements. Nothing is timed here. */
class ForecastFitTest {
  static List<Measurement> all() throws IOException {
    return Measurement.stored();
  }

  static List<Measurement> plainKnights() throws IOException {
    return all().stream().filter(sweep -> sweep.name().matches("knight:.*:plain:.*")).toList();
  }

  static List<Measurement> withLargeBlocks() throws IOException {
    return plainKnights().stream().filter(sweep -> Collections.max(sweep.scratch()) > 2e7).toList();
  }

  @ParameterizedTest
  @MethodSource("all")
  void timeIsWithinThreefoldForKnightsAndKingsAndFivefoldForTheRest(Measurement sweep) {
    double factor = sweep.name().matches("(knight|king):.*") ? 3 : 5;
    assertThat(sweep.plan().forecast().seconds() / sweep.seconds()).isBetween(1 / factor, factor);
  }

  @ParameterizedTest
  @MethodSource("plainKnights")
  void theLargestCutIsWithinTwofold(Measurement sweep) {
    Forecast forecast = sweep.plan().forecast();
    assertThat(forecast.peakBytes() / Collections.max(sweep.bytes())).isBetween(0.5, 2.0);
  }

  @ParameterizedTest
  @MethodSource("withLargeBlocks")
  void theLeastBudgetHoldsWhatAWorkerTook(Measurement sweep) {
    long least = MemorySplit.leastMemory(sweep.plan().blockBytes());
    MemorySplit split = MemorySplit.of(least, 2, sweep.plan().blockBytes());
    assertThat(split.workers()).isOne();
    assertThat(split.scratchBytes()).isGreaterThan(Collections.max(sweep.scratch()));
  }

  @ParameterizedTest
  @MethodSource("all")
  void blocksAreNotOverratedSoThatACountThatFitsIsNotRefused(Measurement sweep) {
    assertThat(sweep.plan().blockBytes()).isLessThan(1.25 * Collections.max(sweep.scratch()) + 1e7);
  }

  @Test
  void theFitFindsTheCostsOfLimbsThatAreInUse() throws IOException {
    Calibration best = ForecastFit.of("SIGNATURE_LIMB_SECONDS", "ENTRY_LIMB_SECONDS").best();
    for (Constant constant : Constant.values()) {
      assertThat(best.get(constant) / Calibration.USUAL.get(constant)).isBetween(0.8, 1.25);
    }
  }

  @Test
  void theFitLowersTheError() throws IOException {
    ForecastFit fit = ForecastFit.of("SIGNATURE_REPEATS");
    assertThat(fit.error(fit.best())).isLessThan(fit.error(Calibration.USUAL));
  }

  @Test
  void aNewMeasurementHasAFigureForEachStage() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    PassMeter.print(new String[] {"king:5x6:paths"}, new PrintStream(out));
    Measurement sweep = Measurement.parse(out.toString().lines().toList().get(1));
    PassPlan plan = sweep.plan();
    assertThat(sweep.bytes()).hasSize(plan.stages()).allMatch(bytes -> bytes > 0);
    assertThat(sweep.entries().get(plan.stages() - 1)).isOne();
  }
}
