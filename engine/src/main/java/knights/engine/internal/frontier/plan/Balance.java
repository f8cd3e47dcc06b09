package knights.engine.internal.frontier.plan;

import static knights.engine.internal.frontier.plan.PassOrder.HUB_SLOT;
import static knights.engine.internal.frontier.plan.Signatures.degrees;

import java.io.Serializable;

/**
 * What the colours say of the hub at one cut. Every other edge joins unlike colours, so the sum of
 * colour times degree over the board is the sum of the colours of the hub's neighbours. A signature
 * therefore tells which colours the path's ends have had, and which they still need.
 */
final class Balance implements Serializable {
  private static final long serialVersionUID = 1L;

  private final boolean hub;
  private final int hubLimit;
  private final int freeEnds;
  private final int finished;
  private final int leastNeeded;
  private final int mostNeeded;
  private long dark;
  private long light;

  Balance(PassOrder order, Target target, int cut) {
    hub = target.hasHub();
    hubLimit = target.hubLimit(cut);
    freeEnds = 2 - target.fixedEndsFrom(cut);
    finished = 2 * order.colourSum(cut);
    leastNeeded = 2 * target.leastSurplus() - target.fixedColours(order, cut);
    mostNeeded = 2 * target.mostSurplus() - target.fixedColours(order, cut);
    for (int at : order.frontier(cut)) {
      dark |= order.colour(at) > 0 ? order.slot(at) : 0;
      light |= order.colour(at) < 0 ? order.slot(at) : 0;
    }
  }

  /** Returns whether the ends that are still free can bring the colours to balance. */
  boolean allows(long signature) {
    if (!hub) {
      return true;
    }
    int taken = degrees(signature, HUB_SLOT);
    int sum = endColours(signature);
    int free = freeEnds - taken;
    return taken <= hubLimit && sum + free >= leastNeeded && sum - free <= mostNeeded;
  }

  /** Returns whether the hub has enough edges to explain the colours. */
  boolean couldReach(long signature) {
    return Math.abs(endColours(signature)) <= (hub ? degrees(signature, HUB_SLOT) : 0);
  }

  private int endColours(long signature) {
    return finished + degrees(signature, dark) - degrees(signature, light);
  }
}
