package knights.engine.internal.frontier.meet;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import knights.engine.internal.frontier.Costs;
import knights.engine.internal.frontier.StageProgress;
import knights.engine.internal.frontier.meet.HalfPass.Reached;
import knights.engine.internal.frontier.meet.StripSeams.Band;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.Routing;
import knights.engine.internal.frontier.plan.SavedPlan;
import knights.engine.internal.frontier.plan.SignatureFilter;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Counts the paths from every vertex with one trunk, and a few stages and one meeting for each.
 *
 * <p>A start's tail leaves the trunk in the first half, and runs to the next seam. What lies beyond
 * that seam is the reflection of a later cut of the same trunk. So the trunk's early cuts are kept,
 * and are used up from the middle outwards as it goes on.
 */
final class StartsByMeeting implements Solver {
  private final Problem problem;
  private final Job job;
  private final PassPlan plan;
  private final List<Band> bands;

  private StartsByMeeting(Problem problem, Job job, StripSeams seams) {
    this.problem = problem;
    this.job = job;
    plan = seams.plan();
    bands = seams.bands();
  }

  /**
   * Plans the count. Without a reflection to use, the starts take the tails of a whole sweep's next
   * plan.
   */
  static Solver of(Problem problem, Job job) {
    StripSeams seams = StripSeams.of(problem, job.variant());
    return seams == null
        ? new FrontierSolver(problem, job.withVariant(job.variant() + 1))
        : new StartsByMeeting(problem, job, seams);
  }

  @Override
  public Cost estimate() {
    double kept = 0;
    for (Band band : bands) {
      kept += band.starts().length * plan.forecast().bytes(band.seam().near.end()) / 2;
    }
    Half longest = bands.get(bands.size() - 1).seam().far;
    double trunk = longest.peakBytes(0, longest.stages());
    return Costs.of(plan, job, kept + 2 * trunk, /* saved= */ 0, seconds(), workerBytes());
  }

  private double workerBytes() {
    return bands.get(bands.size() - 1).seam().workerBytes();
  }

  private double seconds() {
    double seconds = 0;
    double trunk = 0;
    for (Band band : bands) {
      Seam seam = band.seam();
      trunk = seam.far.seconds(0, seam.far.end());
      seconds += seam.far.seconds(seam.far.stages() - 1, seam.far.end());
      for (int start : band.starts()) {
        seconds +=
            seam.near.seconds(branch(start), seam.near.end()) + MeetCosts.meetingSeconds(seam);
      }
    }
    return trunk + seconds;
  }

  @Override
  public boolean hasCheckpoint() {
    return BackEnd.of(job).hasCheckpoint(job, MeetSolver.identity(problem, job));
  }

  @Override
  public List<BigInteger> solve() {
    return BackEnd.of(job)
        .run(
            job,
            MeetSolver.identity(problem, job),
            MemorySplit.of(job, workerBytes()),
            store -> new Pass<>(store).count());
  }

  /** Returns the stage in which a start's tail leaves the trunk. */
  private int branch(int start) {
    return plan.stageOf(plan.order().hubEdgeAt(start));
  }

  /**
   * One run in a store. A checkpoint has no cut worth keeping, only tails: each finished class of
   * starts, and then its count.
   */
  private final class Pass<C> {
    private final CutStore<C> store;
    private final HalfPass<C> sweep;
    private final Target trunkTarget = plan.target().keepingAnEndBack();
    private final int[] classes = problem.graph().classes();
    private final List<BigInteger> tails = new ArrayList<>();
    private final BigInteger[] byClass = new BigInteger[classes.length];

    /** For each stage, how many halves have yet to leave the trunk there. */
    private final int[] uses = new int[plan.stages() + 1];

    private final List<Reached<C>> trunk = new ArrayList<>();

    Pass(CutStore<C> store) {
      this.store = store;
      sweep = new HalfPass<>(store, new StageProgress(job.watch(), seconds()), 1);
    }

    List<BigInteger> count() {
      Checkpoint<C> checkpoint = store.resume();
      tails.addAll(checkpoint == null ? List.of() : checkpoint.tails());
      for (int i = 0; i < tails.size(); i += 2) {
        byClass[tails.get(i).intValueExact()] = tails.get(i + 1);
      }
      List<Band> open = new ArrayList<>();
      for (Band band : bands) {
        int[] starts =
            Arrays.stream(band.starts()).filter(start -> byClass[classes[start]] == null).toArray();
        if (starts.length > 0) {
          open.add(new Band(band.seam(), starts));
          uses[band.seam().far.stages() - 1]++;
          Arrays.stream(starts).forEach(start -> uses[branch(start)]++);
        }
      }
      trunk.add(sweep.start());
      open.forEach(this::count);
      store.finish();
      return Arrays.stream(classes)
          .mapToObj(of -> byClass[of] == null ? BigInteger.ZERO : byClass[of])
          .toList();
    }

    private void count(Band band) {
      Seam seam = band.seam();
      int buckets = sweep.buckets(seam);
      Reached<C> far = leave(seam.far.stages() - 1, seam.farRouting(buckets), trunkTarget);
      Routing routing = seam.nearRouting(buckets);
      for (int start : band.starts()) {
        // The trunk is folded, so a start and its mirror image can only be counted together.
        int at = plan.order().hubEdgeAt(start);
        Target[] ends =
            IntStream.of(at, plan.order().mirror(at))
                .distinct()
                .mapToObj(plan.target()::endingAt)
                .toArray(Target[]::new);
        Reached<C> near =
            leave(branch(start), branch(start) + 1 == seam.near.stages() ? routing : null, ends);
        while (near.stage() < seam.near.stages()) {
          Routing next = near.stage() + 1 == seam.near.stages() ? routing : null;
          near = sweep.advance(plan, near, true, next, SignatureFilter.ALL, plan.target());
        }
        BigInteger paths = sweep.meet(seam, near, far, true, SignatureFilter.ALL);
        byClass[classes[start]] = paths.shiftRight(ends.length - 1);
        tails.add(BigInteger.valueOf(classes[start]));
        tails.add(byClass[classes[start]]);
        Reached<C> empty = sweep.start();
        store.save(new Checkpoint<>(SavedPlan.NONE, 0, 1, tails, empty.cut()));
        store.release(empty.cut());
      }
      store.release(far.cut());
    }

    /** Runs one stage from the trunk, which first goes as far as it must. */
    private Reached<C> leave(int stage, @Nullable Routing meeting, Target... targets) {
      while (trunk.size() <= stage) {
        Reached<C> last = trunk.get(trunk.size() - 1);
        trunk.add(
            sweep.advance(
                plan, last, uses[last.stage()] == 0, null, SignatureFilter.ALL, trunkTarget));
      }
      boolean consume = --uses[stage] == 0 && stage < trunk.size() - 1;
      return sweep.advance(plan, trunk.get(stage), consume, meeting, SignatureFilter.ALL, targets);
    }
  }
}
