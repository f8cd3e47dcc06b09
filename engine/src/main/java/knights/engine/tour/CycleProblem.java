package knights.engine.tour;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.graph.Digraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import knights.engine.internal.symmetry.Quotient;
import org.jspecify.annotations.Nullable;

/**
 * A question restated as one about Hamiltonian cycles, so that the searches know of nothing else.
 *
 * <p>For paths, one more vertex, the hub, is joined to every square where a path may end: a cycle
 * through the hub is a path of the board. A fixed end's edge to the hub is locked: every cycle must
 * use it. For a symmetry, the graph is a {@link Quotient}, whose tours are then lifted.
 *
 * <p>Each edge is two arcs, and a vertex's arcs are consecutive and sorted by target.
 */
final class CycleProblem {
  static final int NONE = Problem.ANY;

  private final Question question;
  private final Graph whole;
  private final @Nullable Quotient quotient;

  /** What is searched: the whole graph, or its quotient. */
  private final Graph graph;

  private final int hub;
  private final int from;
  private final int to;
  private final int[] firstArc;
  private final int[] targets;
  private int[] inwardOrder = {};

  /** The graph must be connected, with two vertices or more (for cycles three); ends differ. */
  CycleProblem(Question question, Graph whole, @Nullable Quotient quotient) {
    this.question = question;
    this.whole = whole;
    this.quotient = quotient;
    boolean paths;
    if (quotient == null) {
      graph = whole;
      paths = question.kind() != Kind.CYCLES;
      from = paths && question.from().isPresent() ? graph.startAt(question.from().get()) : NONE;
      to = question.to().isPresent() ? graph.endAt(question.to().get()) : NONE;
    } else {
      graph = quotient.problem().graph();
      paths = quotient.problem().goal() != Problem.Goal.CYCLES;
      from = quotient.problem().from();
      to = quotient.problem().to();
    }
    hub = paths ? graph.size() : NONE;
    int[] ends = paths ? possibleEnds() : new int[0];
    long arcs = 2L * ends.length;
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      arcs += graph.neighbours(vertex).length;
    }
    firstArc = new int[graph.size() + (paths ? 2 : 1)];
    targets = new int[Math.toIntExact(arcs)];
    int arc = 0;
    int end = 0;
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      for (int next : graph.neighbours(vertex)) {
        targets[arc++] = next;
      }
      if (end < ends.length && ends[end] == vertex) {
        targets[arc++] = hub;
        end++;
      }
      firstArc[vertex + 1] = arc;
    }
    System.arraycopy(ends, 0, targets, arc, ends.length);
    firstArc[firstArc.length - 1] = targets.length;
  }

  /** Leaves out the squares that colour, the fixed ends or the ban on closing rule out. */
  private int[] possibleEnds() {
    int[] colours = graph.colours();
    int surplus = 0;
    for (int colour : colours) {
      surplus += colour;
    }
    int fixed = from != NONE ? from : to;
    int[] ends = new int[graph.size()];
    int count = 0;
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      // Colours alternate along a path, so its two ends carry twice the board's surplus.
      boolean possible =
          fixed == NONE
              ? surplus == 0 || colours[vertex] == surplus
              : (from == NONE || to == NONE)
                  && colours[vertex] + colours[fixed] == 2 * surplus
                  && mayEndOn(fixed, vertex);
      if ((possible && graph.mayEnd(vertex)) || vertex == from || vertex == to) {
        ends[count++] = vertex;
      }
    }
    return Arrays.copyOf(ends, count);
  }

  private boolean mayEndOn(int first, int last) {
    if (question.kind() != Kind.UNCLOSABLE || graph.squares() < question.shortestCycle()) {
      return true;
    }
    Digraph digraph = graph.digraph();
    if (digraph != null) {
      Square start = graph.place(digraph.isExit(first) ? last : first);
      return !question
          .neighbours(graph.place(digraph.isExit(first) ? first : last))
          .contains(start);
    }
    // The graph lacks the moves to use or avoid, though either would close a path.
    Move closing = new Move(graph.place(first), graph.place(last));
    return !graph.adjacent(first, last)
        && !question.using().contains(closing)
        && !question.avoiding().contains(closing);
  }

  int size() {
    return firstArc.length - 1;
  }

  int arcCount() {
    return targets.length;
  }

  int firstArc(int vertex) {
    return firstArc[vertex];
  }

  int degree(int vertex) {
    return firstArc[vertex + 1] - firstArc[vertex];
  }

  int target(int arc) {
    return targets[arc];
  }

  /** Returns the arc between two vertices, or a negative number. */
  int arc(int source, int target) {
    return Arrays.binarySearch(targets, firstArc[source], firstArc[source + 1], target);
  }

  int hub() {
    return hub;
  }

  /** Returns the vertices whose edge to the hub is locked. */
  int[] fixedEnds() {
    if (from == NONE) {
      return to == NONE ? new int[0] : new int[] {to};
    }
    return to == NONE ? new int[] {from} : new int[] {from, to};
  }

  boolean isLocked(int first, int second) {
    return first == hub
        ? second == from || second == to
        : second == hub && (first == from || first == to);
  }

  /** Returns whether the question wants a Hamiltonian cycle, given as two links a vertex. */
  boolean accepts(int[] links) {
    return quotient != null
        ? quotient.lifts(vertices(links)).iterator().hasNext()
        : hub == NONE || mayEndOn(links[2 * hub], links[2 * hub + 1]);
  }

  /** Hands over the tours that a Hamiltonian cycle stands for; returns whether more are wanted. */
  boolean handOver(int[] links, Predicate<Tour> sink) {
    int[] order = vertices(links);
    for (int[] tour : quotient == null ? List.of(order) : quotient.lifts(order)) {
      if (!sink.test(Tour.along(question.board(), whole, tour))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the vertices of a Hamiltonian cycle in the order of a tour, without the hub. */
  int[] vertices(int[] links) {
    if (hub == NONE) {
      int first = question.from().isPresent() ? graph.vertexAt(question.from().get()) : 0;
      return Links.walk(links, Math.max(links[2 * first], links[2 * first + 1]), first, size());
    }
    int low = Math.min(links[2 * hub], links[2 * hub + 1]);
    int high = Math.max(links[2 * hub], links[2 * hub + 1]);
    return Links.walk(links, hub, high == from || low == to ? high : low, graph.size());
  }

  /** Returns the {@link Links} of the Hamiltonian cycle that a tour of a basic question is. */
  int[] links(Tour tour) {
    int[] links = new int[2 * size()];
    int previous = hub != NONE ? hub : graph.vertexAt(tour.get(tour.size() - 1));
    for (int step = 0; step < size(); step++) {
      int vertex = step < tour.size() ? graph.vertexAt(tour.get(step)) : hub;
      links[2 * previous + 1] = vertex;
      links[2 * vertex] = previous;
      previous = vertex;
    }
    return links;
  }

  /** Returns the hub, then the squares by falling number of moves from the middle of the board. */
  int[] inwardOrder() {
    if (inwardOrder.length > 0) {
      return inwardOrder;
    }
    int[] order = new int[size()];
    boolean[] seen = new boolean[graph.size()];
    int filled = order.length;
    order[--filled] = middle();
    seen[order[filled]] = true;
    for (int place = filled; place >= filled; place--) {
      for (int next : graph.neighbours(order[place])) {
        if (!seen[next]) {
          seen[next] = true;
          order[--filled] = next;
        }
      }
    }
    if (hub != NONE) {
      order[0] = hub;
    }
    inwardOrder = order;
    return order;
  }

  /** A quotient has the squares that come first, so the one above the middle stands for it. */
  private int middle() {
    int before = quotient == null ? 0 : 1;
    Board board = question.board();
    int middle = graph.vertexAt(new Square(board.rows() / 2 - before, board.cols() / 2 - before));
    return middle < 0 ? graph.size() / 2 : middle;
  }
}
