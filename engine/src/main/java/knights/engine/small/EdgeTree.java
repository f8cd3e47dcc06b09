package knights.engine.small;

/**
 * Counts the cycles of a sparse graph by deciding its edges: each is taken, and then dropped. The
 * edges that are taken form fragments. A vertex with no edge to spare takes those that it has,
 * wherever it lies, and an edge that would close a fragment too soon is dropped.
 */
final class EdgeTree {
  /** The search may always branch so often. Beyond that it must be on course for the most. */
  private static final int FREE_BRANCHES = 1 << 12;

  private static final int MOST_BRANCHES = 1 << 17;

  /** For each depth and vertex, the neighbours that are not ruled out. */
  private final long[][] edgesAt = new long[Long.SIZE + 1][Long.SIZE];

  /** For each depth and end of a fragment, its other end. An untouched vertex is its own. */
  private final byte[][] farEndsAt = new byte[Long.SIZE + 1][Long.SIZE];

  private int size;

  /** The vertices that still need an edge, and those of them that have one. */
  private long open;

  private long ends;

  /** The vertices that have lost an edge since they were last looked at. */
  private long doubtful;

  private long cycles;
  private long branches;
  private double fractionDone;

  /** Returns the undirected cycles of a graph of 3 vertices or more, unless they take too long. */
  long count(long[] neighbours) {
    size = neighbours.length;
    for (int vertex = 0; vertex < size; vertex++) {
      edgesAt[0][vertex] = neighbours[vertex];
      farEndsAt[0][vertex] = (byte) vertex;
    }
    open = -1L >>> (Long.SIZE - size);
    ends = 0;
    doubtful = open;
    cycles = 0;
    branches = 0;
    fractionDone = 0;
    return search(0, 1) ? cycles : SmallCounter.HARD;
  }

  /** Searches a fraction of the tree. Returns false if it gives up. */
  private boolean search(int depth, double fraction) {
    long[] edges = edgesAt[depth];
    byte[] farEnds = farEndsAt[depth];
    double left = fraction;
    while (takeForced(edges, farEnds)) {
      if (++branches > FREE_BRANCHES && branches > FREE_BRANCHES + fractionDone * MOST_BRANCHES) {
        return false;
      }
      int from = tightest(edges);
      int to = Long.numberOfTrailingZeros(edges[from] & open);
      long wasOpen = open;
      long wereEnds = ends;
      System.arraycopy(edges, 0, edgesAt[depth + 1], 0, size);
      System.arraycopy(farEnds, 0, farEndsAt[depth + 1], 0, size);
      take(edgesAt[depth + 1], farEndsAt[depth + 1], from, to);
      left /= 2;
      if (!search(depth + 1, left)) {
        return false;
      }
      open = wasOpen;
      ends = wereEnds;
      doubtful = 0;
      drop(edges, from, to);
    }
    fractionDone += left;
    return true;
  }

  /** Takes every forced edge. Returns false if that leaves a vertex short, or the cycle whole. */
  private boolean takeForced(long[] edges, byte[] farEnds) {
    while ((doubtful &= open) != 0) {
      int vertex = Long.numberOfTrailingZeros(doubtful);
      long choices = edges[vertex] & open;
      int spare = Long.bitCount(choices) + (int) ((ends >>> vertex) & 1) - 2;
      if (spare < 0) {
        return false;
      } else if (spare == 0) {
        take(edges, farEnds, vertex, Long.numberOfTrailingZeros(choices));
      } else {
        doubtful &= doubtful - 1;
      }
    }
    return true;
  }

  /** Returns an end with the fewest choices; or any such vertex, if there is no fragment yet. */
  private int tightest(long[] edges) {
    int best = 0;
    int fewest = Integer.MAX_VALUE;
    for (long rest = ends == 0 ? open : ends; rest != 0 && fewest > 2; rest &= rest - 1) {
      int vertex = Long.numberOfTrailingZeros(rest);
      int choices = Long.bitCount(edges[vertex] & open);
      if (choices < fewest) {
        best = vertex;
        fewest = choices;
      }
    }
    return best;
  }

  private void take(long[] edges, byte[] farEnds, int one, int other) {
    // An end that gets its second edge is lost to its other neighbours.
    doubtful |= (edges[one] & -((ends >>> one) & 1)) | (edges[other] & -((ends >>> other) & 1));
    long both = (1L << one) | (1L << other);
    open &= ~(ends & both);
    ends ^= both;
    byte first = farEnds[one];
    byte last = farEnds[other];
    farEnds[first] = last;
    farEnds[last] = first;
    if (Long.bitCount(open) == 2) {
      cycles += (edges[first] >>> last) & 1;
      doubtful = open;
    }
    drop(edges, first, last);
  }

  private void drop(long[] edges, int one, int other) {
    doubtful |= (edges[one] & (1L << other)) | (edges[other] & (1L << one));
    edges[one] &= ~(1L << other);
    edges[other] &= ~(1L << one);
  }
}
