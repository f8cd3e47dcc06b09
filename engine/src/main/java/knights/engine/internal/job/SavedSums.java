package knights.engine.internal.job;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The checkpoints of a count whose whole state is a few numbers. Each plan has its own. */
public interface SavedSums {
  /** A count that can go on from a state. */
  interface Resumable {
    /** Counts on from a saved state, or from the start if that is empty, and saves later ones. */
    List<BigInteger> count(List<BigInteger> state, Consumer<List<BigInteger>> save);
  }

  /** Returns whether an earlier run has left a checkpoint. */
  boolean exists(String plan);

  /** Runs a count, and hands its result to a keeper before the checkpoint is removed. */
  List<BigInteger> run(String plan, Resumable count, UnaryOperator<List<BigInteger>> keeper);
}
