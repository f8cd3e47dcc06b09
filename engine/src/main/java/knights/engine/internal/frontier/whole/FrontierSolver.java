package knights.engine.internal.frontier.whole;

import java.math.BigInteger;
import java.util.List;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.internal.frontier.Costs;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.PassPlanner;
import knights.engine.internal.frontier.plan.Signatures;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Counts Hamiltonian cycles and paths without visiting them; docs/frontier.md explains how.
 *
 * <p>It sweeps the vertices in order, and merges the partial tours that look the same from the part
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
  public List<BigInteger> solve() {
    return BackEnd.of(job).run(job, identity(), budget(job, require(plan)), this::solve);
  }

  /** Counts in a store of the caller's, which must be for {@link #identity}. */
  public <C> List<BigInteger> solve(CutStore<C> store) {
    Trunk<C> trunk = new Trunk<>(problem, require(plan), store);
    List<BigInteger> counts =
        problem.goal() == Problem.Goal.PATHS_FROM_EACH
            ? new EveryStart(trunk.plan()).count(trunk, job.watch())
            : List.of(countOne(trunk));
    store.finish();
    return counts;
  }

  /** Returns what this count's checkpoints are about. */
  public CountIdentity identity() {
    return new CountIdentity(problem, "variant " + job.variant());
  }

  private <C> BigInteger countOne(Trunk<C> trunk) {
    Target target = trunk.plan().target();
    Track<C> track =
        trunk.track(target, trunk.progress(job.watch(), 0, 0), trunk.plan().firstPruned());
    trunk.advanceTo(track.last() + 1, track, target);
    return directed(track.finish(trunk.stage(), trunk.cut()), target);
  }

  /** A sweep finds each tour once; only a fixed end gives it a direction. */
  public static BigInteger directed(BigInteger cycles, Target target) {
    return target.fixedEndCount() == 0 ? cycles.shiftLeft(1) : cycles;
  }

  /** Divides a job's memory for the blocks that a plan is likely to have. */
  public static MemorySplit budget(Job job, PassPlan plan) {
    return MemorySplit.of(job, plan.blockBytes());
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
