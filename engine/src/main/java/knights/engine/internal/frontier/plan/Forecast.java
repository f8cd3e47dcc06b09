package knights.engine.internal.frontier.plan;

import knights.engine.internal.frontier.matching.Matchings;

public final class Forecast {
  private final double[] entries;
  public final double[] cap;
  private final Layout layout;
  private double seconds;

  Forecast(Layout layout, Target target, boolean planar) {
    this.layout = layout;
    entries = new double[layout.size() + 1];
    cap = new double[layout.size() + 1];
    for (int cut = 0; cut <= layout.size(); cut++) {
      double[] poly = new double[34];
      poly[0] = 1;
      int n = 0;
      for (int at : layout.frontier(cut)) {
        int done = layout.neighboursBefore(at, cut);
        int toCome = layout.neighbours(at).length - done + (target.mayEndAt(at) ? 1 : 0);
        int other = (toCome >= 2 ? 1 : 0) + (done >= 2 ? 1 : 0);
        int end = toCome >= 1 ? 1 : 0;
        n++;
        for (int k = n; k >= 0; k--) {
          poly[k] = poly[k] * other + (k > 0 ? poly[k - 1] * end : 0);
        }
      }
      if (target.hasHub()) {
        n++;
        for (int k = n; k >= 0; k--) {
          poly[k] = poly[k] * 2 + (k > 0 ? 2 * poly[k - 1] : 0);
        }
      }
      for (int k = 0; k <= n; k += 2) {
        cap[cut] += poly[k] * (planar ? Math.pow(1.6, k) : (double) Matchings.count(k));
      }
      double w = layout.width();
      entries[cut] =
          cap[cut]
              / (target.folds(layout, cut - cut % 2) ? 8 : 5)
              * Math.min(1, Math.pow(cut / w / 2.5, 4))
              * Math.min(1, Math.pow((layout.size() - cut) / w / 2.5, 3));
      seconds += entries[cut] * 1e-8;
    }
  }

  public double entries(int cut) {
    return entries[cut];
  }

  public double bytes(int cut) {
    return entries[cut] * 3;
  }

  public double seconds() {
    return seconds;
  }

  public double seconds(int from, int to) {
    double s = 0;
    for (int c = from; c < to; c++) {
      s += entries[c] * 1e-8 + 1e-6;
    }
    return s;
  }

  public double peakBytes() {
    double s = 0;
    for (double e : entries) {
      s = Math.max(s, e * 3);
    }
    return s;
  }

  public double workerBytes() {
    return Math.min(peakBytes() / 3, 1.5e8);
  }

  public int prunedFrom() {
    return (int)
        Math.max(
            0,
            layout.size()
                - Double.parseDouble(System.getProperty("k.depth", "2.2")) * layout.width());
  }
}
