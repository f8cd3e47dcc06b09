package knights.engine.internal.backtrack;

import java.util.Arrays;
import java.util.SplittableRandom;
import knights.engine.internal.backtrack.SearchTree.Opening;

/**
 * Estimates the nodes of a search tree by seeded random descents. Each node that a descent meets
 * has a weight: the number of nodes that it stands for.
 *
 * <p>Plain descents, one random move at a time, die early on long boards and miss nearly the whole
 * tree. So a node that is heavy for its depth follows several moves, and a light one may be dropped
 * (Grassberger's pruned-enriched Rosenbluth method).
 */
final class TreeSizeEstimator {
  private static final long SEED = 1;

  /** A tree this large is hopeless, and how much larger does not matter. */
  private static final double ENOUGH = 1e30;

  /** On a huge graph, the first few descents may all die before the tree shows its size. */
  private static final int MIN_DESCENTS = 4;

  private final SearchTree tree;
  private final SplittableRandom random = new SplittableRandom(SEED);
  private final int[] moves;

  /** For each length of path, the weights of the nodes met, summed over all descents. */
  private final double[] weightAt;

  // The stack of nodes to go to: a move, the length of the path that it extends, and its weight.
  private int[] nextMoves = new int[1];
  private int[] nextLengths = new int[1];
  private double[] nextWeights = new double[1];
  private int top;

  private int descents;
  private double total;
  private long steps;

  private TreeSizeEstimator(SearchTree tree, long steps) {
    this.tree = tree;
    this.steps = steps;
    moves = new int[tree.graph.size()];
    weightAt = new double[tree.graph.size() + 1];
  }

  /** Returns the likely number of nodes, after about this many steps. */
  static double nodes(SearchTree tree, long steps) {
    TreeSizeEstimator probe = new TreeSizeEstimator(tree, steps);
    while (probe.steps > 0 && !tree.openings.isEmpty() && !probe.isHopeless()) {
      probe.descend();
    }
    return probe.total / Math.max(1, probe.descents);
  }

  private boolean isHopeless() {
    return total > ENOUGH * descents;
  }

  private void descend() {
    descents++;
    Opening opening = tree.openings.get(random.nextInt(tree.openings.size()));
    PartialPath trail = new PartialPath(tree, opening.start());
    push(opening.second(), 1, tree.openings.size());
    while (top > 0 && steps-- > 0 && !isHopeless()) {
      top--;
      while (trail.length() > nextLengths[top]) {
        trail.retreat();
      }
      trail.advance(nextMoves[top]);
      visit(trail, nextWeights[top]);
    }
    // Setting up a trail costs about as much as a step for every 16 vertices.
    steps -= Math.min(tree.graph.size() / 16, steps / MIN_DESCENTS);
  }

  private void visit(PartialPath trail, double weight) {
    total += weight;
    weightAt[trail.length()] += weight;
    int choices = trail.isComplete() ? 0 : trail.moves(moves, 0);
    double wanted = Math.min(choices, weight * descents / weightAt[trail.length()]);
    // Rounding at random follows each move with probability wanted / choices.
    int followed = (int) (wanted + random.nextDouble());
    int first = followed == 0 ? 0 : random.nextInt(choices);
    for (int i = 0; i < followed; i++) {
      push(moves[(first + i) % choices], trail.length(), weight * choices / wanted);
    }
  }

  private void push(int move, int length, double weight) {
    if (top == nextMoves.length) {
      nextMoves = Arrays.copyOf(nextMoves, 2 * top);
      nextLengths = Arrays.copyOf(nextLengths, 2 * top);
      nextWeights = Arrays.copyOf(nextWeights, 2 * top);
    }
    nextMoves[top] = move;
    nextLengths[top] = length;
    nextWeights[top++] = weight;
  }
}
