package knights.engine.internal.frontier;

import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.frontier.plan.PassPlan;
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
  public static Cost of(@Nullable PassPlan plan, double cutsHeld, double tailSeconds, Job job) {
    if (plan == null) {
      return new Cost(Double.POSITIVE_INFINITY, 0, 0);
    }
    Forecast forecast = plan.forecast();
    return of(
        plan,
        job,
        cutsHeld * forecast.peakBytes(),
        2 * forecast.peakBytes(),
        forecast.seconds() + tailSeconds,
        plan.blockBytes());
  }

  /**
   * Returns the cost of a count that holds at most so many bytes of a plan's cuts.
   *
   * @param saved the most that is on disk while one checkpoint replaces another
   * @param workerBytes what one worker must hold at once
   */
  public static Cost of(
      PassPlan plan, Job job, double peak, double saved, double coreSeconds, double workerBytes) {
    Forecast forecast = plan.forecast();
    MemorySplit budget = MemorySplit.of(job, workerBytes);
    double pages = Math.min(peak, (double) budget.pageBytes());
    double scratch = Math.min((double) budget.scratchBytes(), budget.workers() * workerBytes);
    // A saved cut is wholly on disk, and stays there until the next one is.
    double disk = job.workDir() == null ? peak - pages : Math.max(saved, peak - pages);
    double spilled = 0;
    for (int stage = 0; stage < plan.stages() && disk > 0; stage++) {
      double bytes = Math.min(peak, forecast.bytes(plan.cut(stage)));
      spilled += job.workDir() == null ? Math.max(0, bytes - pages) : bytes;
    }
    double seconds = coreSeconds + spilled * SECONDS_PER_SPILLED_BYTE;
    long least = job.isLocal() ? MemorySplit.leastMemory(workerBytes) : 0;
    return new Cost(seconds, pages + scratch, disk, 1, busyCores(plan, budget), least);
  }

  /** Few workers fit in little memory, and the tiny cuts of a narrow strip make a single task. */
  private static double busyCores(PassPlan plan, MemorySplit budget) {
    int cores = Math.min(budget.workers(), Runtime.getRuntime().availableProcessors());
    double work = 0;
    double wall = 0;
    for (int stage = 0; stage < plan.stages(); stage++) {
      double seconds = plan.forecast().seconds(plan.cut(stage), plan.cut(stage + 1));
      work += seconds;
      wall += seconds / Math.min(cores, budget.buckets(plan.forecast().bytes(plan.cut(stage))));
    }
    return work / wall;
  }
}
