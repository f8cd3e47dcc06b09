package knights.engine.internal.frontier.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A layout cut into stages. The cuts and folds follow from the problem alone, never from threads or
 * memory, so that a checkpoint and a seed mean the same on every machine.
 */
public final class SweepPlan {
  /** With more, a limb of 63 bits would have too little room left for the count itself. */
  private static final int MAX_GROWTH_BITS = 31;

  /** A stage grows while its largest group is likely to have fewer entries than this. */
  private static final double GROUP_ENTRIES = 1e5;

  /** The largest group's share of a cut falls by about this factor with each slot of the key. */
  private static final double SHARE_PER_KEY_SLOT = 0.63;

  private final SweepOrder layout;
  private final Target target;
  private final Forecast forecast;
  private final int[] classes;
  private final int[] cuts;
  private final Routing[] routings;
  private @Nullable SavedPlan outline;

  /** Creates a plan with the given cuts, or with those that suit the forecast. */
  SweepPlan(
      SweepOrder layout,
      Target target,
      Forecast forecast,
      int[] classes,
      int @Nullable [] givenCuts) {
    this.classes = classes;
    this.layout = layout;
    this.target = target;
    this.forecast = forecast;
    cuts = givenCuts != null ? givenCuts : chooseCuts();
    int stages = cuts.length - 1;
    routings = new Routing[stages + 1];
    List<Integer> deciding = new ArrayList<>();
    for (int stage = 0; stage < stages; stage++) {
      long key = untouched(cuts[stage], cuts[stage + 1]);
      routings[stage] = new Routing(Signatures.both(key), fold(cuts[stage], key, deciding), 1);
    }
    routings[stages] = Routing.LAST;
  }

  private int[] chooseCuts() {
    int[] found = new int[layout.size() + 1];
    int stages = 0;
    while (found[stages] < layout.size()) {
      found[stages + 1] = stageEnd(found[stages]);
      stages++;
    }
    return Arrays.copyOf(found, stages + 1);
  }

  /** Returns every cut that does not split a mirror pair. */
  static int[] shortestStages(SweepOrder layout) {
    return IntStream.rangeClosed(0, layout.size()).filter(cut -> !layout.splitsPair(cut)).toArray();
  }

  private int stageEnd(int start) {
    int end = pairEnd(start);
    while (end < layout.size()) {
      int longer = pairEnd(end);
      int keySlots = Long.bitCount(untouched(start, longer));
      double entries = Math.max(forecast.entries(start), forecast.entries(longer));
      boolean small = entries * Math.pow(SHARE_PER_KEY_SLOT, keySlots) <= GROUP_ENTRIES;
      // A cut after every single step would spend more on packing than on adding; and shorter
      // stages seldom leave more than half of the frontier alone.
      boolean tooLarge = end - start > 1 && !small && 2 * keySlots < layout.width();
      if (tooLarge || growthBits(start, longer) > MAX_GROWTH_BITS) {
        break;
      }
      end = longer;
    }
    return end;
  }

  private int pairEnd(int start) {
    return layout.splitsPair(start + 1) ? start + 2 : start + 1;
  }

  /**
   * A bound on how much the steps can multiply the largest count. A state comes from at most one
   * signature for each choice, and there from one matching, or by a join from one for each end.
   */
  private int growthBits(int start, int end) {
    double growth = 1;
    for (int at = start; at < end; at++) {
      int hub = target.hasHub() ? 1 : 0;
      int later = layout.neighbours(at).length - layout.neighboursBefore(at, at) + hub;
      int ends = Math.max(1, layout.frontier(at + 1).length + hub);
      growth *= 1 + later * (later + 1) / 2.0 * ends;
    }
    return Math.getExponent(growth) + 1;
  }

  private long untouched(int start, int end) {
    long slots = 0;
    for (int at : layout.frontier(start)) {
      slots |= nextTouch(at, start) >= end ? layout.slot(at) : 0;
    }
    return slots;
  }

