package knights.engine.internal.frontier.meet;

import java.util.List;
import knights.engine.internal.frontier.Costs;
import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;

/** What a meeting is likely to take, from the forecasts of its halves. */
final class MeetCosts {
  /** A product's time for each entry of a half, and each vertex of the seam squared. */
  private static final double JOIN_SECONDS = 5e-11;

  /** A listed entry stands for about this many ranks that the product goes through. */
  private static final double RANKS_PER_LISTED = 30;

  private static final double MULTIPLY_SECONDS = 1e-9;
  private static final double LIMB_BYTES = 6;
  private static final double SETUP_SECONDS = 2e-4;

  /** A part's cuts can be this many times its fraction, which is only a guess. */
  private static final double PART_MARGIN = 1.5;

  private MeetCosts() {}

  /** Returns the time of the last stages and the products, on one core. */
  static double meetingSeconds(Seam seam) {
    Half near = seam.near;
    Half far = seam.far;
    Forecast forecast = near.plan().forecast();
    double listed =
        Math.min(
            forecast.listedFraction(near.end()), far.plan().forecast().listedFraction(far.end()));
    double ranks = Math.max(near.entriesMet(), far.entriesMet()) * (1 + RANKS_PER_LISTED * listed);
    double nearLimbs = Math.ceil(forecast.countBytes(near.end()) / LIMB_BYTES);
    double farLimbs = Math.ceil(far.plan().forecast().countBytes(far.end()) / LIMB_BYTES);
    double product =
        ranks
            * farLimbs
            * (JOIN_SECONDS * seam.size() * seam.size() + MULTIPLY_SECONDS * nearLimbs);
    double stages = near.seconds(near.stages(), near.end()) + far.seconds(far.stages(), far.end());
    return SETUP_SECONDS + (product + stages) / (seam.isReflected() ? 2 : 1);
  }

  /** Returns the time of the near half's first few stages. */
  static double trunkSeconds(MeetPlan plan, int stages) {
    return plan.seam().near.seconds(0, plan.seam().near.plan().cut(stages));
  }

  /** Returns the time of a part's stage. Its first reads much of the trunk, however small it is. */
  static double stageSeconds(MeetPlan plan, int part, boolean near, int stage) {
    double fraction = plan.fraction(part);
    Half half = near ? plan.seam().near : plan.seam().far;
    return (near && stage == plan.trunkStages() ? Math.sqrt(fraction) : fraction)
        * half.stageSeconds(stage);
  }

  /** Returns the time of a part, after the trunk. */
  static double partSeconds(MeetPlan plan, int part) {
    Seam seam = plan.seam();
    double seconds = plan.fraction(part) * meetingSeconds(seam);
    for (int stage = plan.trunkStages(); stage < seam.near.stages(); stage++) {
      seconds += stageSeconds(plan, part, true, stage);
    }
    for (int stage = 0; stage < seam.far.stages() && !seam.isReflected(); stage++) {
      seconds += stageSeconds(plan, part, false, stage);
    }
    return seconds;
  }

  /** Returns the time of some parts and their trunk. */
  static double seconds(MeetPlan plan, List<Integer> parts) {
    double seconds = trunkSeconds(plan, plan.trunkStages());
    for (int part : parts) {
      seconds += partSeconds(plan, part);
    }
    return seconds;
  }

  /** Returns the cost of some parts of a plan, which share its trunk. */
  static Cost of(MeetPlan plan, List<Integer> parts, Job job) {
    Seam seam = plan.seam();
    double fraction = 0;
    for (int part : parts) {
      fraction = Math.max(fraction, Math.min(1, PART_MARGIN * plan.fraction(part)));
    }
    double trunk = seam.near.peakBytes(0, plan.trunkStages());
    double near = fraction * seam.near.peakBytes(plan.trunkStages(), seam.near.stages());
    double far = seam.isReflected() ? 0 : fraction * seam.far.peakBytes(0, seam.far.stages());
    boolean split = plan.parts() != null;
    double peak = split ? trunk + near + far : Math.max(trunk, near + far);
    // A line's saved cut stays until its next is saved. The trunk waits for the last part.
    double own = Math.max(split ? 2 * near : 0, near + 2 * far);
    double saved = Math.max(Math.max(2 * trunk, peak), parts.size() > 1 ? trunk + own : own);
    return Costs.of(seam.near.plan(), job, peak, saved, seconds(plan, parts), seam.workerBytes());
  }
}
