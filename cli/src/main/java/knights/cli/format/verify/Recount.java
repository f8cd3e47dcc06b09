package knights.cli.format.verify;

import java.math.BigInteger;
import knights.cli.format.table.Value;
import knights.engine.Count;

/** What came of counting a question again. */
public sealed interface Recount {
  /**
   * The question was answered.
   *
   * @param how by which method, in words
   */
  record Done(Count count, String how) implements Recount {
    /** The count for a column. Tours that have a direction already have one count for both. */
    public BigInteger as(Value value) {
      return value == Value.DIRECTED
          ? count.directed()
          : count.undirected().orElse(count.directed());
    }
  }

  /** The question was left, for this reason. */
  record Left(String why) implements Recount {}
}
