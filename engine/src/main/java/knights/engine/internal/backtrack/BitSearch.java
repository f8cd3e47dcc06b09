package knights.engine.internal.backtrack;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search of one branch on bitboards. It prunes by the rule of {@link Trail}: a node is
 * a head, the unvisited vertices, and those of them that can still end the path.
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

  private final BitBoard board;
  private final long[] neighbours;
  private final @Nullable Memo memo;
  private final int memoFrom;
  private final Branch branch;

  // Indexed by the number of unvisited vertices: the head, and once unwinding, the node's moves.
  private final int[] heads = new int[Long.SIZE];
  private final long[] untried = new long[Long.SIZE];
  private final int[] choices = new int[Long.SIZE];

  // Indexed likewise: the forks that were searched, and the forks in their subtrees.
  private final int[] forks = new int[Long.SIZE];
  private final int[] forksBelow = new int[Long.SIZE];

  private int fuel = SLICE;
  private boolean unwinding;

  BitSearch(BitBoard board, Branch branch) {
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
    long found = ends == 0 ? 0 : finish(path[path.length - 1], unvisited, ends);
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

  private boolean isCutOff(long end, long unvisited) {
    return (neighbours[Long.numberOfTrailingZeros(end)] & unvisited) == 0;
  }

  /** Returns where the path can end after a move that is not its last. */
  private static long endsAfter(long next, long weak, long ends) {
    long left = weak & ~next;
    if (left == 0) {
      return ends & ~next;
    }
    return (left & (left - 1)) == 0 ? ends & left : 0;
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
    return (ends & (ends - 1)) == 0 ? kept & ~ends : kept;
  }

  /** Counts the ways to visit the rest, at least one vertex. Forced moves need no call. */
  private long finish(int from, long rest, long possibleEnds) {
    int head = from;
    long unvisited = rest;
    long ends = possibleEnds;
    while (true) {
      int left = Long.bitCount(unvisited);
      heads[left] = head;
      long around = neighbours[head] & unvisited;
      if (left == 1) {
        return Long.bitCount(around & ends);
      }
      if ((ends & (ends - 1)) == 0 && isCutOff(ends, unvisited)) {
        return 0;
      }
      long weak = weak(around, unvisited);
      long moves = worthwhile(around, weak, ends);
      if (moves == 0) {
        return 0;
      }
      if ((moves & (moves - 1)) != 0) {
        return fork(head, unvisited, ends, weak, moves);
      }
      ends = endsAfter(moves, weak, ends);
      unvisited ^= moves;
      head = Long.numberOfTrailingZeros(moves);
    }
  }

  /** The memo can ignore {@code ends}: pruning narrows it only to what the rest already implies. */
  private long fork(int head, long unvisited, long ends, long weak, long moves) {
    int left = Long.bitCount(unvisited);
    Memo known = left >= memoFrom ? memo : null;
    int fuelBefore = fuel--;
    if (known != null) {
      // Too slow for every node, but quicker than the lookup.
      long ways = !isConnected(unvisited) ? 0 : known.get(head, unvisited);
      if (ways != Memo.UNKNOWN) {
        return ways;
      }
    }
    long ways = 0;
    long rest = moves;
    while (rest != 0) {
      long next = Long.lowestOneBit(rest);
      rest ^= next;
      ways +=
          finish(Long.numberOfTrailingZeros(next), unvisited ^ next, endsAfter(next, weak, ends));
      if (fuel < 0 || ways >= LARGE) {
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
    double share = branch.share();
    for (int left = leftAtStart; left > 0; left--) {
      int length = path.length - left;
      path[length - 1] = heads[left];
      share /= Math.max(1, choices[left]);
      for (long rest = untried[left]; rest != 0; rest &= rest - 1) {
        path[length] = Long.numberOfTrailingZeros(rest);
        branch.handOver(Arrays.copyOf(path, length + 1), share);
      }
    }
  }
}
