package knights.engine.internal.job;

import java.math.BigInteger;
import java.util.List;

/** One method, set up for one {@link Problem} and one {@link Job}. */
public interface Solver {
  /** Predicts what {@link #solve} will take, in well under a second. */
  Cost estimate();

  /** Returns whether the job's work folder holds work of this method that should not be lost. */
  default boolean hasCheckpoint() {
    return false;
  }

  /**
   * Counts on the job's pool. When it returns or throws, none of its tasks is still running.
   *
   * @return the directed counts that the problem's goal describes
   * @throws knights.engine.CountException if it cannot finish
   */
  List<BigInteger> solve();
}
