package knights.engine.internal.frontier;

import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.frontier.plan.SweepPlan;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import org.jspecify.annotations.Nullable;

/** Turns a plan's forecast into what a job will spend on it. */
public final class Costs {
  /** Writing a byte to a file and reading it back. */
  private static final double SECONDS_PER_SPILLED_BYTE = 2e-9;

  private Costs() {}

  /**
   * Returns the cost of a count.
   *
   * @param cutsHeld how many of the largest cut it holds at once
   * @param tailSeconds the time of its tails
   */
  static Cost of(@Nullable SweepPlan plan, double cutsHeld, double tailSeconds, Job job) {
    if (plan == null) {
      return new Cost(Double.POSITIVE_INFINITY, 0, 0);
    }
    Forecast forecast = plan.forecast();
    return of(plan, job, cutsHeld * forecast.peakBytes(), forecast.seconds() + tailSeconds);
  }

  /** Returns the cost of a count that holds at most so many bytes of a plan's cuts. */
  public static Cost of(SweepPlan plan, Job job, double peak, double coreSeconds) {
    Forecast forecast = plan.forecast();
    MemorySplit budget = FrontierSolver.budget(job, plan);
    double pages = Math.min(peak, (double) budget.pageBytes());
    double scratch =
        Math.min((double) budget.scratchBytes(), budget.workers() * forecast.workerBytes());
    // A checkpoint holds one whole cut on disk while the next is written.
    double disk =
        job.workDir() == null ? peak - pages : peak + Math.min(peak, forecast.peakBytes());
    double spilled = 0;
    for (int stage = 0; stage < plan.stages() && disk > 0; stage++) {
      double bytes = forecast.bytes(plan.cut(stage));
      spilled += job.workDir() == null ? Math.max(0, bytes - pages) : bytes;
    }
    double seconds = coreSeconds + spilled * SECONDS_PER_SPILLED_BYTE;
    return new Cost(
        seconds * job.pool().getParallelism() / budget.workers(), pages + scratch, disk);
  }
}
