package knights.engine.internal.frontier.meet;

import static java.util.Objects.requireNonNull;
import static knights.engine.internal.frontier.store.Checkpoint.TRUNK;

import java.math.BigInteger;
import java.util.List;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import knights.engine.internal.frontier.Runner;
import knights.engine.internal.frontier.plan.Routing;
import knights.engine.internal.frontier.plan.SignatureFilter;
import knights.engine.internal.frontier.stage.Advance;
import knights.engine.internal.frontier.store.Cut;

/**
 * One count by a meeting: the trunk, and from it each part. A part has a line for its near half,
 * and one for its far half unless that is a reflection. A count that is not split is one part,
 * whose trunk is the whole near half.
 */
final class MeetCount<C> {
  private final MeetPlan plan;
  private final Seam seam;
  private final Runner<C> runner;

  /** The runner's checkpoint, if it has one, must have been made with this plan. */
  MeetCount(MeetPlan plan, Runner<C> runner) {
    this.plan = plan;
    this.runner = runner;
    seam = plan.seam();
  }

  /** Hands over the undirected count of each of some parts in turn. */
  void count(List<Integer> parts, BiConsumer<Integer, BigInteger> counts) {
    SortedMap<Integer, BigInteger> finished = runner.finished();
    runner.begin(plan.saved(), plan.partCount(), MeetCosts.seconds(plan, parts));
    int lastFromTrunk = 0;
    for (int part : parts) {
      if (plan.fraction(part) == 0) {
        finished.put(part, BigInteger.ZERO);
      } else if (finished.containsKey(part)) {
        runner.skip(MeetCosts.partSeconds(plan, part));
      } else if (runner.held(nearLine(part)) == null) {
        lastFromTrunk = part;
      }
    }
    if (lastFromTrunk == 0) {
      runner.skip(MeetCosts.trunkSeconds(plan, plan.trunkStages()));
    } else {
      runTrunk();
    }
    for (int part : parts) {
      if (!finished.containsKey(part)) {
        finished.put(part, count(part, part == lastFromTrunk));
      }
      counts.accept(part, requireNonNull(finished.get(part)));
    }
  }

  private void runTrunk() {
    HalfPass<C> pass = new HalfPass<>(runner, 1);
    Half near = seam.near;
    Cut<C> cut = runner.heldOrFirst(TRUNK);
    runner.skip(MeetCosts.trunkSeconds(plan, cut.stage()));
    Routing routing = seam.nearRouting(pass.meetingBuckets(seam, TRUNK, near.stages()));
    while (cut.stage() < plan.trunkStages()) {
      Advance stage =
          pass.stage(
              TRUNK,
              near.plan(),
              cut,
              near.routingAfter(cut.stage(), routing),
              SignatureFilter.ALL,
              near.plan().target());
      cut =
          runner.advance(
              TRUNK, cut, true, new Runner.Work<>(stage, null, near.stageSeconds(cut.stage())));
    }
  }

  /** Counts a part, and uses the trunk up if no later part needs it. */
  private BigInteger count(int part, boolean lastFromTrunk) {
    HalfPass<C> pass = new HalfPass<>(runner, plan.fraction(part));
    String line = nearLine(part);
    Cut<C> held = runner.held(line);
    Cut<C> near = held == null ? runner.heldOrFirst(TRUNK) : held;
    near =
        finishHalf(
            part,
            true,
            near,
            held != null || lastFromTrunk,
            pass.meetingBuckets(seam, line, seam.near.stages()));
    Cut<C> far = seam.isReflected() ? null : farHalf(part, near);
    boolean consume = lastFromTrunk || near.stage() > plan.trunkStages();
    BigInteger tours =
        pass.meet(seam, line, near, consume, far, filter(part, true, seam.near.end()));
    runner.release(far);
    return tours;
  }

  private Cut<C> farHalf(int part, Cut<C> near) {
    Cut<C> held = runner.held(farLine(part));
    boolean toMeet = near.stage() == seam.near.stages();
    if (toMeet
        && held != null
        && held.stage() == seam.far.stages()
        && held.buckets() != near.buckets()) {
      // It was routed for a trunk that has since been made again, in other buckets.
      runner.release(held);
    }
    return finishHalf(part, false, runner.heldOrFirst(farLine(part)), true, near.buckets());
  }

  /**
   * Runs a part's half on from a cut, until only the meeting is left.
   *
   * @param consume whether that cut is released; the later ones always are
   * @param buckets those of the meeting
   */
  private Cut<C> finishHalf(int part, boolean near, Cut<C> from, boolean consume, int buckets) {
    HalfPass<C> pass = new HalfPass<>(runner, plan.fraction(part));
    Half half = near ? seam.near : seam.far;
    String line = near ? nearLine(part) : farLine(part);
    Routing routing = near ? seam.nearRouting(buckets) : seam.farRouting(buckets);
    Cut<C> cut = from;
    for (int number = near ? plan.trunkStages() : 0; number < half.stages(); number++) {
      double seconds = MeetCosts.stageSeconds(plan, part, near, number);
      if (number < from.stage()) {
        runner.skip(seconds);
      } else {
        SignatureFilter wanted = filter(part, near, half.plan().cut(number + 1));
        Advance stage =
            pass.stage(
                line,
                half.plan(),
                cut,
                half.routingAfter(number, routing),
                wanted,
                half.plan().target());
        cut =
            runner.advance(
                line,
                cut,
                consume || number > from.stage(),
                new Runner.Work<>(stage, null, seconds));
      }
    }
    return cut;
  }

  private SignatureFilter filter(int part, boolean near, int cut) {
    PartPatterns parts = plan.parts();
    return parts == null
        ? SignatureFilter.ALL
        : parts.filter(part, near ? seam.near : seam.far, near, cut);
  }

  private static String nearLine(int part) {
    return "near-" + part;
  }

  private static String farLine(int part) {
    return "far-" + part;
  }
}
