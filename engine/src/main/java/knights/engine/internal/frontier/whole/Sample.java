package knights.engine.internal.frontier.whole;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import knights.engine.internal.frontier.matching.Ranks;
import knights.engine.internal.frontier.plan.Mirror;
import knights.engine.internal.frontier.plan.PassOrder;
import knights.engine.internal.frontier.plan.Signatures;
import knights.engine.internal.frontier.plan.Stage;
import knights.engine.internal.frontier.plan.Target;
import knights.engine.internal.frontier.stage.Walk;
import knights.engine.internal.job.Problem;

/**
 * One tour being drawn, from its last step back to its first.
 *
 * <p>A state of a folded cut came from itself or from its mirror image. If from the image, all the
 * edges drawn so far must be mirrored. So that this is done only once, edges are kept as the last
 * stage sees them, with a flag that says whether the current stage sees them mirrored.
 */
final class Sample {
  private static final int NONE = -1;

  private final PassOrder order;
  private final SplittableRandom random;

  /** The two neighbours of each position, and of the hub after them. */
  private final int[] neighbours;

  private final List<Walk> walks = new ArrayList<>(2);
  private long signature;
  private long rank;
  private boolean mirrored;

  Sample(PassOrder order, Target target, SplittableRandom random) {
    this.order = order;
    this.random = random;
    signature = target.lastSignature();
    neighbours = new int[2 * (order.size() + 1)];
    Arrays.fill(neighbours, NONE);
  }

  /**
   * Returns a walk back through a stage from each state that the current one may have come from.
   */
  List<Walk> begin(Stage stage) {
    walks.clear();
    walks.add(new Walk(signature, rank, random.split()));
    Mirror fold = stage.out().mirror();
    if (!fold.keeps(fold.reflect(signature))) {
      long[] image = {rank};
      Ranks.swap(Signatures.ends(signature), fold.swaps(signature), image, 0, 1);
      walks.add(new Walk(fold.reflect(signature), image[0], random.split()));
    }
    return walks;
  }

  /** Follows one of the walks, once they have been taken, in proportion to their weights. */
  void end(Stage stage) {
    Walk walk = walks.get(0);
    if (walks.size() > 1) {
      BigInteger ticket = Walk.below(walk.weight().add(walks.get(1).weight()), random);
      if (ticket.compareTo(walk.weight()) >= 0) {
        walk = walks.get(1);
        mirrored = !mirrored;
      }
    }
    for (int i = 0; i < stage.steps().size(); i++) {
      int at = seen(stage.steps().get(i).position());
      for (int partner : walk.choices().get(i).partners()) {
        link(at, seen(partner));
        link(seen(partner), at);
      }
    }
    signature = walk.signature();
    rank = walk.rank();
  }

  private int seen(int at) {
    return mirrored && at < order.size() ? order.mirror(at) : at;
  }

  private void link(int from, int to) {
    neighbours[neighbours[2 * from] == NONE ? 2 * from : 2 * from + 1] = to;
  }

  /** Returns the graph's vertices in the order of the tour. A cycle starts on vertex 0. */
  int[] tour(Problem problem) {
    boolean cycle = problem.goal() == Problem.Goal.CYCLES;
    int previous = cycle ? seen(order.position(0)) : order.size();
    int at = neighbours[2 * previous + random.nextInt(2)];
    if (problem.from() != Problem.ANY) {
      at = seen(order.position(problem.from()));
    }
    int[] tour = new int[order.size()];
    for (int i = cycle ? 1 : 0; i < tour.length; i++) {
      tour[i] = order.vertex(seen(at));
      int next = neighbours[2 * at] + neighbours[2 * at + 1] - previous;
      previous = at;
      at = next;
    }
    return tour;
  }
}
