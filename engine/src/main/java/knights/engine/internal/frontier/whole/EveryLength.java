package knights.engine.internal.frontier.whole;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import knights.engine.internal.frontier.Costs;
import knights.engine.internal.frontier.Runner;
import knights.engine.internal.frontier.plan.PassOrder;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.PassPlanner;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.Cut;
import knights.engine.internal.frontier.store.TemporaryFolders;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Counts many lengths of a strip in one pass. The first rows of the longest board are the shorter
 * boards, so one trunk serves them all, and each has a short tail for its last rows.
 */
public final class EveryLength {
  private final Problem longest;
  private final Job job;
  private final @Nullable PassPlan plan;

  /** The boards whose counts have been handed over. A cluster may run the pass more than once. */
  private int answered;

  /** Plans the pass for a problem with one count, on a rectangle that is longer than wide. */
  public EveryLength(Problem longest, Job job) {
    this.longest = longest;
    this.job = job;
    plan = PassPlanner.rowByRow(longest, job.variant());
  }

  /** Returns whether an earlier pass has left its folder, with work that should not be lost. */
  public boolean hasCheckpoint() {
    return BackEnd.of(job).hasCheckpoint(job, identity());
  }

  private CountIdentity identity() {
    return new CountIdentity(longest, "every length, variant " + job.variant());
  }

  /** Returns whether the trunk's cuts are likely to fit in memory and on disk. */
  public boolean fits() {
    Cost cost = Costs.of(plan, 1, 0, job);
    return Double.isFinite(cost.coreSeconds())
        && (!job.isLocal()
            || cost.disk() == 0
            || cost.disk() < (double) TemporaryFolders.room(job));
  }

  /**
   * Hands over the directed count of each board in turn, or null for one that the checkpoint of an
   * earlier pass has left behind.
   *
   * @param sizes the vertices of each board, rising to those of the longest, in whole rows
   */
  public void count(List<Integer> sizes, Consumer<@Nullable BigInteger> counts) {
    PassPlan fresh = FrontierSolver.require(plan);
    counts.accept(
        Runner.run(
            job, identity(), fresh.blockBytes(), runner -> count(fresh, runner, sizes, counts)));
  }

  /** Hands over the counts of the shorter boards, and returns that of the longest. */
  private <C> BigInteger count(
      PassPlan fresh,
      Runner<C> runner,
      List<Integer> sizes,
      Consumer<@Nullable BigInteger> counts) {
    PassPlan used = FrontierSolver.resumedOr(fresh, longest, runner);
    double tails = 0;
    for (int size : sizes.subList(0, sizes.size() - 1)) {
      tails += tailSeconds(used, size);
    }
    Cut<C> trunk = FrontierSolver.beginTrunk(runner, used, tails);
    int width = longest.graph().place(longest.graph().size() - 1).col() + 1;
    // The colours of all other lengths are like those of one of the two longest.
    Target shared = used.target().alsoServing(prefix(used, used.order().size() - width));
    // These are counted some other way, so they come before this pass holds any memory.
    for (;
        answered < sizes.size() - 1 && branch(used, sizes.get(answered)) < trunk.stage();
        answered++) {
      counts.accept(null);
    }
    for (int size : sizes.subList(0, answered)) {
      runner.skip(tailSeconds(used, size));
    }
    Track<C> main = new Track<>(runner, used, used.target(), trunk, Checkpoint.TRUNK);
    main.prune(used.firstPruned());
    for (; answered < sizes.size() - 1; answered++) {
      int size = sizes.get(answered);
      trunk = main.advanceTrunk(trunk, branch(used, size), shared);
      counts.accept(tail(runner, used, trunk, prefix(used, size)));
    }
    return shared.directed(main.finishTrunk(main.advanceTrunk(trunk, used.firstPruned(), shared)));
  }

  private static <C> BigInteger tail(Runner<C> runner, PassPlan plan, Cut<C> trunk, Target target) {
    String line = "tail-" + target.size();
    Track<C> track = new Track<>(runner, plan, target, trunk, line);
    track.prune(trunk.stage());
    BigInteger cycles = track.tail(line, trunk, target);
    track.leaveAll();
    return target.directed(cycles);
  }

  private static double tailSeconds(PassPlan plan, int size) {
    return Track.seconds(plan, size, branch(plan, size), plan.stages());
  }

  private static Target prefix(PassPlan plan, int size) {
    return plan.target().shortenedTo(plan.order(), size);
  }

  /**
   * Returns the last stage at which a shorter board can leave the trunk: nothing has been pruned
   * for the longest, no square beyond it has an edge yet, and nor has its own last one, so none of
   * its tours has closed.
   */
  private static int branch(PassPlan plan, int size) {
    PassOrder order = plan.order();
    int cut = order.firstTouch(size - 1);
    return Math.min(plan.firstPruned(), plan.stageOf(Math.min(cut, order.firstReaching(size))));
  }
}
