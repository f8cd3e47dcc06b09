package knights.engine.internal.frontier.plan;

import java.io.Serializable;

/**
 * How the states of a cut are laid out for the stage that reads it.
 *
 * @param keyMask slots that the stage does not touch: states that differ there never meet in it
 * @param mirror the fold
 * @param buckets how many buckets the groups are hashed into
 */
public record Routing(long keyMask, Mirror mirror, int buckets) implements Serializable {
  /** The routing of the last cut. */
  static final Routing LAST = new Routing(0, Mirror.NONE, 1);

  /** Returns the bucket of a signature's group. */
  public int bucket(long signature) {
    // Mixed twice, or a bucket's keys would also collide in the tables of the stage.
    long once = Signatures.hash(signature & keyMask);
    return (int) (((Signatures.hash(once ^ once >>> 29) >>> 32) * buckets) >>> 32);
  }

  /** Returns this routing with another number of buckets. */
  public Routing withBuckets(int count) {
    return new Routing(keyMask, mirror, count);
  }
}
