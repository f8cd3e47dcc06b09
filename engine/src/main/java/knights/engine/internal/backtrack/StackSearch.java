package knights.engine.internal.backtrack;

import java.util.Arrays;

/**
 * Depth-first search of one branch on a graph of any size, with a stack of its own, so that a path
 * may be as long as the board. It finds paths one at a time, so a long cannot overflow.
 *
 * <p>The moves still to try lie on one stack, the shallowest at the bottom. The search takes them
 * from the top, and hands them to other tasks from the bottom, where the subtrees are largest.
 */
final class StackSearch {
  /** Nodes between two looks at the clock and the pool: about a millisecond. */
  private static final int SLICE = 1 << 15;

  private final SearchTree tree;
  private final SubtreeTask branch;
  private final ParallelSearch search;
  private final PartialPath trail;
  private int[] moves = new int[0];

  /** For each move on the stack, the length of the path that it extends. */
  private int[] lengths = new int[0];

  private int bottom;
  private int top;

  StackSearch(SearchTree tree, SubtreeTask branch, ParallelSearch search) {
    this.tree = tree;
    this.branch = branch;
    this.search = search;
    int[] path = branch.path();
    trail = new PartialPath(tree, path[0]);
    for (int step = 1; step < path.length - 1; step++) {
      trail.advance(path[step]);
    }
    // An opening has not been vetted by the trail's rule, which the search relies on.
    int last = path[path.length - 1];
    pushMoves(path[path.length - 2]);
    boolean worthwhile = Arrays.binarySearch(moves, 0, top, last) >= 0;
    top = worthwhile ? 1 : 0;
    moves[0] = last;
  }

  long count() {
    long found = 0;
    long nodes = 0;
    while (top > bottom) {
      int next = moves[--top];
      while (trail.length() > lengths[top]) {
        trail.retreat();
      }
      trail.advance(next);
      if (!trail.isComplete()) {
        pushMoves(next);
      } else if (tree.graph.isSimple()) {
        found++;
      } else {
        branch.add(tree.choices(trail.branch(trail.length() - 1, next)), 0);
      }
      if (++nodes % SLICE == 0) {
        if (!search.isRunning()) {
          break;
        }
        fraction();
      }
    }
    branch.searched(nodes);
    return found;
  }

  private void pushMoves(int head) {
    int needed = top + tree.graph.neighbours(head).length;
    if (needed > moves.length) {
      moves = Arrays.copyOf(moves, 2 * needed);
      lengths = Arrays.copyOf(lengths, 2 * needed);
    }
    int added = trail.moves(moves, top);
    Arrays.fill(lengths, top, top + added, trail.length());
    top += added;
  }

  /** Hands over the shallowest moves, keeping a like share for the subtree under way. */
  private void fraction() {
    if (top - bottom < 2 || !branch.isWanted()) {
      return;
    }
    int end = bottom + 1;
    while (end < top - 1 && lengths[end] == lengths[bottom]) {
      end++;
    }
    double each = branch.fraction() / (end - bottom + 1);
    for (; bottom < end; bottom++) {
      branch.handOver(trail.branch(lengths[bottom], moves[bottom]), each);
    }
  }
}
