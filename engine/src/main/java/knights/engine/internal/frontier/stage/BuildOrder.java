package knights.engine.internal.frontier.stage;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.function.IntConsumer;
import knights.engine.internal.frontier.plan.Step;

/**
 * The order in which a cohort's last blocks are built, and which of them fall to a portion.
 *
 * <p>Signatures that agree wherever the last steps do not reach have the same sources, so they are
 * built together, and the sources can then be forgotten. Only a cohort that is large, or shared, is
 * worth that sorting.
 */
public final class BuildOrder {
  /** What a block costs beside its entries, in entries. */
  public static final int BLOCK_OVERHEAD = 64;

  private final Diagram diagram;
  private final Portion portion;

  /** For each layer, the bits that the steps after it leave alone. */
  private final long[] kept;

  /** Prepares for the cohorts of one stage, which the diagram is using. */
  public BuildOrder(Diagram diagram, List<Step> steps, Portion portion) {
    this.diagram = diagram;
    this.portion = portion;
    kept = new long[steps.size() + 1];
    kept[steps.size()] = -1;
    for (int layer = steps.size() - 1; layer >= 0; layer--) {
      kept[layer] = kept[layer + 1] & ~steps.get(layer).touched();
    }
  }

  /**
   * Visits this portion's wanted nodes of the cohort that the diagram holds.
   *
   * @param from where the cohort starts in the work on its bucket, from 0 to 1
   * @param to where it ends
   */
  public void visit(double from, double to, IntConsumer visitor) {
    boolean shared = !portion.meets(from, from) || !portion.meets(to, to);
    if (shared || diagram.isLarge()) {
      visitSorted(from, to, visitor);
      return;
    }
    for (int node = 0; node < diagram.last().size(); node++) {
      if (diagram.isWanted(node)) {
        visitor.accept(node);
      }
    }
  }

  private void visitSorted(double from, double to, IntConsumer visitor) {
    Layer last = diagram.last();
    int[] nodes = new int[last.size()];
    int count = 0;
    long total = 0;
    for (int node = 0; node < last.size(); node++) {
      if (diagram.isWanted(node)) {
        nodes[count++] = node;
        total += last.incoming(node) + BLOCK_OVERHEAD;
      }
    }
    IntArrays.quickSort(nodes, 0, count, (a, b) -> compare(last.signature(a), last.signature(b)));
    long done = 0;
    for (int i = 0; i < count; i++) {
      long changed = i == 0 ? 0 : last.signature(nodes[i]) ^ last.signature(nodes[i - 1]);
      for (int layer = 0; layer < diagram.depth(); layer++) {
        if ((changed & kept[layer]) != 0) {
          diagram.forget(layer);
        }
      }
      double point = Math.min(to, from + (to - from) * done / total);
      if (portion.meets(point, point)) {
        visitor.accept(nodes[i]);
      }
      done += last.incoming(nodes[i]) + BLOCK_OVERHEAD;
    }
  }

  private int compare(long first, long second) {
    for (long mask : kept) {
      if (((first ^ second) & mask) != 0) {
        return Long.compare(first & mask, second & mask);
      }
    }
    return 0;
  }
}
