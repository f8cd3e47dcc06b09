package knights.engine.internal.frontier.whole;

import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.Method;
import knights.engine.internal.frontier.Costs;
import knights.engine.internal.frontier.Runner;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.PassPlanner;
import knights.engine.internal.frontier.plan.Signatures;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.Cut;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Counts Hamiltonian cycles and paths without visiting them; docs/methods.md explains how.
 *
 * <p>It takes the vertices in order, and merges the partial tours that look the same from the part
 * still to come. Time is linear in the number of vertices and more than exponential in the width of
 * the frontier, which may be at most {@link Signatures#SLOTS}; backtracking has no such limit.
 */
public final class FrontierSolver implements Solver {
  private final Problem problem;
  private final Job job;
  private final @Nullable PassPlan plan;

  /** Plans a count. */
  public FrontierSolver(Problem problem, Job job) {
    this.problem = problem;
    this.job = job;
    plan = PassPlanner.plan(problem, job.variant());
  }

  @Override
  public Method method() {
    return Method.FRONTIER;
  }

  @Override
  public Object plan() {
    return plan == null ? "no plan" : plan.savedPlan();
  }

  @Override
  public Cost estimate() {
    if (plan == null || problem.goal() != Problem.Goal.PATHS_FROM_EACH) {
      return Costs.of(plan, 1, 0, job);
    }
    return Costs.of(plan, EveryStart.CUTS_HELD, new EveryStart(plan).tailSeconds(0), job);
  }

  @Override
  public boolean hasCheckpoint() {
    return BackEnd.of(job).hasCheckpoint(job, identity());
  }

  @Override
  public List<BigInteger> solve(UnaryOperator<List<BigInteger>> keeper) {
    return Runner.run(
        job, identity(), require(plan).blockBytes(), runner -> keeper.apply(count(runner)));
  }

  /** Counts in a store of the caller's, which must be for {@link #identity}. */
  public List<BigInteger> solve(CutStore<?> store) {
    return Runner.run(store, job, this::count);
  }

  /** Returns what this count's checkpoints are about. */
  public CountIdentity identity() {
    return new CountIdentity(problem, "variant " + job.variant());
  }

  private <C> List<BigInteger> count(Runner<C> runner) {
    PassPlan used = resumedOr(require(plan), problem, runner);
    if (problem.goal() == Problem.Goal.PATHS_FROM_EACH) {
      return new EveryStart(used).count(runner);
    }
    Cut<C> trunk = beginTrunk(runner, used, 0);
    Track<C> track = new Track<>(runner, used, used.target(), trunk, Checkpoint.TRUNK);
    track.prune(used.firstPruned());
    return List.of(used.target().directed(track.finishTrunk(trunk)));
  }

  /** Returns the plan of the runner's checkpoint, or else a fresh one. */
  static PassPlan resumedOr(PassPlan fresh, Problem problem, Runner<?> runner) {
    Checkpoint<?> resumed = runner.resumed();
    return resumed == null ? fresh : PassPlanner.restore(problem, resumed.savedPlan());
  }

  /** Begins a whole pass with so many seconds of tails, and returns the trunk's latest cut. */
  static <C> Cut<C> beginTrunk(Runner<C> runner, PassPlan plan, double tailSeconds) {
    runner.begin(plan.savedPlan(), 1, plan.forecast().seconds() + tailSeconds);
    Cut<C> trunk = runner.heldOrFirst(Checkpoint.TRUNK);
    runner.skip(plan.forecast().seconds(0, plan.cut(trunk.stage())));
    return trunk;
  }

  static PassPlan require(@Nullable PassPlan plan) {
    if (plan == null) {
      throw new CountException(
          Reason.TOO_BIG,
          "in every order tried, the frontier has more than " + Signatures.SLOTS + " squares");
    }
    return plan;
  }
}
