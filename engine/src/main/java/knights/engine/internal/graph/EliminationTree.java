package knights.engine.internal.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Finds an order for a graph that is like a tree, where distances are no guide.
 *
 * <p>Vertices are eliminated one by one, each time the one whose neighbours lack the fewest edges
 * among themselves, and those edges are added. A vertex's <i>bag</i> is its neighbours at that
 * time, and its parent is the first of them to go. A subtree then touches the rest of the graph
 * only at its root's bag, so an order that finishes one subtree after another stays narrow.
 */
final class EliminationTree {
  /** A graph with a larger bag is not like a tree. */
  private static final int MAX_BAG = 12;

  private static final int VERTEX_BITS = 32;
  private static final int CHANCE_BITS = 20;

  private final Graph graph;
  private final Random random;
  private final int[][] bags;
  private final IntArrayList[] children;
  private final int[] sizes;

  private final IntArrayList order = new IntArrayList();
  private final boolean[] finished;

  /** Whether a vertex is finished, or in the frontier. */
  private final boolean[] touched;

  private EliminationTree(Graph graph, Random random) {
    this.graph = graph;
    this.random = random;
    bags = new int[graph.size()][];
    children = new IntArrayList[graph.size()];
    sizes = new int[graph.size()];
    finished = new boolean[graph.size()];
    touched = new boolean[graph.size()];
  }

  /** Returns an order of a connected graph, or null if it is not like a tree. */
  static int @Nullable [] order(Graph graph, Random random) {
    EliminationTree tree = new EliminationTree(graph, random);
    IntArrayList eliminated = tree.eliminate();
    return eliminated.size() < graph.size() ? null : tree.walk(tree.link(eliminated));
  }

  /** Fills in the bags, and returns the vertices that could be eliminated, in turn. */
  private IntArrayList eliminate() {
    IntOpenHashSet[] near = new IntOpenHashSet[graph.size()];
    for (int vertex = 0; vertex < near.length; vertex++) {
      near[vertex] = new IntOpenHashSet(graph.neighbours(vertex));
    }
    long[] keys = new long[near.length];
    LongHeapPriorityQueue queue = new LongHeapPriorityQueue();
    for (int vertex = 0; vertex < near.length; vertex++) {
      offer(vertex, near, keys, queue);
    }
    IntArrayList eliminated = new IntArrayList();
    while (!queue.isEmpty()) {
      long key = queue.dequeueLong();
      int vertex = (int) key;
      if (key == keys[vertex] && bags[vertex] == null) {
        bags[vertex] = near[vertex].toIntArray();
        eliminated.add(vertex);
        for (int next : bags[vertex]) {
          near[next].addAll(near[vertex]);
          near[next].remove(next);
          near[next].remove(vertex);
        }
        for (int next : bags[vertex]) {
          offer(next, near, keys, queue);
        }
      }
    }
    return eliminated;
  }

  /** Queues a vertex by the edges that it would add, and then by chance. Its older key is void. */
  private void offer(int vertex, IntOpenHashSet[] near, long[] keys, LongHeapPriorityQueue queue) {
    keys[vertex] = -1;
    if (near[vertex].size() <= MAX_BAG) {
      long lacking = 0;
      int[] bag = near[vertex].toIntArray();
      for (int one : bag) {
        for (int other : bag) {
          lacking += one < other && !near[one].contains(other) ? 1 : 0;
        }
      }
      long rank = (lacking << CHANCE_BITS) | random.nextInt(1 << CHANCE_BITS);
      keys[vertex] = (rank << VERTEX_BITS) | vertex;
      queue.enqueue(keys[vertex]);
    }
  }

  /** Gives each vertex its children, and returns the root. */
  private int link(IntArrayList eliminated) {
    int[] turns = new int[graph.size()];
    for (int turn = 0; turn < turns.length; turn++) {
      turns[eliminated.getInt(turn)] = turn;
      children[turn] = new IntArrayList(2);
    }
    for (int turn = 0; turn < turns.length - 1; turn++) {
      int vertex = eliminated.getInt(turn);
      int parent = bags[vertex][0];
      for (int next : bags[vertex]) {
        parent = turns[next] < turns[parent] ? next : parent;
      }
      children[parent].add(vertex);
      sizes[parent] += ++sizes[vertex];
    }
    return eliminated.topInt();
  }

  /** Finishes each vertex after its children. */
  private int[] walk(int root) {
    IntArrayList path = IntArrayList.of(root);
    while (!path.isEmpty()) {
      IntArrayList left = children[path.topInt()];
      if (left.isEmpty()) {
        finish(path.popInt());
      } else {
        int best = 0;
        for (int at = 1; at < left.size(); at++) {
          best = appeal(left.getInt(at)) > appeal(left.getInt(best)) ? at : best;
        }
        path.push(left.removeInt(best));
      }
    }
    return order.toIntArray();
  }

  /** The next subtree is the one that touches most of what is begun, and then the largest. */
  private long appeal(int child) {
    long begun = 0;
    for (int vertex : bags[child]) {
      begun += finished[vertex] ? 2 : touched[vertex] ? 1 : 0;
    }
    return (begun << VERTEX_BITS) | sizes[child];
  }

  /** Finishes a vertex, and then any of the frontier that would not widen it. */
  private void finish(int first) {
    IntArrayList due = IntArrayList.of(first);
    while (!due.isEmpty()) {
      int vertex = due.popInt();
      if (!finished[vertex] && (vertex == first || (touched[vertex] && untouched(vertex) <= 1))) {
        finished[vertex] = true;
        order.add(vertex);
        touch(vertex, due);
        for (int next : graph.neighbours(vertex)) {
          touch(next, due);
        }
      }
    }
  }

  private void touch(int vertex, IntArrayList due) {
    if (!touched[vertex]) {
      touched[vertex] = true;
      due.addElements(due.size(), graph.neighbours(vertex));
      due.push(vertex);
    }
  }

  private int untouched(int vertex) {
    int count = 0;
    for (int next : graph.neighbours(vertex)) {
      count += touched[next] ? 0 : 1;
    }
    return count;
  }
}
