package knights.engine.internal.frontier.meet;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import knights.engine.Method;
import knights.engine.internal.frontier.Costs;
import knights.engine.internal.frontier.Runner;
import knights.engine.internal.frontier.meet.StripSeams.Band;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.Routing;
import knights.engine.internal.frontier.plan.SavedPlan;
import knights.engine.internal.frontier.plan.SignatureFilter;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.stage.Advance;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.Cut;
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
  private final SavedPlan saved;

  private StartsByMeeting(Problem problem, Job job, StripSeams seams) {
    this.problem = problem;
    this.job = job;
    plan = seams.plan();
    bands = seams.bands();
    saved = seams.saved();
  }

  /**
   * Plans the count. Without a reflection to use, the starts take the tails of a whole pass's next
   * plan.
   */
  static Solver of(Problem problem, Job job) {
    StripSeams seams = StripSeams.of(problem, job.variant());
    return seams == null
        ? new FrontierSolver(problem, job.withVariant(job.variant() + 1))
        : new StartsByMeeting(problem, job, seams);
  }

  @Override
  public Method method() {
    return Method.MEET;
  }

  @Override
  public Object plan() {
    return saved;
  }

  @Override
  public Cost estimate() {
    double kept = 0;
    // The last stages are counted once more, as a margin in the choice against the whole pass.
    double margin = 0;
    for (Band band : bands) {
      Half near = band.seam().near;
      kept += band.starts().length * near.bytesMet() / 2;
      margin += band.starts().length * near.seconds(near.stages(), near.end());
      margin += band.seam().far.seconds(band.seam().far.stages(), band.seam().far.end());
    }
    Half longest = bands.get(bands.size() - 1).seam().far;
    margin += longest.seconds(longest.stages() - 1, longest.end());
    double trunk = longest.peakBytes(0, longest.stages());
    return Costs.of(
        plan,
        job,
        kept + 2 * trunk,
        /* saved= */ kept + 3 * trunk,
        seconds() + margin,
        workerBytes());
  }

  private double workerBytes() {
    return bands.get(bands.size() - 1).seam().workerBytes();
  }

  /** Returns the time of the trunk, and of each far half's step from it, each tail and meeting. */
  private double seconds() {
    Half longest = bands.get(bands.size() - 1).seam().far;
    double seconds = longest.seconds(0, plan.cut(longest.stages() - 1));
    for (Band band : bands) {
      Seam seam = band.seam();
      seconds += seam.far.stageSeconds(seam.far.stages() - 1);
      for (int start : band.starts()) {
        seconds += startSeconds(seam, start);
      }
    }
    return seconds;
  }

  private double startSeconds(Seam seam, int start) {
    return seam.near.seconds(branch(start), seam.near.lastStart()) + MeetCosts.meetingSeconds(seam);
  }

  @Override
  public boolean hasCheckpoint() {
    return BackEnd.of(job).hasCheckpoint(job, MeetSolver.identity(problem, job));
  }

  @Override
  public List<BigInteger> solve(UnaryOperator<List<BigInteger>> keeper) {
    return Runner.run(
        job,
        MeetSolver.identity(problem, job),
        workerBytes(),
        runner -> keeper.apply(new Run<>(runner).count()));
  }

  /** Returns the stage in which a start's tail leaves the trunk. */
  private int branch(int start) {
    return plan.stageOf(plan.order().hubEdgeAt(start));
  }

  /**
   * One run of the count. Each cut of the trunk that is still needed is a line of its own, and a
   * class of starts is finished under its lowest vertex.
   */
  private final class Run<C> {
    private final Runner<C> runner;
    private final HalfPass<C> pass;
    private final Target trunkTarget = plan.target().keepingAnEndBack();
    private final int[] classes = problem.graph().classes();

    /** For each stage, how many halves have yet to leave the trunk there. */
    private final int[] uses = new int[plan.stages() + 1];

    /** The stage that reads the trunk's latest cut. */
    private int reached;

    Run(Runner<C> runner) {
      this.runner = runner;
      pass = new HalfPass<>(runner, 1);
    }

    List<BigInteger> count() {
      Checkpoint<C> resumed = runner.resumed();
      if (resumed != null && !resumed.savedPlan().equals(saved)) {
        // The finished counts hold under any plan, but the cuts only under their own.
        runner.releaseAll();
      }
      runner.begin(saved, 1, seconds());
      for (int stage = 0; stage <= plan.stages(); stage++) {
        reached = runner.held(trunkLine(stage)) == null ? reached : stage;
      }
      runner.skip(plan.forecast().seconds(0, plan.cut(reached)));
      List<Band> open = bands.stream().map(this::whatIsLeft).toList();
      for (Band band : open) {
        if (band.starts().length > 0) {
          count(band);
        }
      }
      return Arrays.stream(classes)
          .mapToObj(of -> runner.finished().getOrDefault(of, BigInteger.ZERO))
          .toList();
    }

    /** Returns a band without its finished starts, and books the trunk's cuts that it needs. */
    private Band whatIsLeft(Band band) {
      Seam seam = band.seam();
      IntArrayList starts = new IntArrayList();
      for (int start : band.starts()) {
        if (runner.finished().containsKey(classes[start])) {
          runner.skip(startSeconds(seam, start));
        } else {
          starts.add(start);
          uses[branch(start)] += runner.held(nearLine(start)) == null ? 1 : 0;
        }
      }
      if (starts.isEmpty() || runner.held(farLine(seam)) != null) {
        runner.skip(seam.far.stageSeconds(seam.far.stages() - 1));
      } else {
        uses[seam.far.stages() - 1]++;
      }
      return new Band(seam, starts.toIntArray());
    }

    private void count(Band band) {
      Seam seam = band.seam();
      String line = farLine(seam);
      Cut<C> far = runner.held(line);
      if (far == null) {
        Routing routing = seam.farRouting(pass.meetingBuckets(seam, line, seam.far.stages()));
        far = leaveTrunk(line, seam.far.stages() - 1, routing, trunkTarget);
      }
      for (int start : band.starts()) {
        runner.finished().put(classes[start], count(seam, start, far));
      }
      runner.release(far);
    }

    private BigInteger count(Seam seam, int start, Cut<C> far) {
      // The trunk is folded, so a start and its mirror image can only be counted together.
      int at = plan.order().hubEdgeAt(start);
      Target[] ends =
          IntStream.of(at, plan.order().mirror(at))
              .distinct()
              .mapToObj(plan.target()::endingAt)
              .toArray(Target[]::new);
      Half half = seam.near;
      Routing routing = seam.nearRouting(far.buckets());
      String line = nearLine(start);
      Cut<C> near = runner.held(line);
      if (near == null) {
        near = leaveTrunk(line, branch(start), half.routingAfter(branch(start), routing), ends);
      } else {
        runner.skip(half.seconds(branch(start), plan.cut(Math.min(near.stage(), half.stages()))));
      }
      while (near.stage() < half.stages()) {
        near = advance(line, near, true, half.routingAfter(near.stage(), routing), plan.target());
      }
      return pass.meet(seam, line, near, true, far, SignatureFilter.ALL)
          .shiftRight(ends.length - 1);
    }

    /** Runs one stage from the trunk, which first goes as far as it must. */
    private Cut<C> leaveTrunk(
        String line, int stage, @Nullable Routing meeting, Target... targets) {
      for (; reached < stage; reached++) {
        advance(trunkLine(reached + 1), trunk(reached), uses[reached] == 0, null, trunkTarget);
      }
      boolean consume = --uses[stage] == 0 && stage < reached;
      return advance(line, trunk(stage), consume, meeting, targets);
    }

    private Cut<C> trunk(int stage) {
      return stage == 0 ? runner.first() : requireNonNull(runner.held(trunkLine(stage)));
    }

    private Cut<C> advance(
        String line, Cut<C> from, boolean consume, @Nullable Routing meeting, Target... targets) {
      Advance stage = pass.stage(line, plan, from, meeting, SignatureFilter.ALL, targets);
      double seconds = plan.forecast().seconds(plan.cut(from.stage()), plan.cut(from.stage() + 1));
      return runner.advance(
          line, from, consume || from.stage() == 0, new Runner.Work<>(stage, null, seconds));
    }
  }

  private static String trunkLine(int stage) {
    return Checkpoint.TRUNK + "-" + stage;
  }

  private static String nearLine(int start) {
    return "near-" + start;
  }

  private static String farLine(Seam seam) {
    return "far-" + seam.far.end();
  }
}
