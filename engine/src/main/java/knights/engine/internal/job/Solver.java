package knights.engine.internal.job;

import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;
import knights.engine.CountException;
import knights.engine.Method;

/** One method, set up for one {@link Problem} and one {@link Job}. */
public interface Solver {
  /** Returns the method that {@link #solve} really runs. */
  Method method();

  /** Returns what is equal for two variants of a method just if they are the same computation. */
  default Object plan() {
    return "the only plan";
  }

  /** Predicts what {@link #solve} will take, in well under a second. */
  Cost estimate();

  /** Returns whether the job's work folder holds work of this method that should not be lost. */
  default boolean hasCheckpoint() {
    return false;
  }

  /**
   * Counts on the job's pool. When it returns or throws, none of its tasks is still running.
   *
   * @param keeper is given the counts while the checkpoint is still there
   * @return the directed counts that the problem's goal describes
   * @throws CountException if it cannot finish
   */
  List<BigInteger> solve(UnaryOperator<List<BigInteger>> keeper);

  /** Does the same with no keeper. */
  default List<BigInteger> solve() {
    return solve(UnaryOperator.identity());
  }
}