  private int nextTouch(int at, int cut) {
    int done = layout.neighboursBefore(at, cut);
    int[] neighbours = layout.neighbours(at);
    return done < neighbours.length ? Math.min(at, neighbours[done]) : at;
  }

  /**
   * Pairs that decided the last fold, and are still untouched, go on deciding: the states that they
   * have sorted need no new reflection. Then come those that stay untouched longest.
   */
  private Mirror fold(int cut, long key, List<Integer> deciding) {
    if (!target.folds(layout, cut)) {
      deciding.clear();
      return Mirror.NONE;
    }
    List<Integer> inKey = new ArrayList<>();
    List<Integer> others = new ArrayList<>();
    for (int at : layout.frontier(cut)) {
      if (layout.mirror(at) > at) {
        long slots = layout.slot(at) | layout.slot(at + 1);
        ((key & slots) == slots ? inKey : others).add(at);
      }
    }
    deciding.retainAll(inKey);
    inKey.removeAll(deciding);
    while (!inKey.isEmpty()) {
      int best = 0;
      for (int i = 1; i < inKey.size(); i++) {
        best = nextTouch(inKey.get(i), cut) > nextTouch(inKey.get(best), cut) ? i : best;
      }
      deciding.add(inKey.remove(best));
    }
    others.addAll(0, deciding);
    return Mirror.of(layout, cut, others, deciding.size());
  }

  /** Returns what a checkpoint must keep of this plan. */
  public SavedPlan outline() {
    if (outline == null) {
      List<Integer> order = new ArrayList<>();
      List<Integer> mirror = new ArrayList<>();
      for (int i = 0; i < layout.size(); i++) {
        order.add(layout.vertex(i));
        if (layout.hasMirror()) {
          mirror.add(layout.vertex(layout.mirror(layout.position(i))));
        }
      }
      outline = new SavedPlan(order, mirror, toList(cuts), toList(classes));
    }
    return outline;
  }

  private static List<Integer> toList(int[] array) {
    List<Integer> list = new ArrayList<>();
    for (int value : array) {
      list.add(value);
    }
    return list;
  }

  /** Returns the order of the sweep. */
  public SweepOrder layout() {
    return layout;
  }

  /** Returns what the plan was made for. */
  public Target target() {
    return target;
  }

  /** Returns the likely sizes of the cuts. */
  public Forecast forecast() {
    return forecast;
  }

  /** Returns the class of each vertex, if the plan is for every start. */
  public int[] classes() {
    return classes;
  }

  /** Returns the number of stages. */
  public int stages() {
    return cuts.length - 1;
  }

  /** Returns the position at which a stage starts, or the layout's size after the last. */
  public int cut(int stage) {
    return cuts[stage];
  }

  /** Returns the first stage that a pruning set is worth making for. */
  public int firstPruned() {
    return stageOf(Math.max(0, forecast.prunedFrom() - 1));
  }

  /** Returns the stage that holds a position. */
  public int stageOf(int at) {
    int found = Arrays.binarySearch(cuts, at);
    return found >= 0 ? found : -found - 2;
  }

  /**
   * Builds a stage for the plan's target, or for a tail's, which may stop short of the stage's end.
   *
   * @param buckets the buckets of the cut that it reads
   * @param nextBuckets those of the cut that it writes
   */
  public Stage stage(int stage, Target counted, int buckets, int nextBuckets) {
    int end = Math.min(cuts[stage + 1], counted.size());
    List<Step> steps = new ArrayList<>();
    for (int at = cuts[stage]; at < end; at++) {
      steps.add(new Step(layout, counted, at));
    }
    Routing out = end == counted.size() ? Routing.LAST : routing(stage + 1, nextBuckets);
    return new Stage(steps, routing(stage, buckets), out, growthBits(cuts[stage], end));
  }

  /** Returns the routing of the cut that a stage reads. */
  private Routing routing(int stage, int buckets) {
    return routings[stage].withBuckets(buckets);
  }
}
