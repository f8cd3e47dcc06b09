package knights.engine.internal.frontier.whole;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import knights.engine.internal.frontier.Runner;
import knights.engine.internal.frontier.plan.PassOrder;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.Cut;

/**
 * Counts the paths from every vertex. Those from one vertex are the cycles that use its edge to the
 * hub. Each class of symmetric vertices is taken at its latest member, so that the trunk is shared
 * as far as can be, and only a tail is run for it.
 */
final class EveryStart {
  /** The trunk's cut waits while a tail runs; together they are this much of a plain count's. */
  static final double CUTS_HELD = 1.5;

  private final PassPlan plan;
  private final int[] classes;

  /** The position of each class's latest member, in rising order. */
  private final int[] latest;

  EveryStart(PassPlan plan) {
    this.plan = plan;
    classes = plan.classes();
    boolean[] seen = new boolean[classes.length];
    int[] found = new int[classes.length];
    int from = found.length;
    for (int at = classes.length - 1; at >= 0; at--) {
      if (!seen[classAt(at)]) {
        seen[classAt(at)] = true;
        found[--from] = at;
      }
    }
    latest = Arrays.copyOfRange(found, from, found.length);
  }

  /** Returns the forecast time of the tails, but for the first few. */
  double tailSeconds(int finished) {
    double seconds = 0;
    for (int i = finished; i < latest.length; i++) {
      seconds += plan.forecast().seconds(plan.cut(plan.stageOf(latest[i])), classes.length);
    }
    return seconds;
  }

  /** Returns the count for each vertex. */
  <C> List<BigInteger> count(Runner<C> runner) {
    PassOrder order = plan.order();
    Target paths = plan.target();
    SortedMap<Integer, BigInteger> finished = runner.finished();
    Cut<C> trunk = FrontierSolver.beginTrunk(runner, plan, tailSeconds(0));
    runner.skip(tailSeconds(0) - tailSeconds(finished.size()));
    Track<C> track =
        new Track<>(runner, plan, paths, trunk, Checkpoint.TRUNK, "tail-" + finished.size());
    track.prune(plan.firstPruned());
    for (int i = finished.size(); i < latest.length; i++) {
      trunk = track.advanceTrunk(trunk, plan.stageOf(latest[i]), paths.keepingAnEndBack());
      // The cut is folded, so a start and its mirror image can only be counted together.
      int image = order.mirror(latest[i]);
      Target[] ends =
          image == latest[i]
              ? new Target[] {paths.endingAt(image)}
              : new Target[] {paths.endingAt(image), paths.endingAt(latest[i])};
      finished.put(i, track.tail("tail-" + i, trunk, ends).shiftRight(ends.length - 1));
    }
    BigInteger[] byClass = new BigInteger[classes.length];
    for (int i = 0; i < latest.length; i++) {
      byClass[classAt(latest[i])] = finished.get(i);
    }
    List<BigInteger> counts = new ArrayList<>();
    for (int vertexClass : classes) {
      counts.add(byClass[vertexClass]);
    }
    return counts;
  }

  private int classAt(int at) {
    return classes[plan.order().vertex(at)];
  }
}
