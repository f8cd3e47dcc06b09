package knights.engine.internal.frontier.meet;

import java.util.ArrayList;
import java.util.List;
import knights.engine.internal.frontier.plan.LooseEdge;
import knights.engine.internal.frontier.plan.SavedPlan;
import org.jspecify.annotations.Nullable;

/**
 * The two halves of one count, cut into stages.
 *
 * @param parts how it is split, if it is
 * @param trunkStages how many of the near half's stages serve every part
 * @param saved what a checkpoint keeps: the order and its mirror, the near cuts, and the division
 * @param seamEdges the edges that the near half takes or leaves one by one, in its order
 */
record MeetPlan(
    Seam seam,
    @Nullable PartPatterns parts,
    int trunkStages,
    SavedPlan saved,
    List<LooseEdge> seamEdges) {
  int partCount() {
    return parts == null ? 1 : parts.count();
  }

  /** Returns a hash of which tours each part has; 0 if the first has them all. */
  long split() {
    return parts == null ? 0 : parts.fingerprint();
  }

  List<Integer> allParts() {
    List<Integer> all = new ArrayList<>();
    while (all.size() < partCount()) {
      all.add(all.size() + 1);
    }
    return all;
  }

  /** Returns a part's likely fraction of the work. */
  double fraction(int part) {
    return parts == null ? 1 : parts.fraction(part);
  }
}
