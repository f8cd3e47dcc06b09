package knights.engine.internal.frontier.whole;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import knights.engine.internal.frontier.Runner;
import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.Stage;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.stage.Advance;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.stage.Retreat;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.Cut;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.Round;

/**
 * The stages from one cut to the end of one target, with their buckets and pruning sets. The trunk
 * runs on a track, and so do the tails that branch from it.
 */
final class Track<C> {
  /** A pruning set is not made from one with more bytes than this, and than the cut it prunes. */
  private static final long SMALL_SET_BYTES = 1 << 20;

  private final PassPlan plan;
  private final Target target;
  private final Runner<C> runner;
  private final CutStore<C> store;
  private final int first;
  private final int last;
  private final Map<Integer, Integer> bucketsHeld = new HashMap<>();
  private final Map<Integer, C> pruning = new HashMap<>();

  /**
   * Creates a track from a cut on.
   *
   * @param lines those that run on it, and may hold cuts from an earlier run
   */
  Track(Runner<C> runner, PassPlan plan, Target target, Cut<C> from, String... lines) {
    this.runner = runner;
    this.plan = plan;
    this.target = target;
    store = runner.store();
    first = from.stage();
    last = plan.stageOf(target.size() - 1);
    for (String line : lines) {
      bucketsHeld.putAll(runner.bucketsHeld(line));
    }
    bucketsHeld.put(first, from.buckets());
  }

  /** Returns the forecast time of the stages from one up to another, for a board of some size. */
  static double seconds(PassPlan plan, int size, int from, int to) {
    // A shorter board's cuts are like the whole one's, as far from the end.
    int shift = plan.order().size() - size;
    return plan.forecast()
        .seconds(Math.min(plan.cut(from), size) + shift, Math.min(plan.cut(to), size) + shift);
  }

  /** Finds, from the end back to a stage at most, the signatures that can still be completed. */
  void prune(int backTo) {
    Stage stage = stage(last, target);
    long end = target.lastSignature();
    C set = store.of(Records.ofSignature(end), stage.in().bucket(end), stage.in().buckets());
    pruning.put(last, set);
    for (int number = last; number > Math.max(first, backTo) && isWorthIt(set, number); number--) {
      Stage earlier = stage(number - 1, target);
      set =
          store.apply(
              new Retreat(stage, earlier),
              set,
              null,
              Round.only(),
              false,
              fraction -> runner.report());
      pruning.put(number - 1, set);
      stage = earlier;
    }
  }

  private boolean isWorthIt(C set, int stage) {
    return store.bytes(set) < Math.max(SMALL_SET_BYTES, plan.forecast().bytes(plan.cut(stage)));
  }

  /** Returns the buckets of the cut that a stage reads. */
  private int buckets(int stage) {
    if (stage > last) {
      return 1;
    }
    Integer held = bucketsHeld.get(stage);
    if (held != null) {
      return held;
    }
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
  Cut<C> advance(String line, Cut<C> from, boolean consume, Target... targets) {
    int number = from.stage();
    List<Stage> variants = new ArrayList<>();
    for (Target variant : targets) {
      variants.add(stage(number, variant));
    }
    double seconds = seconds(plan, target.size(), number, number + 1);
    return runner.advance(
        line,
        from,
        consume,
        new Runner.Work<>(new Advance(variants), pruning.get(number), seconds));
  }

  /** Runs the trunk on until its cut is the one that a stage reads. */
  Cut<C> advanceTrunk(Cut<C> from, int end, Target counted) {
    Cut<C> cut = from;
    while (cut.stage() < end) {
      cut = advance(Checkpoint.TRUNK, cut, true, counted);
      leave(cut.stage() - 1);
    }
    return cut;
  }

  /** Runs the trunk to the end, and returns the number of cycles. */
  BigInteger finishTrunk(Cut<C> from) {
    return runner.total(advanceTrunk(from, last + 1, target));
  }

  /**
   * Runs a tail from the trunk, or from where an earlier run left it, to the end. Returns the
   * number of cycles.
   *
   * @param leaving the targets of the stage in which it leaves the trunk
   */
  BigInteger tail(String line, Cut<C> trunk, Target... leaving) {
    Cut<C> cut = runner.held(line);
    if (cut == null) {
      cut = advance(line, trunk, false, leaving);
    } else {
      runner.skip(seconds(plan, target.size(), trunk.stage(), cut.stage()));
    }
    while (cut.stage() <= last) {
      cut = advance(line, cut, true, target);
    }
    return runner.total(cut);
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
