package knights.engine.internal.symmetry;

import static knights.engine.internal.job.Problem.ANY;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import knights.engine.board.Square;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;
import knights.engine.internal.survey.Survey;
import org.jspecify.annotations.Nullable;

/**
 * The tours on which a motion acts in one way, as the tours of a graph with a vertex for each orbit
 * and an edge for each orbit of moves.
 *
 * <p>A cycle that is <em>rotated</em> goes once round the quotient, and arrives an odd number of
 * turns from its start; otherwise it would close too soon. A tour that is <em>reversed</em> crosses
 * the quotient once, and turns back on a fixed square, or on a move from a square to its own image.
 * One more vertex, the <em>pivot</em>, stands for all such moves.
 */
public final class Quotient {
  /** What the motion does to a tour. */
  enum Action {
    NOTHING,
    ROTATES,
    REVERSES
  }

  final Orbits orbits;
  final Action action;
  final boolean closed;
  private final Problem problem;

  /** For REVERSES, the motion must fix at most as many squares as the tour has turning points. */
  Quotient(Orbits orbits, Action action, boolean closed) {
    this.orbits = orbits;
    this.action = action;
    this.closed = closed;
    IntArrayList ends = action == Action.REVERSES ? orbits.fixed() : new IntArrayList();
    boolean hasPivot = action == Action.REVERSES && ends.size() < (closed ? 2 : 1);
    Graph graph = action == Action.NOTHING ? orbits.graph : graph(hasPivot);
    if (closed && ends.isEmpty()) {
      problem = Problem.of(graph, Goal.CYCLES);
      return;
    }
    ends.addAll(IntArrayList.of(hasPivot ? pivot() : ANY, ANY));
    problem = new Problem(graph, Goal.PATHS, ends.getInt(0), ends.getInt(1));
  }

  /** Returns the number that the pivot has, if there is one. */
  int pivot() {
    return orbits.count();
  }

  private Graph graph(boolean hasPivot) {
    int size = orbits.count() + (hasPivot ? 1 : 0);
    int[][] neighbours = new int[size][];
    int[][][] parities = new int[size][][];
    Square[] places = new Square[size];
    IntArrayList turning = new IntArrayList();
    for (int orbit = 0; orbit < orbits.count(); orbit++) {
      int base = orbits.base(orbit);
      IntSortedSet around = new IntRBTreeSet();
      for (int next : orbits.graph.neighbours(base)) {
        around.add(orbits.of(next));
      }
      if (around.remove(orbit) && hasPivot) {
        around.add(pivot());
        turning.add(orbit);
      }
      neighbours[orbit] = around.toIntArray();
      places[orbit] = orbits.graph.place(base);
    }
    if (hasPivot) {
      // Last in a pass, it takes one place in the frontier; first, it would bring all neighbours.
      int lastCol = Arrays.stream(places, 0, pivot()).mapToInt(Square::col).max().orElseThrow();
      places[pivot()] = new Square(places[pivot() - 1].row() + 1, lastCol);
      neighbours[pivot()] = turning.toIntArray();
    }
    boolean needed = action == Action.ROTATES;
    for (int orbit = 0; orbit < size; orbit++) {
      parities[orbit] = new int[neighbours[orbit].length][];
      for (int i = 0; i < parities[orbit].length; i++) {
        parities[orbit][i] = parities(orbit, neighbours[orbit][i]);
        needed |= parities[orbit][i].length > 1;
      }
    }
    Graph simple = Graph.of(neighbours, places);
    return needed ? simple.withParallelEdges(parities, action == Action.ROTATES) : simple;
  }

  private int[] parities(int from, int to) {
    if (from == pivot() || to == pivot()) {
      return new int[] {0};
    }
    int[] edges = orbits.landings(orbits.base(from), to).toIntArray();
    Arrays.setAll(edges, i -> action == Action.ROTATES ? orbits.turns(edges[i]) % 2 : 0);
    return edges;
  }

  /** Returns the problem. Its count is of undirected tours if it fixes an end, else twice that. */
  public Problem problem() {
    return problem;
  }

  /** Returns the board's tours that one of the problem's, from its fixed start if any, gives. */
  public Lifts lifts(int[] tour) {
    return new Lifts(this, tour);
  }

  /** Returns whether the problem has fewer vertices than a solver takes. */
  boolean isTiny() {
    return problem.graph().size() < 3;
  }

  /** Returns the undirected tours that a tiny problem stands for. */
  List<int[]> tinyTours() {
    int first = Math.max(0, problem.from());
    int[] only = Arrays.copyOf(new int[] {first, 1 - first}, problem.graph().size());
    List<int[]> tours = new ArrayList<>();
    for (int[] tour : lifts(only)) {
      // A cycle of one or two vertices is its own reverse, so each lift comes in both directions.
      if (!closed || tour[1] < tour[tour.length - 1]) {
        tours.add(tour);
      }
    }
    return tours;
  }

  /** Returns whether no short argument shows that the problem has no tour. */
  boolean mayHaveTours() {
    Survey survey = Survey.of(problem.graph());
    Optional<String> objection =
        problem.goal() == Goal.CYCLES
            ? survey.againstCycles()
            : survey.againstPaths(place(problem.from()), place(problem.to()));
    return objection.isEmpty();
  }

  private @Nullable Square place(int vertex) {
    return vertex == ANY ? null : problem.graph().place(vertex);
  }
}
