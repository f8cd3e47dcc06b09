package knights.cli.counting;

import knights.cli.counts.CountRow;
import knights.cli.terminal.Spelling;
import knights.engine.Method;

/**
 * One way of counting all the rows of a plan.
 *
 * @param method the method to ask for
 * @param threads the size of the pool
 * @param methodIsKey whether the method is part of a row's key, as the user chose it
 * @param threadsIsKey the same for the threads
 */
public record Run(Method method, int threads, boolean methodIsKey, boolean threadsIsKey) {
  /** Begins the note of a row that another method counted than the one that was asked for. */
  static final String IN_PLACE_OF = "in place of ";

  /** Returns the row with the method under which it will be looked for. */
  public CountRow label(CountRow row) {
    if (!methodIsKey) {
      return row;
    }
    Method ran = method == Method.AUTO ? method : row.method().orElse(method);
    return row.withMethod(ran, ran == method ? row.note() : IN_PLACE_OF + Spelling.spell(method));
  }
}
