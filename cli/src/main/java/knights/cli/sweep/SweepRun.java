package knights.cli.sweep;

import knights.cli.counts.CountRow;
import knights.engine.Method;

/**
 * One way of counting all the boards of a sweep.
 *
 * @param method the method to ask for
 * @param threads the size of the pool
 * @param methodIsKey whether the method is part of a row's key, as the user chose it
 * @param threadsIsKey the same for the threads
 */
public record SweepRun(Method method, int threads, boolean methodIsKey, boolean threadsIsKey) {
  /** Returns the row with the method under which it will be looked for. */
  public CountRow label(CountRow row) {
    return methodIsKey ? row.withMethod(method) : row;
  }
}
