package knights.engine.internal.frontier.meet;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import knights.engine.internal.frontier.StageProgress;
import knights.engine.internal.frontier.meet.HalfPass.Reached;
import knights.engine.internal.frontier.plan.Routing;
import knights.engine.internal.frontier.plan.SignatureFilter;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/**
 * One count in a store: the trunk, which is saved after every stage, and from it each part. A count
 * that is not split is one part, whose trunk is the whole near half.
 *
 * <p>A checkpoint's tails are the number of parts, and then each finished part with its count.
 */
final class MeetCount<C> {
  private final MeetPlan plan;
  private final Seam seam;
  private final CutStore<C> store;
  private final SortedMap<Integer, BigInteger> finished = new TreeMap<>();
  private @Nullable Reached<C> resumed;

  /** Starts afresh, or from a checkpoint that was made with this plan. */
  MeetCount(MeetPlan plan, CutStore<C> store, @Nullable Checkpoint<C> checkpoint) {
    this.plan = plan;
    this.store = store;
    seam = plan.seam();
    if (checkpoint != null) {
      resumed = new Reached<>(checkpoint.cut(), checkpoint.stage(), checkpoint.buckets());
      List<BigInteger> tails = checkpoint.tails();
      for (int i = 1; i < tails.size(); i += 2) {
        finished.put(tails.get(i).intValueExact(), tails.get(i + 1));
      }
    }
  }

  /** Returns the number of parts that a checkpoint's count was split into. */
  static int parts(Checkpoint<?> checkpoint) {
    return checkpoint.tails().get(0).intValueExact();
  }

  /** Hands over the undirected count of each of some parts in turn. */
  void count(List<Integer> parts, Watch watch, BiConsumer<Integer, BigInteger> counts) {
    double total = MeetCosts.trunkSeconds(plan, plan.trunkStages());
    double done = resumed == null ? 0 : MeetCosts.trunkSeconds(plan, resumed.stage());
    for (int part : parts) {
      total += MeetCosts.partSeconds(plan, part);
      done += finished.containsKey(part) ? MeetCosts.partSeconds(plan, part) : 0;
    }
    StageProgress progress = new StageProgress(watch, total);
    progress.resumeAt(done);
    HalfPass<C> whole = new HalfPass<>(store, progress, 1);
    Reached<C> trunk = resumed == null ? whole.start() : resumed;
    while (trunk.stage() < plan.trunkStages()) {
      trunk = advance(whole, true, trunk, true, whole.buckets(seam), SignatureFilter.ALL);
      save(trunk);
    }
    for (int i = 0; i < parts.size(); i++) {
      int part = parts.get(i);
      if (!finished.containsKey(part)) {
        boolean last = i == parts.size() - 1;
        HalfPass<C> sweep = new HalfPass<>(store, progress, plan.share(part));
        finished.put(part, sweep.share() == 0 ? BigInteger.ZERO : count(sweep, part, trunk, last));
        if (!last) {
          save(trunk);
        }
      }
      counts.accept(part, requireNonNull(finished.get(part)));
    }
    store.finish();
  }

  private BigInteger count(HalfPass<C> sweep, int part, Reached<C> trunk, boolean consume) {
    int buckets = trunk.stage() == seam.near.stages() ? trunk.buckets() : sweep.buckets(seam);
    Reached<C> near = finish(sweep, true, part, trunk, consume, buckets);
    Reached<C> far =
        seam.isReflected() ? null : finish(sweep, false, part, sweep.start(), true, buckets);
    SignatureFilter wanted = filter(part, true, seam.near.end());
    BigInteger tours = sweep.meet(seam, near, far, consume || near.stage() > trunk.stage(), wanted);
    if (far != null) {
      store.release(far.cut());
    }
    return tours;
  }

  private Reached<C> finish(
      HalfPass<C> sweep, boolean near, int part, Reached<C> from, boolean consume, int buckets) {
    Half half = near ? seam.near : seam.far;
    Reached<C> at = from;
    while (at.stage() < half.stages()) {
      SignatureFilter wanted = filter(part, near, half.plan().cut(at.stage() + 1));
      at = advance(sweep, near, at, consume || at.stage() > from.stage(), buckets, wanted);
    }
    return at;
  }

  private Reached<C> advance(
      HalfPass<C> sweep,
      boolean near,
      Reached<C> from,
      boolean consume,
      int buckets,
      SignatureFilter wanted) {
    Half half = near ? seam.near : seam.far;
    Routing meeting = null;
    if (from.stage() + 1 == half.stages()) {
      meeting = near ? seam.nearRouting(buckets) : seam.farRouting(buckets);
    }
    return sweep.advance(half.plan(), from, consume, meeting, wanted, half.plan().target());
  }

  private SignatureFilter filter(int part, boolean near, int cut) {
    PartPatterns parts = plan.parts();
    return parts == null
        ? SignatureFilter.ALL
        : parts.filter(part, near ? seam.near : seam.far, near, cut);
  }

  private void save(Reached<C> trunk) {
    List<BigInteger> tails = new ArrayList<>();
    tails.add(BigInteger.valueOf(plan.partCount()));
    for (Map.Entry<Integer, BigInteger> part : finished.entrySet()) {
      tails.add(BigInteger.valueOf(part.getKey()));
      tails.add(part.getValue());
    }
    store.save(new Checkpoint<>(plan.saved(), trunk.stage(), trunk.buckets(), tails, trunk.cut()));
  }
}
