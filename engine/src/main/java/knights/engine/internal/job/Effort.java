package knights.engine.internal.job;

import java.util.concurrent.atomic.LongAdder;

/** The sums of what counts have done. Solvers add to them once a task, never once a node. */
public final class Effort {
  public final LongAdder nodes = new LongAdder();
  public final LongAdder states = new LongAdder();
  public final LongAdder sets = new LongAdder();
  public final LongAdder tasks = new LongAdder();
}
