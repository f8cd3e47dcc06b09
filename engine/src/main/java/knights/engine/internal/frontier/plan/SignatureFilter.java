package knights.engine.internal.frontier.plan;

import java.io.Serializable;
import java.util.Arrays;

/** Admits the signatures that have one of some patterns of degrees in a few slots. */
public final class SignatureFilter implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Admits every signature. */
  public static final SignatureFilter ALL = new SignatureFilter(0, new long[] {0});

  private final long mask;
  private final long[] patterns;

  /** Creates a filter on both bits of the slots in {@code mask}. */
  public SignatureFilter(long mask, long[] patterns) {
    this.mask = mask;
    this.patterns = patterns.clone();
    Arrays.sort(this.patterns);
  }

  /** Returns the filter that looks only at some of the slots. */
  public SignatureFilter within(long slots) {
    if ((mask & ~slots) == 0) {
      return this;
    }
    return new SignatureFilter(
        mask & slots, Arrays.stream(patterns).map(each -> each & slots).distinct().toArray());
  }

  /** Returns whether a signature passes. */
  public boolean admits(long signature) {
    return Arrays.binarySearch(patterns, signature & mask) >= 0;
  }
}
