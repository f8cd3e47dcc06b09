package knights.engine.internal.frontier.store;

import java.math.BigInteger;
import java.util.List;
import knights.engine.internal.frontier.plan.SavedPlan;

/**
 * All that a count needs to go on.
 *
 * @param savedPlan the plan, so that a release that would plan otherwise can still go on
 * @param stage the stage that reads the cut
 * @param buckets the cut's number of buckets
 * @param tails the counts of the tails that are finished
 */
public record Checkpoint<C>(
    SavedPlan savedPlan, int stage, int buckets, List<BigInteger> tails, C cut) {
  /** Returns this checkpoint with another handle on its cut. */
  public <D> Checkpoint<D> withCut(D handle) {
    return new Checkpoint<>(savedPlan, stage, buckets, tails, handle);
  }
}
