package knights.engine.internal.backtrack;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search of one branch on bitboards. It prunes by the rule of {@link PartialPath}: a
 * node is a head, the unvisited vertices, and those of them that can still end the path.
 *
 * <p>It runs for one slice of a few milliseconds. Then it unwinds, and hands every move that it has
 * not tried to a new task. That feeds idle cores, lets a count stop, and bounds the sums: a node
 * that reaches {@link #LARGE} unwinds too.
 */
final class BitSearch {
  /** The forks, which are nodes with a choice of moves, that one task may search. */
  private static final int SLICE = 1 << 16;

  /**
   * A finished node is below this, and unwinding adds less than this at each of at most 64 levels,
   * so no sum reaches 2^63.
   */
  private static final long LARGE = 1L << 56;

  /** A subtree with fewer forks is searched sooner than the memo's cache misses are served. */
  private static final int WORTH_A_LOOKUP = 8;

  /** Most subtrees die at once, and would crowd the others out of the memo. */
  private static final int WORTH_KEEPING = 4;

  private final BitGraph board;
  private final long[] neighbours;
  private final @Nullable CompletionMemo memo;
  private final int memoFrom;
  private final SubtreeTask branch;

  // Indexed by the number of unvisited vertices: the head, and once unwinding, the node's moves.
  private final int[] heads = new int[Long.SIZE];
  private final long[] untried = new long[Long.SIZE];
  private final int[] choices = new int[Long.SIZE];

  // Indexed likewise: the forks that were searched, and the forks in their subtrees.
  private final int[] forks = new int[Long.SIZE];
  private final int[] forksBelow = new int[Long.SIZE];

  private int fuel = SLICE;
  private int unusedFuel;
  private boolean unwinding;

  BitSearch(BitGraph board, SubtreeTask branch) {
    this.board = board;
    this.branch = branch;
    neighbours = board.neighbours;
    memo = board.memo();
    memoFrom = memo == null ? Long.SIZE : memo.fewestUnvisited;
  }

  long count() {
    int[] path = branch.path();
    long unvisited = board.everything & ~(1L << path[0]);
    long ends = board.ends[path[0]];
    for (int step = 1; step < path.length; step++) {
      long next = 1L << path[step];
      ends = endsAfter(next, weak(neighbours[path[step - 1]] & unvisited, unvisited), ends);
      unvisited ^= next;
    }
    long found = ends == 0 ? 0 : finish(path[path.length - 1], unvisited, 0, ends);
    branch.searched(SLICE - fuel - unusedFuel);
    if (unwinding) {
      if (memo == null) {
        board.startMemo(firstCostlyLevel());
      }
      handOver(path, Long.bitCount(unvisited));
    }
    return found;
  }

  /** Returns those of some vertices that have at most one unvisited neighbour. */
  private long weak(long vertices, long unvisited) {
    long weak = 0;
    for (long rest = vertices; rest != 0; rest &= rest - 1) {
      long exits = neighbours[Long.numberOfTrailingZeros(rest)] & unvisited;
      // All ones if there are fewer than two exits; a branch here would be mispredicted.
      long few = (Long.bitCount(exits) - 2L) >> (Long.SIZE - 1);
      weak |= Long.lowestOneBit(rest) & few;
    }
    return weak;
  }

  /** Returns whether a set that is not empty has one vertex. */
  private static boolean isSingle(long vertices) {
    return (vertices & (vertices - 1)) == 0;
  }

  /** Returns where the path can end after a move that is not its last. */
  private static long endsAfter(long next, long weak, long ends) {
    long left = weak & ~next;
    if (left == 0) {
      return ends & ~next;
    }
    return isSingle(left) ? ends & left : 0;
  }

  /** Returns the moves after which the path can still end somewhere. */
  private static long worthwhile(long moves, long weak, long ends) {
    long mustVisit = weak & ~ends;
    int weakCount = Long.bitCount(weak);
    if (weakCount > 2 || Long.bitCount(mustVisit) > 1) {
      return 0;
    }
    if (mustVisit != 0) {
      return mustVisit;
    }
    long kept = weakCount == 2 ? weak : moves;
    return isSingle(ends) ? kept & ~ends : kept;
  }

  /**
   * Counts the ways to visit the rest. Forced moves, at either end, need no call.
   *
   * @param rest the unvisited vertices, at least one of them not in the tail
   * @param knownTail those of them that are known to be the path's last few, in a known order
   * @param possibleEnds those that can come just before the tail
   */
  private long finish(int from, long rest, long knownTail, long possibleEnds) {
    int head = from;
    long open = rest ^ knownTail;
    long tail = knownTail;
    long ends = possibleEnds;
    while (true) {
      heads[Long.bitCount(open | tail)] = head;
      long around = neighbours[head] & open;
      if (isSingle(open)) {
        return Long.bitCount(around & ends);
      }
      long weak = weak(around, open);
      long moves = worthwhile(around, weak, ends);
      if (moves == 0) {
        return 0;
      }
      if (isSingle(moves)) {
        ends = endsAfter(moves, weak, ends);
        open ^= moves;
        head = Long.numberOfTrailingZeros(moves);
        continue;
      }
      // While several ends are possible, any vertex may come before the end.
      long before = isSingle(ends) ? predecessors(ends, open, head) : -1;
      if (before == 0) {
        return 0;
      }
      if (!isSingle(before)) {
        return fork(head, open | tail, tail, ends, weak, moves);
      }
      open ^= ends;
      tail |= ends;
      ends = before;
    }
  }

  /** Returns the vertices that can come before the end: the rule of the head, seen backwards. */
  private long predecessors(long end, long open, int head) {
    long around = neighbours[Long.numberOfTrailingZeros(end)] & open;
    long weak = weak(around, (open ^ end) | (1L << head));
    if (weak == 0) {
      return around;
    }
    return isSingle(weak) ? weak : 0;
  }

  /** The memo can ignore the ends and the tail: the head and the unvisited vertices imply them. */
  private long fork(int head, long unvisited, long tail, long ends, long weak, long moves) {
    int left = Long.bitCount(unvisited);
    CompletionMemo known = left >= memoFrom ? memo : null;
    int fuelBefore = fuel--;
    if (known != null) {
      // Too slow for every node, but quicker than the lookup.
      long ways = !isConnected(unvisited ^ tail) ? 0 : known.get(head, unvisited);
      if (ways != CompletionMemo.UNKNOWN) {
        return ways;
      }
    }
    long ways = 0;
    long rest = moves;
    while (rest != 0) {
      long next = Long.lowestOneBit(rest);
      rest ^= next;
      ways +=
          finish(
              Long.numberOfTrailingZeros(next),
              unvisited ^ next,
              tail,
              endsAfter(next, weak, ends));
      if (fuel < 0 || ways >= LARGE) {
        unusedFuel += unwinding ? 0 : fuel + 1;
        fuel = -1;
        unwinding = true;
        untried[left] = rest;
        choices[left] = Long.bitCount(moves);
        return ways;
      }
    }
    forks[left]++;
    forksBelow[left] += fuelBefore - fuel;
    if (known != null && fuelBefore - fuel > WORTH_KEEPING) {
      known.put(head, unvisited, ways);
    }
    return ways;
  }

  /** Returns whether the unvisited vertices are in one piece. */
  private boolean isConnected(long unvisited) {
    long unreached = unvisited & (unvisited - 1);
    long fresh = unvisited ^ unreached;
    while (fresh != 0 && unreached != 0) {
      long found = neighbours[Long.numberOfTrailingZeros(fresh)] & unreached;
      unreached ^= found;
      fresh = (fresh & (fresh - 1)) | found;
    }
    return unreached == 0;
  }

  /** Returns the fewest unvisited vertices with which this slice's subtrees were worth a lookup. */
  private int firstCostlyLevel() {
    int left = 1;
    while (left < Long.SIZE - 1 && forksBelow[left] <= WORTH_A_LOOKUP * forks[left]) {
      left++;
    }
    return left;
  }

  /** Forks the shallowest moves first: thieves take those, and this thread the deepest. */
  private void handOver(int[] beginning, int leftAtStart) {
    int[] path = Arrays.copyOf(beginning, beginning.length + leftAtStart);
    double fraction = branch.fraction();
    for (int left = leftAtStart; left > 0; left--) {
      int length = path.length - left;
      path[length - 1] = heads[left];
      fraction /= Math.max(1, choices[left]);
      for (long rest = untried[left]; rest != 0; rest &= rest - 1) {
        path[length] = Long.numberOfTrailingZeros(rest);
        branch.handOver(Arrays.copyOf(path, length + 1), fraction);
      }
    }
  }
}
