package knights.engine.internal.backtrack;

import org.jspecify.annotations.Nullable;

/**
 * The graph and the ends of a search tree on at most 64 vertices, with each set of vertices as the
 * bits of a word.
 */
final class BitGraph {
  /** For each vertex, its neighbours. */
  final long[] neighbours = new long[Long.SIZE];

  /** For each start, the vertices where its paths may end. */
  final long[] ends = new long[Long.SIZE];

  final long everything;

  private final long memory;
  private volatile @Nullable CompletionMemo memo;

  BitGraph(SearchTree tree, long memory) {
    this.memory = memory;
    int size = tree.graph.size();
    everything = -1L >>> (Long.SIZE - size);
    for (int vertex = 0; vertex < size; vertex++) {
      for (int next : tree.graph.neighbours(vertex)) {
        neighbours[vertex] |= 1L << next;
      }
    }
    for (int start = 0; start < size; start++) {
      long allowed = everything;
      for (int vertex = 0; vertex < size; vertex++) {
        if (!tree.mayEnd(start, vertex)) {
          allowed &= ~(1L << vertex);
        }
        if (vertex != start && Long.bitCount(neighbours[vertex]) == 1) {
          allowed &= 1L << vertex;
        }
      }
      ends[start] = allowed;
    }
  }

  /** Returns the memo, or null while the tree looks too small to repay loading one. */
  @Nullable CompletionMemo memo() {
    return memo;
  }

  synchronized void startMemo(int fewestUnvisited) {
    if (memo == null) {
      memo = new CompletionMemo(Long.bitCount(everything), fewestUnvisited, memory);
    }
  }
}
