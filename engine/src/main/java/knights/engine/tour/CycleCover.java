package knights.engine.tour;

import static knights.engine.tour.Links.FREE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Random;
import knights.engine.internal.job.Watch;

/**
 * Gives every vertex of a {@link CycleProblem} two edges, so that the vertices lie on disjoint
 * cycles. That is a matching problem: a vertex that lacks an edge gets one by a walk to another
 * such vertex whose edges are by turns outside and inside the cover, and which are then exchanged.
 */
final class CycleCover {
  enum Covering {
    DONE,
    /** Not this time: every walk that was seen used an edge twice, or was too far away. */
    FAILED,
    /** There is no walk at all, so there is no cover, and so no tour. */
    IMPOSSIBLE
  }

  /** How many vertices a repair may look at; a failed one would else flood the board. */
  private static final int REPAIR_REACH = 4096;

  private final CycleProblem problem;
  private final Random random;
  private final int[] links;

  /** The slot and the old value of each change that may yet be undone. */
  private final IntArrayList journal = new IntArrayList();

  // The breadth-first search: v was reached from parent[v] by adding the edge to via[v], and
  // removing the one from via[v] to v.
  private final int[] queue;
  private final int[] parent;
  private final int[] via;
  private final boolean[] seen;
  private int queued;

  // An edge that a repair must not remove again.
  private int pinnedFirst = FREE;
  private int pinnedSecond = FREE;

  CycleCover(CycleProblem problem, Random random) {
    this.problem = problem;
    this.random = random;
    int size = problem.size();
    links = new int[2 * size];
    queue = new int[size];
    parent = new int[size];
    via = new int[size];
    seen = new boolean[size];
  }

  /** Returns the cover's own {@link Links}. */
  int[] links() {
    return links;
  }

  /** Makes a new cover. */
  Covering fill(Watch watch) {
    Arrays.fill(links, FREE);
    for (int end : problem.fixedEnds()) {
      add(end, problem.hub());
    }
    for (int vertex = 0; vertex < problem.size(); vertex++) {
      // Lowest neighbours first: a walk in reading order then leaves few gaps behind it.
      for (int arc = problem.firstArc(vertex); arc < problem.firstArc(vertex + 1); arc++) {
        int other = problem.target(arc);
        if (lacks(vertex) > 0 && lacks(other) > 0 && other != problem.hub()) {
          add(vertex, other);
        }
      }
      commit();
    }
    for (int vertex = 0; vertex < problem.size(); vertex++) {
      while (lacks(vertex) > 0) {
        watch.check();
        Covering outcome = augment(vertex, problem.size());
        commit();
        if (outcome != Covering.DONE) {
          return outcome;
        }
      }
    }
    return Covering.DONE;
  }

  /** Brings an edge into a full cover and repairs the cover round it, or changes nothing. */
  void force(int first, int second) {
    if (Links.has(links, first, second)) {
      return;
    }
    int mark = journal.size();
    int loose = links[2 * first + random.nextInt(2)];
    int otherLoose = links[2 * second + random.nextInt(2)];
    pinnedFirst = first;
    pinnedSecond = second;
    boolean done =
        remove(first, loose)
            && remove(second, otherLoose)
            && add(first, second)
            && augment(loose, REPAIR_REACH) == Covering.DONE;
    pinnedFirst = FREE;
    pinnedSecond = FREE;
    if (!done) {
      undoTo(mark);
    }
  }

  /** Replaces the edges a-b and c-d of two different cycles by a-c and b-d, which joins them. */
  void exchange(int a, int b, int c, int d) {
    set(Links.slot(links, a, b), c);
    set(Links.slot(links, b, a), d);
    set(Links.slot(links, c, d), a);
    set(Links.slot(links, d, c), b);
  }

  /** Keeps the changes so far. */
  void commit() {
    journal.clear();
  }

  /** Undoes the changes since the last commit. */
  void rollBack() {
    undoTo(0);
  }

  private Covering augment(int root, int reach) {
    queued = 0;
    enqueue(root, FREE, FREE);
    Covering outcome = Covering.IMPOSSIBLE;
    for (int head = 0; head < queued && outcome != Covering.DONE; head++) {
      int vertex = queue[head];
      int degree = problem.degree(vertex);
      int turn = random.nextInt(Math.max(1, degree));
      for (int i = 0; i < degree && outcome != Covering.DONE; i++) {
        int other = problem.target(problem.firstArc(vertex) + (turn + i) % degree);
        if (Links.has(links, vertex, other)) {
          continue;
        }
        if (lacks(other) > (other == root ? 1 : 0)) {
          outcome = flipWalk(root, vertex, other) ? Covering.DONE : Covering.FAILED;
        }
        if (queued > reach) {
          outcome = outcome == Covering.DONE ? outcome : Covering.FAILED;
          break;
        }
        enqueue(links[2 * other], vertex, other);
        enqueue(links[2 * other + 1], vertex, other);
      }
    }
    for (int i = 0; i < queued; i++) {
      seen[queue[i]] = false;
    }
    return outcome;
  }

  private void enqueue(int vertex, int from, int through) {
    if (vertex != FREE && !seen[vertex] && (through == FREE || !isKept(through, vertex))) {
      seen[vertex] = true;
      parent[vertex] = from;
      via[vertex] = through;
      queue[queued++] = vertex;
    }
  }

  /** Exchanges the edges of a walk, unless it uses one twice, as it can round an odd cycle. */
  private boolean flipWalk(int root, int last, int end) {
    int mark = journal.size();
    boolean simple = true;
    for (int vertex = last; vertex != root && simple; vertex = parent[vertex]) {
      simple = remove(via[vertex], vertex);
    }
    for (int vertex = last; vertex != root && simple; vertex = parent[vertex]) {
      simple = add(parent[vertex], via[vertex]);
    }
    simple = simple && add(last, end);
    if (!simple) {
      undoTo(mark);
    }
    return simple;
  }

  private boolean isKept(int first, int second) {
    return problem.isLocked(first, second)
        || (first == pinnedFirst && second == pinnedSecond)
        || (first == pinnedSecond && second == pinnedFirst);
  }

  private int lacks(int vertex) {
    return (links[2 * vertex] == FREE ? 1 : 0) + (links[2 * vertex + 1] == FREE ? 1 : 0);
  }

  private boolean add(int first, int second) {
    if (Links.has(links, first, second)) {
      return false;
    }
    set(Links.slot(links, first, FREE), second);
    set(Links.slot(links, second, FREE), first);
    return true;
  }

  private boolean remove(int first, int second) {
    if (!Links.has(links, first, second) || isKept(first, second)) {
      return false;
    }
    set(Links.slot(links, first, second), FREE);
    set(Links.slot(links, second, first), FREE);
    return true;
  }

  private void set(int slot, int value) {
    journal.add(links[slot]);
    journal.add(slot);
    links[slot] = value;
  }

  private void undoTo(int mark) {
    while (journal.size() > mark) {
      int slot = journal.popInt();
      links[slot] = journal.popInt();
    }
  }
}
