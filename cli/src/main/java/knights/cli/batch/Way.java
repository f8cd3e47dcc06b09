package knights.cli.batch;

import knights.engine.Counter;
import knights.engine.Method;

/** How a question is counted again. */
enum Way {
  CHEAPEST,
  BACKTRACK,
  FRONTIER,
  /** The frontier method, with its second-best plan: another order, or other stages. */
  OTHER_PLAN;

  Counter on(Counter counter) {
    return switch (this) {
      case CHEAPEST -> counter;
      case BACKTRACK -> counter.withMethod(Method.BACKTRACK);
      case FRONTIER -> counter.withMethod(Method.FRONTIER);
      case OTHER_PLAN -> counter.withMethod(Method.FRONTIER).withVariant(1);
    };
  }
}
