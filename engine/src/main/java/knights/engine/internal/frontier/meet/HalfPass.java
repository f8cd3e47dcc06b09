package knights.engine.internal.frontier.meet;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import knights.engine.internal.frontier.StageProgress;
import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.Routing;
import knights.engine.internal.frontier.plan.SignatureFilter;
import knights.engine.internal.frontier.plan.Stage;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.stage.Advance;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.store.CutStore;
import org.jspecify.annotations.Nullable;

/**
 * Runs the stages of halves in a store, and meets their cuts.
 *
 * @param share the share of each forecast cut that is built: 1, or less within a part
 */
record HalfPass<C>(CutStore<C> store, StageProgress progress, double share) {
  /** A cut, with the stage that reads it and its number of buckets. */
  record Reached<C>(C cut, int stage, int buckets) {}

  /** Returns the first cut of any half. */
  Reached<C> start() {
    return new Reached<>(store.of(Records.first(), 0, 1), 0, 1);
  }

  /** Returns how many buckets suit the cuts that a meeting reads. */
  int buckets(Seam seam) {
    return store.buckets(share * Math.max(seam.near.bytesMet(), seam.far.bytesMet()));
  }

  /**
   * Runs one stage.
   *
   * @param meeting how to route the next cut if a meeting reads it, and else null
   * @param targets one, or several whose results are added up
   */
  Reached<C> advance(
      PassPlan plan,
      Reached<C> from,
      boolean consume,
      @Nullable Routing meeting,
      SignatureFilter wanted,
      Target... targets) {
    Forecast forecast = plan.forecast();
    int start = plan.cut(from.stage);
    int end = plan.cut(from.stage + 1);
    int after = plan.cut(Math.min(plan.stages(), from.stage + 2));
    int buckets =
        meeting != null
            ? meeting.buckets()
            : store.buckets(share * Math.max(forecast.bytes(end), forecast.bytes(after)));
    List<Stage> variants = new ArrayList<>();
    for (Target target : targets) {
      Stage stage = plan.stage(from.stage, target, from.buckets, buckets).wanting(wanted);
      variants.add(meeting == null ? stage : stage.writing(meeting));
    }
    C cut =
        store.apply(
            new Advance(variants),
            from.cut,
            null,
            consume,
            progress.start(share * forecast.seconds(start, end)));
    return new Reached<>(cut, from.stage + 1, buckets);
  }

  /**
   * Returns the undirected tours that two halves make, and consumes the near one if asked to.
   *
   * @param far null if the near cut serves as both
   */
  BigInteger meet(
      Seam seam,
      Reached<C> near,
      @Nullable Reached<C> far,
      boolean consume,
      SignatureFilter wanted) {
    Meeting meeting = seam.meeting(near.buckets, wanted);
    double seconds = share * MeetCosts.meetingSeconds(seam);
    C sum =
        store.apply(
            meeting, near.cut, far == null ? null : far.cut, consume, progress.start(seconds));
    BigInteger total = store.total(sum);
    store.release(sum);
    return seam.tours(total);
  }
}
