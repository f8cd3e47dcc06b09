package knights.engine.internal.sample;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import knights.engine.internal.graph.FoundOrder;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;

/**
 * A problem as a list of edges to take or leave. The vertices arrive in a narrow order, each with
 * its edges to those before it. A path is closed into a cycle by two more vertices, the terminals:
 * they come first, are joined already, and lie next to its possible starts and its possible ends.
 *
 * <p>A partial tour's <em>promise</em> is a guess at the number of ways to finish it: the product,
 * over the vertices, of the {@link Odds} of all the ways to get the edges that they still need.
 */
final class Course {
  /** A vertex needs 0, 1 or 2 more edges. */
  static final int NEEDS = 3;

  /** The number of vertices that are terminals: 0 or 2. They have the first slots. */
  final int terminals;

  /** The number of edges that a whole tour takes. */
  final int length;

  /** For each vertex, and one more, the number of its first edge. */
  final int[] firstEdge;

  /** For each edge, its earlier and then its later vertex. */
  final int[] vertexAt;

  /** For each vertex, where a partial tour keeps it until its last edge has been decided. */
  final int[] slotOf;

  final int slots;

  /** By end and by its vertex's need, what taking the edge multiplies the promise by. */
  final double[] ifTaken;

  /** The same for leaving the edge. */
  final double[] ifLeft;

  /** The logarithm of the promise before any edge is decided, in directed tours. */
  final double logPromise;

  Course(Problem problem) {
    Graph graph = problem.graph();
    terminals = problem.goal() == Goal.CYCLES ? 0 : 2;
    length = graph.size() + terminals / 2;
    int[] colours = graph.colours();
    // Of a cycle, and of a free path with ends of two colours, only one direction is sampled.
    boolean oneWay =
        terminals == 0 || (problem.from() == Problem.ANY && colours[0] != 0 && length % 2 == 1);
    firstEdge = new int[terminals + graph.size() + 1];
    vertexAt = listEdges(problem, colours);
    int[][] endsAt = endsAt();
    slotOf = new int[endsAt.length];
    slots = assignSlots(endsAt);
    ifTaken = new double[NEEDS * vertexAt.length];
    ifLeft = new double[NEEDS * vertexAt.length];
    logPromise = weigh(endsAt) + (oneWay ? Math.log(2) : 0);
  }

  private int[] listEdges(Problem problem, int[] colours) {
    Graph graph = problem.graph();
    int[] order = narrowestOrder(graph);
    int[] position = inverse(order);
    int surplus = Arrays.stream(colours).sum();
    int startColour =
        problem.from() != Problem.ANY ? colours[problem.from()] : surplus < 0 ? -1 : 1;
    int[] endColours = {startColour, graph.size() % 2 == 1 ? startColour : -startColour};
    int[] fixed = {problem.from(), problem.to()};
    IntArrayList ends = new IntArrayList();
    for (int at = 0; at < order.length; at++) {
      int vertex = order[at];
      for (int next : graph.neighbours(vertex)) {
        if (position[next] < at) {
          ends.add(terminals + position[next]);
          ends.add(terminals + at);
        }
      }
      for (int terminal = 0; terminal < terminals; terminal++) {
        boolean free =
            graph.mayEnd(vertex)
                && vertex != problem.from()
                && colours[vertex] * endColours[terminal] >= 0;
        if (fixed[terminal] == Problem.ANY ? free : fixed[terminal] == vertex) {
          ends.add(terminal);
          ends.add(terminals + at);
        }
      }
      firstEdge[terminals + at + 1] = ends.size() / 2;
    }
    return ends.toIntArray();
  }

  private static int[] narrowestOrder(Graph graph) {
    List<int[]> orders = new ArrayList<>();
    Comparator<Integer> byRows = Comparator.comparing(graph::place);
    Comparator<Integer> byCols = Comparator.comparingInt(vertex -> graph.place(vertex).col());
    for (Comparator<Integer> rule : List.of(byRows, byCols.thenComparing(byRows))) {
      orders.add(
          IntStream.range(0, graph.size()).boxed().sorted(rule).mapToInt(it -> it).toArray());
    }
    // No order of a dense graph is narrow, so none is looked for.
    boolean dense =
        IntStream.range(0, graph.size())
            .allMatch(it -> graph.neighbours(it).length > graph.size() / 5);
    if (graph.isUnplaced() && !dense) {
      graph.narrowOrders().stream().map(FoundOrder::vertices).forEach(orders::add);
    }
    return orders.stream().min(Comparator.comparingLong(it -> waiting(graph, it))).orElseThrow();
  }

  /** Returns how long the vertices wait for their last neighbours, in all. */
  private static long waiting(Graph graph, int[] order) {
    int[] position = inverse(order);
    long total = 0;
    for (int at = 0; at < order.length; at++) {
      int last = at;
      for (int next : graph.neighbours(order[at])) {
        last = Math.max(last, position[next]);
      }
      total += last - at;
    }
    return total;
  }

  private static int[] inverse(int[] order) {
    int[] position = new int[order.length];
    for (int at = 0; at < order.length; at++) {
      position[order[at]] = at;
    }
    return position;
  }

  /** Returns the ends of edges at each vertex, in the order in which they are decided. */
  private int[][] endsAt() {
    int[] degrees = new int[firstEdge.length - 1];
    for (int vertex : vertexAt) {
      degrees[vertex]++;
    }
    int[][] endsAt = Arrays.stream(degrees).mapToObj(int[]::new).toArray(int[][]::new);
    for (int end = vertexAt.length - 1; end >= 0; end--) {
      endsAt[vertexAt[end]][--degrees[vertexAt[end]]] = end;
    }
    return endsAt;
  }

  private int assignSlots(int[][] endsAt) {
    IntArrayList free = new IntArrayList();
    int used = 0;
    for (int vertex = 0; vertex < slotOf.length; vertex++) {
      slotOf[vertex] = free.isEmpty() ? used++ : free.popInt();
      for (int end = 2 * firstEdge[vertex]; end < 2 * firstEdge[vertex + 1]; end++) {
        int[] own = endsAt[vertexAt[end]];
        if (end == own[own.length - 1]) {
          free.add(slotOf[vertexAt[end]]);
        }
      }
    }
    return used;
  }

  /** Fills the factors, and returns the logarithm of the first promise. */
  private double weigh(int[][] endsAt) {
    int[] needs = new int[endsAt.length];
    Arrays.setAll(needs, vertex -> vertex < terminals ? 1 : 2);
    double[] odds = Odds.of(endsAt, needs, vertexAt.length);
    double log = 0;
    for (int vertex = 0; vertex < endsAt.length; vertex++) {
      // The odds of all the ways to choose none, one and two of the edges that are yet to come.
      double[] after = {1, 0, 0};
      for (int i = endsAt[vertex].length - 1; i >= 0; i--) {
        int end = endsAt[vertex][i];
        double[] before = {1, after[1] + odds[end], after[2] + odds[end] * after[1]};
        for (int need = 0; need < NEEDS && before[need] > 0; need++) {
          ifTaken[NEEDS * end + need] = need == 0 ? 0 : after[need - 1] / before[need];
          ifLeft[NEEDS * end + need] = after[need] / before[need];
        }
        after = before;
      }
      log += Math.log(after[needs[vertex]]);
    }
    return log;
  }
}
