package knights.engine.internal.frontier.plan;

import knights.engine.internal.frontier.matching.Matchings;

/**
 * How many signatures and states a cut has room for, if each slot takes, independently, every
 * degree that its edges before and after the cut allow.
 *
 * @param mostEnds the most ends that a signature can have
 */
record Capacity(double signatures, double states, int mostEnds) {
  /** A fold leaves more than half, since some cohorts are their own mirror images. */
  private static final double FOLDED = 0.55;

  /**
   * Works out the capacity of a cut.
   *
   * @param planar whether paths never cross, so that few matchings occur
   */
  static Capacity of(PassOrder order, Target target, int cut, boolean planar) {
    // byEnds[k] counts the signatures with k ends.
    double[] byEnds = new double[Signatures.SLOTS + 1];
    byEnds[0] = 1;
    int slots = 0;
    double variance = 0;
    boolean twoColoured = order.colour(0) != 0;
    for (int at : order.frontier(cut)) {
      int done = order.neighboursBefore(at, cut);
      int toCome = order.neighbours(at).length - done + (target.mayEndAt(at) ? 1 : 0);
      int others = (toCome >= 2 ? 1 : 0) + (done >= 2 ? 1 : 0);
      addSlot(byEnds, ++slots, others, toCome >= 1 ? 1 : 0);
      variance += others == 2 ? 2.0 / 3 : 0.25;
    }
    if (target.hasHub()) {
      int least = target.fixedEndCount() - target.fixedEndsFrom(cut);
      int most = target.fixedEndCount() == 2 ? least : target.hubLimit(cut);
      int asEnd = twoColoured && target.fixedEndCount() == 0 ? 2 : least <= 1 && most >= 1 ? 1 : 0;
      addSlot(byEnds, ++slots, (least == 0 ? 1 : 0) + (most == 2 ? 1 : 0), asEnd);
    }
    double signatures = 0;
    double states = 0;
    double uncrossed = 1;
    int mostEnds = 0;
    for (int ends = 0; ends <= slots; ends += 2) {
      signatures += byEnds[ends];
      states += byEnds[ends] * (planar ? uncrossed : (double) Matchings.count(ends));
      mostEnds = byEnds[ends] > 0 ? ends : mostEnds;
      uncrossed *= 4.0 * (ends + 1) / (ends + 4);
    }
    // The colours must balance: one value of a bell curve, among those of the right parity.
    double fraction = twoColoured ? Math.min(1, 2 / Math.sqrt(2 * Math.PI * variance)) : 1;
    fraction *= target.folds(order, order.splitsPair(cut) ? cut - 1 : cut) ? FOLDED : 1;
    return new Capacity(
        Math.max(1, signatures * fraction), Math.max(1, states * fraction), mostEnds);
  }

  private static void addSlot(double[] byEnds, int slots, int otherWays, int waysAsEnd) {
    for (int ends = slots; ends > 0; ends--) {
      byEnds[ends] = byEnds[ends] * otherWays + byEnds[ends - 1] * waysAsEnd;
    }
    byEnds[0] *= otherWays;
  }
}
