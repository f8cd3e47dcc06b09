package knights.engine.internal.frontier.plan;

/**
 * The constants of the {@link Forecast}. {@code experiments/run fit} sets them against measured
 * passes, and prints those that would fit best. The entries decide where stages end, and with that
 * which tours a seed draws, so their constants are changed only for a clear gain.
 */
@SuppressWarnings("EnumOrdinal") // The fitting works on an array of all the constants.
public final class Calibration {
  /** A constant, and its value in use. */
  public enum Constant {
    /** What an edge across a cut adds to the logarithm of the ways that fill its entries. */
    ENTRY_PER_EDGE(0.283),
    /** How abruptly the entries pass from the ways behind to the capacity. */
    ENTRY_SHARPNESS(0.330),
    /** A state that is reached both directly and through a fold is stored twice. */
    ENTRY_REPEATS(1.216),
    SIGNATURE_PER_EDGE(0.288),
    SIGNATURE_SHARPNESS(0.387),
    SIGNATURE_REPEATS(1.487),
    /** What a path's free end adds to the logarithm of the ways behind. */
    PER_FREE_END(1.743),
    /** The survivors are the signatures that pruning leaves. An edge takes from their ways. */
    SURVIVOR_PER_EDGE(0.107),
    SURVIVOR_PER_FREE_END(2.279),
    SURVIVOR_SHARPNESS(0.197),
    SURVIVOR_POWER(0.213),
    /** The frontier's own squares still have some of their choice ahead. */
    FRONTIER_AHEAD(0.436),
    /** The logarithm of a record's largest count, from that of the ways for each state. */
    COUNT_SLOPE(0.736),
    COUNT_OFFSET(12.342),
    /** What one core spends on a step, however small its cut. */
    STEP_SECONDS(2e-5),
    /** What it spends on a signature, and on each limb of it past the first. */
    SIGNATURE_SECONDS(3e-7),
    SIGNATURE_LIMB_SECONDS(5.5e-8),
    /** The same for an entry, and what it adds if the entry is in a list. */
    ENTRY_SECONDS(2.6e-9),
    ENTRY_LIMB_SECONDS(1.3e-8),
    LISTED_SECONDS(2e-8);

    private final double value;

    Constant(double value) {
      this.value = value;
    }
  }

  /** The values in use. */
  public static final Calibration USUAL = usual();

  private final double[] values;

  /** Takes a value for each constant, in their order. */
  public Calibration(double[] values) {
    this.values = values.clone();
  }

  private static Calibration usual() {
    double[] values = new double[Constant.values().length];
    for (Constant constant : Constant.values()) {
      values[constant.ordinal()] = constant.value;
    }
    return new Calibration(values);
  }

  /** Returns a constant's value. */
  public double get(Constant constant) {
    return values[constant.ordinal()];
  }
}
