package knights.engine.tour;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Visits every Hamiltonian cycle of a {@link CycleProblem} once, by deciding edge after edge
 * whether it is taken or dropped. It can be paused, never recurses, and needs memory linear in the
 * edges.
 *
 * <p>Three rules follow each decision: a vertex with two edges taken drops the rest; one with only
 * two left takes both; and the edge that would close a fragment too early is dropped.
 */
final class EdgeSearch {
  enum Outcome {
    FOUND,
    PAUSED,
    EXHAUSTED
  }

  private static final byte OPEN = 0;
  private static final byte TAKEN = 1;
  private static final byte DROPPED = 2;

  private final CycleProblem problem;
  private final int[] order;
  private final byte[] state;
  private final int[] left;
  private final byte[] taken;
  private final int[] links;

  /** For an end of a fragment, its other end. Inner vertices keep their last value, for undoing. */
  private final int[] mate;

  /** The two arcs of each decided edge, in the order of deciding. */
  private final IntArrayList trail = new IntArrayList();

  /** For each edge taken by choice, its place on the trail and what was then decided. */
  private final IntArrayList choices = new IntArrayList();

  private final IntArrayList pending = new IntArrayList();
  private int takenEdges;

  /** So many vertices at the front of the order are known to have both their edges. */
  private int decided;

  private boolean alive = true;

  /** Starts a search that branches where there is least choice, which makes for short proofs. */
  EdgeSearch(CycleProblem problem) {
    this.problem = problem;
    order = problem.inwardOrder();
    int size = problem.size();
    state = new byte[problem.arcCount()];
    left = new int[size];
    taken = new byte[size];
    links = new int[2 * size];
    mate = new int[size];
    for (int vertex = 0; vertex < size; vertex++) {
      left[vertex] = problem.degree(vertex);
      mate[vertex] = vertex;
      pending.add(vertex);
    }
    for (int end : problem.fixedEnds()) {
      alive &= take(end, problem.arc(end, problem.hub()));
    }
    alive = alive && propagate();
  }

  /**
   * Begins the search on a cycle that is known, given as {@link Links}, and passes over it. The
   * next ones differ from it in one compact patch, so they come quickly even on a large board.
   */
  void beginAfter(int[] known) {
    for (decided = 0; decided < order.length; decided++) {
      int vertex = order[decided];
      for (int slot = 2 * vertex; slot < 2 * vertex + 2; slot++) {
        int arc = problem.arc(vertex, known[slot]);
        if (state[arc] == OPEN && !choose(vertex, arc)) {
          throw new IllegalStateException("the search rules out a tour that is known");
        }
      }
    }
    alive = false;
  }

  /** Goes on to the next cycle, making at most this many decisions. */
  Outcome advance(int decisions) {
    for (int made = 0; made < decisions; made++) {
      if (!alive) {
        if (choices.isEmpty()) {
          return Outcome.EXHAUSTED;
        }
        alive = reverseLastChoice();
      } else if (takenEdges < problem.size()) {
        alive = choose();
      } else {
        alive = false;
        if (problem.accepts(links)) {
          return Outcome.FOUND;
        }
      }
    }
    return Outcome.PAUSED;
  }

  /** Returns the {@link Links} of the cycle just found, which the next advance changes. */
  int[] links() {
    return links;
  }

  private boolean choose() {
    int vertex = tightestVertex();
    return choose(vertex, tightestArc(vertex));
  }

  private boolean choose(int vertex, int arc) {
    choices.add(trail.size());
    choices.add(decided);
    return take(vertex, arc) && propagate();
  }

  private int tightestVertex() {
    int best = 0;
    int fewest = Integer.MAX_VALUE;
    for (int place = decided; place < order.length && fewest > 2; place++) {
      int vertex = order[place];
      int open = left[vertex] - taken[vertex];
      if (open > 0 && open < fewest) {
        best = vertex;
        fewest = open;
      }
    }
    return best;
  }

  /** Warnsdorff's rule: the open arc to the vertex with the fewest edges left. */
  private int tightestArc(int vertex) {
    int best = CycleProblem.NONE;
    for (int arc = problem.firstArc(vertex); arc < problem.firstArc(vertex + 1); arc++) {
      if (state[arc] == OPEN
          && (best < 0 || left[problem.target(arc)] < left[problem.target(best)])) {
        best = arc;
      }
    }
    return best;
  }

  private boolean reverseLastChoice() {
    decided = choices.popInt();
    int mark = choices.popInt();
    int arc = trail.getInt(mark);
    int vertex = problem.target(trail.getInt(mark + 1));
    while (trail.size() > mark) {
      undo(trail.popInt(), trail.popInt());
    }
    pending.clear();
    drop(vertex, arc);
    return propagate();
  }

  private boolean propagate() {
    while (!pending.isEmpty()) {
      int vertex = pending.popInt();
      if (left[vertex] < 2) {
        return false;
      }
      boolean full = taken[vertex] == 2;
      if (full == (left[vertex] == 2)) {
        continue;
      }
      for (int arc = problem.firstArc(vertex); arc < problem.firstArc(vertex + 1); arc++) {
        if (state[arc] == OPEN && full) {
          drop(vertex, arc);
        } else if (state[arc] == OPEN && !take(vertex, arc)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean take(int vertex, int arc) {
    int other = problem.target(arc);
    if (taken[vertex] == 2 || taken[other] == 2) {
      return false;
    }
    decide(vertex, arc, TAKEN);
    links[2 * vertex + taken[vertex]++] = other;
    links[2 * other + taken[other]++] = vertex;
    int first = mate[vertex];
    int last = mate[other];
    mate[first] = last;
    mate[last] = first;
    if (++takenEdges < problem.size() - 1) {
      int closing = problem.arc(first, last);
      if (closing >= 0 && state[closing] == OPEN) {
        drop(first, closing);
      }
    }
    return true;
  }

  private void drop(int vertex, int arc) {
    decide(vertex, arc, DROPPED);
    left[vertex]--;
    left[problem.target(arc)]--;
  }

  private void decide(int vertex, int arc, byte decision) {
    int other = problem.target(arc);
    int back = problem.arc(other, vertex);
    state[arc] = decision;
    state[back] = decision;
    trail.add(arc);
    trail.add(back);
    pending.add(vertex);
    pending.add(other);
  }

  private void undo(int back, int arc) {
    if (state[arc] == TAKEN) {
      takenEdges--;
      release(problem.target(arc));
      release(problem.target(back));
    } else {
      left[problem.target(arc)]++;
      left[problem.target(back)]++;
    }
    state[arc] = OPEN;
    state[back] = OPEN;
  }

  /** Makes a vertex an end of its fragment again. */
  private void release(int vertex) {
    mate[--taken[vertex] == 0 ? vertex : mate[vertex]] = vertex;
  }
}
