package knights.engine.internal.frontier.plan;

/**
 * The likely size of one cut.
 *
 * <p>A cut has no more states than its {@link Capacity}, nor than there are ways to connect the
 * squares behind it; and a signature survives pruning only if one of the ways to connect the
 * squares ahead fits it. The model passes smoothly between these bounds. Its constants are a
 * least-squares fit to the measured bytes of cuts, mostly of knight's boards, none more than 8
 * wide.
 *
 * @param countBytes the bytes of a count
 * @param listedShare the share of the entries that are in lists, not in dense blocks
 */
record CutSize(double signatures, double entries, double countBytes, double listedShare) {
  private static final Curve ENTRIES = new Curve(0.283, 1.743, 0.330, 1);
  private static final Curve SIGNATURES = new Curve(0.288, 1.743, 0.387, 1);
  private static final Curve SURVIVORS = new Curve(-0.107, 2.279, 0.197, 0.213);

  // A state that is reached both directly and through a fold is stored twice.
  private static final double ENTRY_REPEATS = 1.216;
  private static final double SIGNATURE_REPEATS = 1.487;

  /** The frontier's own squares still have some of their choice ahead. */
  private static final double FRONTIER_AHEAD = 0.436;

  // The logarithm of a record's largest count, from that of the ways for each state.
  private static final double COUNT_SLOPE = 0.736;
  private static final double COUNT_OFFSET = 12.342;

  private static final int HEADER_BYTES = 16;
  private static final int RANK_BYTES = 2;

  /**
   * The share of a capacity that some number of ways reach.
   *
   * @param perEdge what an edge across the cut adds to the logarithm of the ways
   * @param perFreeEnd what a path's free end adds
   */
  private record Curve(double perEdge, double perFreeEnd, double sharpness, double power) {
    double logWays(double logWays, int edges, int freeEnds) {
      return logWays + perEdge * edges + perFreeEnd * freeEnds;
    }

    /** A smooth minimum of 1 and ways / capacity. */
    double share(double logWays, int edges, int freeEnds, double capacity) {
      double logRatio = Math.max(-200, logWays(logWays, edges, freeEnds) - Math.log(capacity));
      return Math.pow(1 + Math.exp(-sharpness * logRatio), -power / sharpness);
    }
  }

  static CutSize[] ofAll(SweepOrder layout, Target target, boolean planar) {
    double[] ways = logWays(layout);
    int freeEnds = target.hasHub() ? 2 - target.fixedEndCount() : 0;
    CutSize[] sizes = new CutSize[layout.size() + 1];
    for (int cut = 0; cut < sizes.length; cut++) {
      int edges = 0;
      double ahead = ways[layout.size()] - ways[cut];
      for (int at : layout.frontier(cut)) {
        edges += layout.neighboursBefore(at, cut);
        ahead += FRONTIER_AHEAD * (ways[at + 1] - ways[at]);
      }
      Capacity room = Capacity.of(layout, target, cut, planar);
      double fill = ENTRIES.share(ways[cut], edges, freeEnds, room.states());
      double found = SIGNATURES.share(ways[cut], edges, freeEnds, room.signatures());
      double alive = SURVIVORS.share(ahead, edges, freeEnds, room.signatures());
      double entries = ENTRY_REPEATS * room.states() * fill * alive;
      double logEach = ENTRIES.logWays(ways[cut], 0, freeEnds) - Math.log(room.states() * fill);
      sizes[cut] =
          new CutSize(
              Math.min(entries, SIGNATURE_REPEATS * room.signatures() * found * alive),
              entries,
              Math.max(1, (COUNT_SLOPE * logEach + COUNT_OFFSET) / Math.log(256)),
              planar ? 1 : Math.pow(1 - fill, 8));
    }
    return sizes;
  }

  /**
   * Returns, for each cut, the logarithm of the ways to give every vertex before it two edges. This
   * is Pauling's estimate: each picks two at random, and both ends of each edge must agree.
   */
  private static double[] logWays(SweepOrder layout) {
    double[] sums = new double[layout.size() + 1];
    for (int at = 0; at < layout.size(); at++) {
      int degree = Math.max(2, layout.neighbours(at).length);
      double mine = 2.0 / degree;
      double agree = 1;
      for (int next : layout.neighbours(at)) {
        double theirs =
            layout.isLoose(next) ? mine : 2.0 / Math.max(2, layout.neighbours(next).length);
        agree *= mine * theirs + (1 - mine) * (1 - theirs);
      }
      double ways = layout.isLoose(at) ? 1 : degree * (degree - 1) / 2.0 * Math.sqrt(agree);
      sums[at + 1] = sums[at] + Math.log(ways);
    }
    return sums;
  }

  /** Returns the packed size. */
  double bytes() {
    return HEADER_BYTES * signatures + entries * (countBytes + RANK_BYTES * listedShare);
  }
}
