package knights.engine.internal.frontier.meet;

import knights.engine.internal.frontier.plan.PassOrder;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.Routing;
import org.jspecify.annotations.Nullable;

/**
 * One side of a meeting: some stages of a plan, whose cuts are stored, and then a last stage, which
 * runs inside the meeting.
 *
 * @param stages how many of the plan's stages come before the last; at least one
 * @param end the cut at which the last stage ends, and the half is met
 */
record Half(PassPlan plan, int stages, int end) {
  /** Loose edges leave most blocks unchanged, so few layers of a last stage hold the largest. */
  private static final int BLOCKS_MET = 3;

  PassOrder order() {
    return plan.order();
  }

  /** Returns the cut at which the last stage starts. */
  int lastStart() {
    return plan.cut(stages);
  }

  double entriesMet() {
    return plan.forecast().entries(end);
  }

  double bytesMet() {
    return plan.forecast().bytes(end);
  }

  /** Returns the likely time from the start of a stage to a cut. */
  double seconds(int stage, int cut) {
    return plan.forecast().seconds(plan.cut(stage), cut);
  }

  /** Returns the likely time of one stage. */
  double stageSeconds(int stage) {
    return seconds(stage, plan.cut(stage + 1));
  }

  /** Returns a meeting's routing if a stage writes the cut that the meeting reads, or else null. */
  @Nullable Routing routingAfter(int stage, Routing meeting) {
    return stage + 1 == stages ? meeting : null;
  }

  /** Returns the likely size of the largest cut that some stages read or write. */
  double peakBytes(int firstStage, int endStage) {
    double peak = 0;
    for (int stage = firstStage; stage <= endStage; stage++) {
      peak = Math.max(peak, plan.forecast().bytes(plan.cut(stage)));
    }
    return peak;
  }

  /** Returns what a worker needs for the largest blocks of the last stage. */
  double blockBytesMet() {
    return BLOCKS_MET * plan.forecast().blockBytes(end);
  }

  /** Returns the packed size of the cut that the last stage reads. */
  double lastBytes() {
    return plan.forecast().bytes(lastStart());
  }

  /** Returns how many of a vertex's edges the half decides on between two cuts. */
  int edges(int vertex, int from, int to) {
    int at = order().position(vertex);
    return order().neighboursBefore(at, to) - order().neighboursBefore(at, from);
  }
}
