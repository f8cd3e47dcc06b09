package knights.cli.verify;

import java.math.BigInteger;
import knights.cli.sheet.Value;
import knights.engine.Count;

/** What came of counting a question again. */
sealed interface Recount {
  /**
   * The question was answered.
   *
   * @param how by which method, in words
   */
  record Done(Count count, String how) implements Recount {
    /** The count for a column. Tours that have a direction already have one count for both. */
    BigInteger as(Value value) {
      return value == Value.DIRECTED
          ? count.directed()
          : count.undirected().orElse(count.directed());
    }
  }

  /** The question was left, for this reason. */
  record Left(String why) implements Recount {}
}
