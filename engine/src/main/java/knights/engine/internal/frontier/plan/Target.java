package knights.engine.internal.frontier.plan;

import java.math.BigInteger;
import knights.engine.internal.job.Problem;

/**
 * Which cycles a pass counts: those on the first {@code size} positions of an order, through the
 * hub if the tours are paths. A path's two ends are the hub's neighbours.
 */
public final class Target {
  private final PassOrder order;
  private final boolean hub;
  private final int size;
  private final int[] fixedEnds;
  private final int endsKeptBack;
  private final int leastSurplus;
  private final int mostSurplus;

  private Target(
      PassOrder order,
      boolean hub,
      int size,
      int[] fixedEnds,
      int endsKeptBack,
      int leastSurplus,
      int mostSurplus) {
    this.order = order;
    this.hub = hub;
    this.size = size;
    this.fixedEnds = fixedEnds;
    this.endsKeptBack = endsKeptBack;
    this.leastSurplus = leastSurplus;
    this.mostSurplus = mostSurplus;
  }

  /** Returns the cycles, or the paths with free ends, on the first positions of an order. */
  public static Target of(PassOrder order, boolean paths, int size) {
    return new Target(
        order, paths, size, new int[0], 0, order.colourSum(size), order.colourSum(size));
  }

  /** Returns the target of a problem, with any fixed ends, on the whole of an order. */
  public static Target of(PassOrder order, Problem problem) {
    Target target = of(order, problem.goal() != Problem.Goal.CYCLES, order.size());
    if (problem.to() != Problem.ANY) {
      return target.endingAt(order.hubEdgeAt(problem.from()), order.hubEdgeAt(problem.to()));
    }
    return problem.from() == Problem.ANY
        ? target
        : target.endingAt(order.hubEdgeAt(problem.from()));
  }

  /** Returns the paths that have an end at each of these positions. */
  public Target endingAt(int... positions) {
    return new Target(order, hub, size, positions, 0, leastSurplus, mostSurplus);
  }

  /** Returns this target on fewer positions, which must include its fixed ends. */
  public Target shortenedTo(PassOrder order, int positions) {
    return of(order, hub, positions).endingAt(fixedEnds);
  }

  /** Returns the target of a trunk that leaves one end to its tails. */
  public Target keepingAnEndBack() {
    return new Target(order, hub, size, fixedEnds, 1, leastSurplus, mostSurplus);
  }

  /** Returns the target of a trunk that also keeps what a shorter target needs. */
  public Target alsoServing(Target shorter) {
    int least = Math.min(leastSurplus, shorter.leastSurplus);
    int most = Math.max(mostSurplus, shorter.mostSurplus);
    return new Target(order, hub, size, fixedEnds, endsKeptBack, least, most);
  }

  /** Returns whether the tours are paths. */
  public boolean hasHub() {
    return hub;
  }

  /** Returns how many positions the tours visit. */
  public int size() {
    return size;
  }

  /** Returns how many of the ends are fixed. */
  public int fixedEndCount() {
    return fixedEnds.length;
  }

  /** Returns the signature of the last cut. */
  public long lastSignature() {
    return (hub ? PassOrder.HUB_SLOT << 1 : 0) | order.lastParity();
  }

  boolean mustEndAt(int at) {
    for (int end : fixedEnds) {
      if (end == at) {
        return true;
      }
    }
    return false;
  }

  boolean mayEndAt(int at) {
    return hub && order.mayEnd(at) && (fixedEnds.length < 2 || mustEndAt(at));
  }

  /** Returns the fixed ends from a cut on. */
  int fixedEndsFrom(int cut) {
    int found = 0;
    for (int end : fixedEnds) {
      found += end >= cut ? 1 : 0;
    }
    return found;
  }

  /** Returns the most edges that the hub may have at a cut. */
  int hubLimit(int cut) {
    return hub ? 2 - endsKeptBack - fixedEndsFrom(cut) : 0;
  }

  /** Returns the sum of the colours of the fixed ends from a cut on. */
  int fixedColours(PassOrder order, int cut) {
    int sum = 0;
    for (int end : fixedEnds) {
      sum += end >= cut ? order.colour(end) : 0;
    }
    return sum;
  }

  /** Returns the least sum of all colours among the boards that this target serves. */
  int leastSurplus() {
    return leastSurplus;
  }

  int mostSurplus() {
    return mostSurplus;
  }

  /** Returns whether the mirror maps all that is still to do at a cut onto itself. */
  boolean folds(PassOrder order, int cut) {
    for (int end : fixedEnds) {
      if (end >= cut && !mustEndAt(order.mirror(end))) {
        return false;
      }
    }
    return order.hasMirror() && !order.splitsPair(cut);
  }

  /**
   * Returns the directed tours among so many cycles. Only a fixed end gives a cycle a direction.
   */
  public BigInteger directed(BigInteger cycles) {
    return fixedEndCount() == 0 ? cycles.shiftLeft(1) : cycles;
  }
}
