package knights.engine.internal.frontier.plan;

import knights.engine.internal.frontier.matching.Matchings;

/**
 * The likely size of every cut, and time of every step, worked out without counting. The sizes come
 * from {@link CutSize}. No count depends on a forecast.
 */
public final class Forecast {
  /** Pruning sets reach back this many frontiers from the end; further back they drop little. */
  private static final double PRUNED_FRONTIERS = 2.3;

  // What one core spends on a step, on each signature, and on each limb of an entry.
  private static final double STEP_SECONDS = 2e-5;
  private static final double SIGNATURE_SECONDS = 3e-7;
  private static final double DENSE_SECONDS = 2.6e-9;
  private static final double LISTED_SECONDS = 2e-8;

  private static final double LIMB_BYTES = 4.5;

  /** No block has more than about one in so many of its cut's entries. */
  private static final int LARGEST_BLOCK_ONE_IN = 100;

  /** A worker holds a block for each layer, a mirror image, and room to grow. */
  private static final int BLOCKS_HELD = 8;

  private final SweepOrder layout;
  private final boolean planar;
  private final CutSize[] sizes;
  private final double[] secondsBefore;
  private final double workerBytes;
  private final double peakBytes;

  Forecast(SweepOrder layout, Target target, boolean planar) {
    this.layout = layout;
    this.planar = planar;
    sizes = CutSize.ofAll(layout, target, planar);
    secondsBefore = new double[sizes.length + 1];
    double mostEntries = 0;
    double mostBytes = 0;
    double mostLimbs = 1;
    for (int cut = 0; cut < sizes.length; cut++) {
      CutSize size = sizes[cut];
      double limbs = Math.max(1, size.countBytes() / LIMB_BYTES);
      double entrySeconds = limbs * DENSE_SECONDS + size.listedShare() * LISTED_SECONDS;
      double seconds = size.signatures() * SIGNATURE_SECONDS + size.entries() * entrySeconds;
      secondsBefore[cut + 1] = secondsBefore[cut] + STEP_SECONDS + seconds;
      mostEntries = Math.max(mostEntries, size.entries());
      mostLimbs = size.bytes() > mostBytes ? Math.ceil(limbs) : mostLimbs;
      mostBytes = Math.max(mostBytes, size.bytes());
    }
    peakBytes = mostBytes;
    int mostEnds = (layout.width() + (target.hasHub() ? 1 : 0)) / 2 * 2;
    double block = Math.min((double) Matchings.count(mostEnds), mostEntries / LARGEST_BLOCK_ONE_IN);
    workerBytes = BLOCKS_HELD * block * mostLimbs * Long.BYTES;
  }

  /** Returns the forecast for another order of the same graph. */
  public Forecast forOrder(SweepOrder other, Target target) {
    return new Forecast(other, target, planar);
  }

  /** Returns the share of a cut's counts that are in lists, not in dense blocks. */
  public double listedShare(int cut) {
    return sizes[cut].listedShare();
  }

  /** Returns the number of counts in a cut. */
  public double entries(int cut) {
    return sizes[cut].entries();
  }

  /** Returns the packed size of a cut. */
  public double bytes(int cut) {
    return sizes[cut].bytes();
  }

  /** Returns the packed size of the largest cut. */
  public double peakBytes() {
    return peakBytes;
  }

  /** Returns the time of the whole sweep on one core. */
  public double seconds() {
    return seconds(0, layout.size());
  }

  /** Returns the time of the steps between two cuts on one core. */
  public double seconds(int from, int to) {
    return secondsBefore[to] - secondsBefore[from];
  }

  /** Returns what a worker needs to hold a few of the largest blocks. */
  public double workerBytes() {
    return workerBytes;
  }

  /** Returns the first cut that is worth pruning. */
  int prunedFrom() {
    return (int) Math.max(0, layout.size() - PRUNED_FRONTIERS * layout.width());
  }
}
