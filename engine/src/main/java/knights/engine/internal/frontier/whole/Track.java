package knights.engine.internal.frontier.whole;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import knights.engine.internal.frontier.StageProgress;
import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.Stage;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.stage.Advance;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.stage.Retreat;
import knights.engine.internal.frontier.store.CutStore;

/** The stages from one cut to the end of one target, with their buckets and pruning sets. */
final class Track<C> {
  /** A pruning set is not made from one with more bytes than this, and than the cut it prunes. */
  private static final long SMALL_SET_BYTES = 1 << 20;

  private final PassPlan plan;
  private final Target target;
  private final CutStore<C> store;
  private final StageProgress progress;
  private final int first;
  private final int firstBuckets;
  private final int last;
  private final Map<Integer, C> pruning = new HashMap<>();

  /** Creates a track whose first stage reads a cut of so many buckets. */
  Track(
      PassPlan plan,
      Target target,
      CutStore<C> store,
      StageProgress progress,
      int first,
      int firstBuckets) {
    this.plan = plan;
    this.target = target;
    this.store = store;
    this.progress = progress;
    this.first = first;
    this.firstBuckets = firstBuckets;
    last = plan.stageOf(target.size() - 1);
  }

  /** Finds, from the end back to a stage at most, the signatures that can still be completed. */
  void prune(int backTo) {
    Stage stage = stage(last, target);
    long end = target.lastSignature();
    C set = store.of(Records.ofSignature(end), stage.in().bucket(end), stage.in().buckets());
    pruning.put(last, set);
    for (int number = last; number > Math.max(first, backTo) && isWorthIt(set, number); number--) {
      Stage earlier = stage(number - 1, target);
      set = store.apply(new Retreat(stage, earlier), set, null, false, progress.idle());
      pruning.put(number - 1, set);
      stage = earlier;
    }
  }

  private boolean isWorthIt(C set, int stage) {
    return store.bytes(set) < Math.max(SMALL_SET_BYTES, plan.forecast().bytes(plan.cut(stage)));
  }

  /** Returns the number of the last stage. */
  int last() {
    return last;
  }

  /** Returns the buckets of the cut that a stage reads. */
  int buckets(int stage) {
    if (stage == first || stage > last) {
      return stage == first ? firstBuckets : 1;
    }
    // A shorter board's cuts are like the whole one's, as far from the end.
    Forecast forecast = plan.forecast();
    int shift = plan.order().size() - target.size();
    int end = Math.min(plan.cut(stage + 1), target.size());
    return store.buckets(
        Math.max(forecast.bytes(plan.cut(stage) + shift), forecast.bytes(end + shift)));
  }

  Stage stage(int number, Target counted) {
    return plan.stage(number, counted, buckets(number), buckets(number + 1));
  }

  /** Runs a stage for one or more targets that need no more than this track's, and adds them up. */
  C advance(int stage, C cut, boolean consume, Target... targets) {
    List<Stage> variants = new ArrayList<>();
    for (Target variant : targets) {
      variants.add(stage(stage, variant));
    }
    return store.apply(
        new Advance(variants),
        cut,
        pruning.get(stage),
        consume,
        progress.start(plan.forecast().seconds(plan.cut(stage), plan.cut(stage + 1))));
  }

  /** Runs all stages from one on, consuming the cut, and returns the number of cycles. */
  BigInteger finish(int stage, C from) {
    C cut = from;
    for (int number = stage; number <= last; number++) {
      cut = advance(number, cut, true, target);
    }
    BigInteger total = store.total(cut);
    store.release(cut);
    return total;
  }

  /** Releases the pruning set of a stage that will not be run again. */
  void leave(int stage) {
    C set = pruning.remove(stage);
    if (set != null) {
      store.release(set);
    }
  }

  /** Releases every pruning set. */
  void leaveAll() {
    for (C set : pruning.values()) {
      store.release(set);
    }
    pruning.clear();
  }
}
