package knights.engine.internal.frontier.meet;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.Method;
import knights.engine.board.Part;
import knights.engine.internal.frontier.Runner;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.TemporaryFolders;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Counts Hamiltonian cycles and paths by a pass over half of the graph; docs/methods.md explains
 * how.
 *
 * <p>Where a symmetry takes that half to the other, the half is met with its own reflection, which
 * about halves the time of {@link FrontierSolver}. Otherwise both halves are run, for no gain.
 * Either way the count can be split into {@link PartPatterns}, each of which needs less space.
 */
public final class MeetSolver implements Solver {
  /** A count that does not fit is split into at most so many parts by itself. */
  private static final int MOST_PARTS = 64;

  private final Problem problem;
  private final Job job;
  private final MeetPlan plan;

  /** How many parts have been handed over. A cluster may run the count more than once. */
  private int answered;

  private MeetSolver(Problem problem, Job job, MeetPlan plan) {
    this.problem = problem;
    this.job = job;
    this.plan = plan;
  }

  /**
   * Plans a count. A graph with parallel edges, or too dense to have two halves, gets a whole pass.
   */
  public static Solver of(Problem problem, Job job) {
    if (problem.goal() == Problem.Goal.PATHS_FROM_EACH) {
      return StartsByMeeting.of(problem, job);
    }
    MeetPlan plan =
        problem.graph().isSimple()
            ? MeetPlanner.plan(problem, job.variant(), problem.part().of())
            : null;
    if (plan == null) {
      return new UndividedSolver(problem, job);
    }
    return new MeetSolver(problem, job, problem.isWhole() ? fitted(problem, job, plan) : plan);
  }

  /** Returns a hash of which tours each of a problem's parts has; 0 if the first has them all. */
  public static long split(Problem problem) {
    MeetPlan plan = MeetPlanner.plan(problem, 0, problem.part().of());
    return plan == null ? 0 : plan.split();
  }

  /** Returns the plan with the fewest parts whose cuts fit, or else the one that comes closest. */
  private static MeetPlan fitted(Problem problem, Job job, MeetPlan whole) {
    MeetPlan best = whole;
    double least = MeetCosts.of(whole, whole.allParts(), job).disk();
    double room = least > 0 && job.isLocal() ? (double) TemporaryFolders.room(job) : least;
    for (int parts = 2; parts <= MOST_PARTS && least > room; parts *= 2) {
      MeetPlan split = MeetPlanner.plan(problem, job.variant(), parts);
      double disk = split == null ? least : MeetCosts.of(split, split.allParts(), job).disk();
      if (split != null && disk < least) {
        best = split;
        least = disk;
      }
    }
    return best;
  }

  @Override
  public Method method() {
    return Method.MEET;
  }

  @Override
  public Object plan() {
    return List.of(plan.saved(), plan.seamEdges());
  }

  @Override
  public Cost estimate() {
    return MeetCosts.of(plan, wanted(plan), job).inParts(problem.isWhole() ? plan.partCount() : 1);
  }

  @Override
  public boolean hasCheckpoint() {
    return BackEnd.of(job).hasCheckpoint(job, identity(problem, job));
  }

  @Override
  public List<BigInteger> solve(UnaryOperator<List<BigInteger>> keeper) {
    List<BigInteger> counts = new ArrayList<>();
    return run(
        null,
        (part, count) -> counts.add(count),
        () -> {
          BigInteger sum = BigInteger.ZERO;
          for (BigInteger count : counts) {
            sum = sum.add(count);
          }
          return keeper.apply(List.of(sum));
        });
  }

  /** Counts several parts of the problem's number from one trunk, and hands over each in turn. */
  public void solveParts(List<Integer> parts, BiConsumer<Integer, BigInteger> counts) {
    if (problem.isWhole()) {
      // Its one part is all of those that it may go through by itself.
      counts.accept(1, solve().get(0));
    } else {
      run(parts, counts, List::of);
    }
  }

  /** Hands over each part, and takes the result while the checkpoint is still there. */
  private List<BigInteger> run(
      @Nullable List<Integer> parts,
      BiConsumer<Integer, BigInteger> counts,
      Supplier<List<BigInteger>> result) {
    answered = 0;
    return Runner.run(
        job,
        identity(problem, job),
        plan.seam().workerBytes(),
        runner -> {
          countParts(runner, parts, counts);
          return result.get();
        });
  }

  private <C> void countParts(
      Runner<C> runner, @Nullable List<Integer> given, BiConsumer<Integer, BigInteger> counts) {
    Checkpoint<C> resumed = runner.resumed();
    MeetPlan used =
        resumed == null
            ? plan
            : MeetPlanner.restore(problem, job.variant(), resumed.parts(), resumed.savedPlan());
    if (!problem.isWhole() && used.split() != plan.split()) {
      throw new CountException(
          Reason.BAD_WORK_DIR,
          "the checkpoint is of a part that another release split differently; finish it with"
              + " that release, or name another work folder");
    }
    List<Integer> parts = given != null ? given : wanted(used);
    new MeetCount<>(used, runner)
        .count(
            parts,
            (part, tours) -> {
              if (parts.indexOf(part) == answered) {
                answered++;
                counts.accept(part, used.seam().near.plan().target().directed(tours));
              }
            });
  }

  private List<Integer> wanted(MeetPlan used) {
    return problem.isWhole() ? used.allParts() : List.of(problem.part().index());
  }

  static CountIdentity identity(Problem problem, Job job) {
    return new CountIdentity(problem, "meeting, variant " + job.variant());
  }

  /** The whole pass, as the first part of any number. Its next plan makes it a second opinion. */
  private static final class UndividedSolver implements Solver {
    private final Solver whole;
    private final boolean empty;

    UndividedSolver(Problem problem, Job job) {
      whole = new FrontierSolver(problem.withPart(Part.WHOLE), job.withVariant(job.variant() + 1));
      empty = problem.part().index() > 1;
    }

    @Override
    public Method method() {
      return Method.FRONTIER;
    }

    @Override
    public Object plan() {
      return whole.plan();
    }

    @Override
    public Cost estimate() {
      return whole.estimate();
    }

    @Override
    public boolean hasCheckpoint() {
      return whole.hasCheckpoint();
    }

    @Override
    public List<BigInteger> solve(UnaryOperator<List<BigInteger>> keeper) {
      return empty ? keeper.apply(List.of(BigInteger.ZERO)) : whole.solve(keeper);
    }
  }
}
