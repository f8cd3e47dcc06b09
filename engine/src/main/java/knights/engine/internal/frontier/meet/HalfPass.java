package knights.engine.internal.frontier.meet;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import knights.engine.internal.frontier.Runner;
import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.Routing;
import knights.engine.internal.frontier.plan.SignatureFilter;
import knights.engine.internal.frontier.plan.Stage;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.stage.Advance;
import knights.engine.internal.frontier.store.Cut;
import org.jspecify.annotations.Nullable;

/**
 * Runs the stages of halves, and meets their cuts.
 *
 * @param fraction how much of each forecast cut is built: 1, or less within a part
 */
record HalfPass<C>(Runner<C> runner, double fraction) {
  /** Returns how many buckets suit a meeting, unless a line has begun its cut for it already. */
  int meetingBuckets(Seam seam, String line, int stage) {
    return buckets(line, stage, Math.max(seam.near.bytesMet(), seam.far.bytesMet()));
  }

  private int buckets(String line, int stage, double bytes) {
    return runner.bucketsHeld(line).getOrDefault(stage, runner.store().buckets(fraction * bytes));
  }

  /**
   * Returns the stage that takes a line on from a cut.
   *
   * @param meeting how to route the next cut if a meeting reads it, and else null
   * @param targets one, or several whose results are added up
   */
  Advance stage(
      String line,
      PassPlan plan,
      Cut<C> from,
      @Nullable Routing meeting,
      SignatureFilter wanted,
      Target... targets) {
    Forecast forecast = plan.forecast();
    int next = from.stage() + 1;
    int after = plan.cut(Math.min(plan.stages(), next + 1));
    int buckets =
        meeting != null
            ? meeting.buckets()
            : buckets(line, next, Math.max(forecast.bytes(plan.cut(next)), forecast.bytes(after)));
    List<Stage> variants = new ArrayList<>();
    for (Target target : targets) {
      Stage stage = plan.stage(from.stage(), target, from.buckets(), buckets).wanting(wanted);
      variants.add(meeting == null ? stage : stage.writing(meeting));
    }
    return new Advance(variants);
  }

  /**
   * Returns the undirected tours that two halves make. The meeting is the last stage of the near
   * half's line, so an earlier run may have left its result there.
   *
   * @param consume whether the near cut is released
   * @param far null if the near cut serves as both
   */
  BigInteger meet(
      Seam seam,
      String line,
      Cut<C> near,
      boolean consume,
      @Nullable Cut<C> far,
      SignatureFilter wanted) {
    double seconds = fraction * MeetCosts.meetingSeconds(seam);
    if (near.stage() > seam.near.stages()) {
      runner.skip(seconds);
      return seam.tours(runner.total(near));
    }
    Runner.Work<C> work =
        new Runner.Work<>(
            seam.meeting(near.buckets(), wanted), far == null ? null : far.handle(), seconds);
    return seam.tours(runner.total(runner.advance(line, near, consume, work)));
  }
}
