package knights.engine.internal.frontier.meet;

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

  /** A part's cuts can be this many times its share, which is only a guess. */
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

  /** Returns the time of a part. Its first stage reads much of the trunk, however small it is. */
  static double partSeconds(MeetPlan plan, int part) {
    Seam seam = plan.seam();
    Half near = seam.near;
    int second = Math.min(plan.trunkStages() + 1, near.stages());
    double first = near.seconds(plan.trunkStages(), near.plan().cut(second));
    double rest = near.seconds(second, near.lastStart()) + meetingSeconds(seam);
    rest += seam.isReflected() ? 0 : seam.far.seconds(0, seam.far.lastStart());
    return Math.sqrt(plan.share(part)) * first + plan.share(part) * rest;
  }

  /** Returns the most bytes of cuts that a part holds at once, its trunk included. */
  private static double peakBytes(MeetPlan plan, int part) {
    Seam seam = plan.seam();
    Half near = seam.near;
    double trunk = near.peakBytes(0, plan.trunkStages());
    double own = near.peakBytes(plan.trunkStages(), near.stages());
    own += seam.isReflected() ? 0 : seam.far.peakBytes(0, seam.far.stages());
    double share = Math.min(1, PART_MARGIN * plan.share(part));
    return plan.parts() == null ? Math.max(trunk, own) : trunk + share * own;
  }

  /** Returns the cost of some parts of a plan, which share its trunk. Only that is saved. */
  static Cost of(MeetPlan plan, Iterable<Integer> parts, Job job) {
    double seconds = trunkSeconds(plan, plan.trunkStages());
    double peak = 0;
    for (int part : parts) {
      seconds += partSeconds(plan, part);
      peak = Math.max(peak, peakBytes(plan, part));
    }
    Half near = plan.seam().near;
    double saved = near.peakBytes(0, plan.trunkStages());
    return Costs.of(near.plan(), job, peak, saved, seconds, plan.seam().workerBytes());
  }
}
