package knights.engine.internal.frontier.whole;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import knights.engine.internal.frontier.StageProgress;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.PassPlanner;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;

/**
 * The main line of a sweep, from the first cut or from a checkpoint. It saves each cut it makes.
 */
final class Trunk<C> {
  private final PassPlan plan;
  private final CutStore<C> store;
  private final List<BigInteger> tails = new ArrayList<>();
  private int stage;
  private int buckets = 1;
  private C cut;

  /** Starts on a plan, unless the store has a checkpoint: then that one's plan holds. */
  Trunk(Problem problem, PassPlan fresh, CutStore<C> store) {
    this.store = store;
    Checkpoint<C> checkpoint = store.resume();
    if (checkpoint == null) {
      plan = fresh;
      cut = store.of(Records.first(), 0, 1);
    } else {
      plan = PassPlanner.restore(problem, checkpoint.savedPlan());
      stage = checkpoint.stage();
      buckets = checkpoint.buckets();
      tails.addAll(checkpoint.tails());
      cut = checkpoint.cut();
    }
  }

  PassPlan plan() {
    return plan;
  }

  /** Returns the stage that reads the current cut. */
  int stage() {
    return stage;
  }

  C cut() {
    return cut;
  }

  /** Returns the counts of the finished tails. */
  List<BigInteger> tails() {
    return tails;
  }

  /** Returns the progress of the trunk and so many seconds of tails, of which some are finished. */
  StageProgress progress(Watch watch, double tailSeconds, double finishedSeconds) {
    StageProgress progress = new StageProgress(watch, plan.forecast().seconds() + tailSeconds);
    progress.resumeAt(plan.forecast().seconds(0, plan.cut(stage)) + finishedSeconds);
    return progress;
  }

  /** Returns a track from the current cut, pruned from a stage on. */
  Track<C> track(Target target, StageProgress progress, int prunedFrom) {
    Track<C> track = new Track<>(plan, target, store, progress, stage, buckets);
    track.prune(prunedFrom);
    return track;
  }

  /** Runs stages until the current cut is the one that a stage reads. */
  void advanceTo(int end, Track<C> track, Target target) {
    while (stage < end) {
      cut = track.advance(stage, cut, true, target);
      track.leave(stage++);
      buckets = track.buckets(stage);
      if (stage <= track.last()) {
        save();
      }
    }
  }

  void addTail(BigInteger count) {
    tails.add(count);
    save();
  }

  private void save() {
    store.save(new Checkpoint<>(plan.savedPlan(), stage, buckets, tails, cut));
  }
}
