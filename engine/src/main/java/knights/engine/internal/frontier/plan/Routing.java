package knights.engine.internal.frontier.plan;

import java.io.Serializable;
import java.util.List;

/**
 * How the states of a cut are laid out for the stage that reads it.
 *
 * @param keyMask slots that the stage does not touch: states that differ there never meet in it
 * @param mirror the fold
 * @param buckets how many buckets the cohorts are hashed into
 * @param partnerKeys empty, unless a meeting reads the cut. Then a cohort is hashed by the least of
 *     these images of its key, which brings it into the bucket of the cohort that it meets
 */
public record Routing(long keyMask, Mirror mirror, int buckets, List<SlotMap> partnerKeys)
    implements Serializable {
  /** The routing of the last cut. */
  public static final Routing LAST = new Routing(0, Mirror.NONE, 1, List.of());

  /** Returns the bucket of a signature's cohort. */
  public int bucket(long signature) {
    long key = partnerKeys.isEmpty() ? signature & keyMask : Long.MAX_VALUE;
    for (int i = 0; i < partnerKeys.size(); i++) {
      key = Math.min(key, partnerKeys.get(i).apply(signature));
    }
    // Mixed twice, or a bucket's keys would also collide in the tables of the stage.
    long once = Signatures.hash(key);
    return (int) (((Signatures.hash(once ^ once >>> 29) >>> 32) * buckets) >>> 32);
  }

  /**
   * Returns whether a block is stored both as it is and reflected. A fold adds a cohort's mirror
   * image into it, but leaves alone a cohort that is its own image. A meeting needs those doubled
   * too: then every cohort that is kept holds exactly twice its true counts.
   */
  public boolean storesBothImages(long signature) {
    return !partnerKeys.isEmpty()
        && mirror.folds()
        && ((mirror.reflect(signature) ^ signature) & keyMask) == 0;
  }

  /** Returns this routing with another number of buckets. */
  public Routing withBuckets(int count) {
    return new Routing(keyMask, mirror, count, partnerKeys);
  }
}
