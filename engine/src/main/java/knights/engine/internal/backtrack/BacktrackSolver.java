package knights.engine.internal.backtrack;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import knights.engine.Method;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;
import knights.engine.internal.job.Solver;

/**
 * Counts tours by following them, depth first, with work stealing.
 *
 * <p>A state is a path, and a step moves its head. Moves that strand a vertex are pruned, only one
 * start of each symmetry class is searched, and on up to 64 vertices a memo merges paths with the
 * same head and the same vertices left. The time still grows almost as fast as the count: a
 * knight's 6x7 takes seconds and 8x8 would take days. Beyond that, use the frontier method.
 */
public final class BacktrackSolver implements Solver {
  private static final long PROBE_STEPS = 50_000;

  private static final double BIT_NODE_SECONDS = 30e-9;
  private static final double STACK_NODE_SECONDS = 40e-9;

  // The memo leaves about MEMO_FROM_NODES * (nodes / MEMO_FROM_NODES)^MEMO_POWER of a large tree.
  private static final double MEMO_FROM_NODES = 1e6;
  private static final double MEMO_POWER = 0.8;
  private static final double MEMO_BYTES_PER_NODE = 1;
  private static final double STACK_BYTES_PER_VERTEX = 64;

  private final Problem problem;
  private final Graph graph;
  private final Job job;
  private final List<SearchTree> trees;

  /** For each vertex, the start that is searched in its place. */
  private final int[] standIn;

  /** Sets up the search. */
  public BacktrackSolver(Problem problem, Job job) {
    this.problem = problem;
    this.job = job;
    graph = problem.graph();
    standIn = hasOneStart() ? new int[0] : standIns(graph);
    if (problem.goal() == Goal.CYCLES) {
      trees = SearchTree.forCycles(graph);
    } else {
      int[] starts = hasOneStart() ? new int[] {problem.from()} : starts();
      trees = List.of(SearchTree.forPaths(graph, starts, problem.to()));
    }
  }

  private boolean hasOneStart() {
    return problem.goal() == Goal.CYCLES || problem.from() != Problem.ANY;
  }

  /** Prefers starts of one colour, because only those can meet in the memo. */
  private static int[] standIns(Graph graph) {
    int[] classes = graph.classes();
    int[] colours = graph.colours();
    int[] best = classes.clone();
    for (int vertex = 0; vertex < classes.length; vertex++) {
      if (colours[vertex] > colours[best[classes[vertex]]]) {
        best[classes[vertex]] = vertex;
      }
    }
    int[] standIn = new int[classes.length];
    for (int vertex = 0; vertex < classes.length; vertex++) {
      standIn[vertex] = best[classes[vertex]];
    }
    return standIn;
  }

  /** Leaves out the starts of the rarer colour, which no path has. */
  private int[] starts() {
    int[] colours = graph.colours();
    int surplus = 0;
    for (int colour : colours) {
      surplus += colour;
    }
    int[] starts = new int[graph.size()];
    int found = 0;
    for (int vertex = 0; vertex < starts.length; vertex++) {
      if (standIn[vertex] == vertex && graph.mayEnd(vertex) && colours[vertex] * surplus >= 0) {
        starts[found++] = vertex;
      }
    }
    return Arrays.copyOf(starts, found);
  }

  @Override
  public Method method() {
    return Method.BACKTRACK;
  }

  @Override
  public Cost estimate() {
    double nodes = 0;
    for (SearchTree tree : trees) {
      nodes += TreeSizeEstimator.nodes(tree, PROBE_STEPS / trees.size());
    }
    if (graph.size() > Long.SIZE || !graph.isSimple()) {
      double memory = STACK_BYTES_PER_VERTEX * graph.size() * job.pool().getParallelism();
      return new Cost(nodes * STACK_NODE_SECONDS, memory, 0);
    }
    nodes = Math.min(nodes, MEMO_FROM_NODES * Math.pow(nodes / MEMO_FROM_NODES, MEMO_POWER));
    // On dense graphs the memo saves far more: it has only so many heads and sets to meet.
    nodes = Math.min(nodes, trees.size() * graph.size() * Math.pow(2, graph.size()));
    double memory =
        Math.min(nodes * MEMO_BYTES_PER_NODE, (double) CompletionMemo.bytesAllowed(job.memory()));
    return new Cost(nodes * BIT_NODE_SECONDS, memory, 0);
  }

  @Override
  public List<BigInteger> solve(UnaryOperator<List<BigInteger>> keeper) {
    return keeper.apply(search());
  }

  private List<BigInteger> search() {
    BigInteger[] byStart = new BigInteger[graph.size()];
    Arrays.fill(byStart, BigInteger.ZERO);
    double fraction = 1.0 / trees.size();
    for (int i = 0; i < trees.size(); i++) {
      new ParallelSearch(trees.get(i), job, byStart, i * fraction).run(fraction);
    }
    List<BigInteger> counts = new ArrayList<>();
    BigInteger total = BigInteger.ZERO;
    for (int vertex = 0; vertex < byStart.length; vertex++) {
      counts.add(byStart[hasOneStart() ? vertex : standIn[vertex]]);
      total = total.add(counts.get(vertex));
    }
    return problem.goal() == Goal.PATHS_FROM_EACH ? counts : List.of(total);
  }
}
