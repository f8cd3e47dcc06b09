package knights.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import knights.engine.internal.backtrack.BacktrackSolver;
import knights.engine.internal.frontier.ClusterPool;
import knights.engine.internal.frontier.FrontierSolver;
import knights.engine.internal.frontier.store.TemporaryFolders;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Solver;
import org.jspecify.annotations.Nullable;

/** A method for a problem, what it would cost, and whether that is clearly too much. */
final class Choice {
  /** Up to this size, any search is over sooner than an estimate would be. */
  private static final int TINY_VERTICES = 32;

  private static final int TINY_EDGES = 64;

  /** A count this short is not worth the time it takes to estimate the other method. */
  private static final double CHEAP_SECONDS = 0.5;

  /** A search's cost is the less certain, so it must promise to be this many times as fast. */
  private static final double SEARCH_HANDICAP = 3;

  /** Estimates of space are good to a factor of 2; a refusal leaves twice that margin. */
  private static final double SPACE_MARGIN = 4;

  private static final double HOPELESS_SECONDS = 10 * Amounts.YEAR;

  /** The memo's sets bound a search of this size below that, so estimating it decides nothing. */
  private static final int NEVER_HOPELESS_VERTICES = 40;

  /** A new process is this many times slower at first, and loses at most this long by it. */
  private static final double WARM_UP_SLOWDOWN = 4;

  private static final double WARM_UP_SECONDS = 0.5;

  private final Method method;
  private final Problem problem;
  private final Job job;
  private final Solver solver;
  private @Nullable Cost cost;

  /** Sets up a method other than AUTO. */
  Choice(Method method, Problem problem, Job job) {
    this.method = method;
    this.problem = problem;
    this.job = job;
    solver =
        method == Method.FRONTIER
            ? new FrontierSolver(problem, job)
            : new BacktrackSolver(problem, job);
  }

  /** Sets up a method, or for AUTO the one that is likely to be cheaper. */
  static Choice of(Method method, Problem problem, Job job) {
    if (method != Method.AUTO) {
      return new Choice(method, problem, job);
    }
    if (isTiny(problem.graph())) {
      return new Choice(Method.BACKTRACK, problem, job);
    }
    Choice frontier = new Choice(Method.FRONTIER, problem, job);
    double frontierSeconds = frontier.cost().coreSeconds();
    boolean fits = frontier.refusal(1).isEmpty();
    if (fits && frontierSeconds < CHEAP_SECONDS) {
      return frontier;
    }
    Choice search = new Choice(Method.BACKTRACK, problem, job);
    double searchSeconds = search.cost().coreSeconds();
    // Someone whose budget is too small would rather hear so than wait days for a search.
    boolean better =
        searchSeconds * SEARCH_HANDICAP < frontierSeconds
            || (!fits && searchSeconds < Amounts.HOUR);
    return better && search.refusal(1).isEmpty() ? search : frontier;
  }

  private static boolean isTiny(Graph graph) {
    if (graph.size() > TINY_VERTICES) {
      return false;
    }
    int degrees = 0;
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      degrees += graph.neighbours(vertex).length;
    }
    return degrees <= 2 * TINY_EDGES;
  }

  Method method() {
    return method;
  }

  List<BigInteger> solve() {
    return method == Method.FRONTIER && job.pool() instanceof ClusterPool cluster
        ? cluster.solve(problem, job)
        : solver.solve();
  }

  Cost cost() {
    if (cost == null) {
      cost = solver.estimate();
    }
    return cost;
  }

  /** Returns the wall time for this many problems like this one. */
  double seconds(double problems) {
    int cores = Math.min(job.pool().getParallelism(), Runtime.getRuntime().availableProcessors());
    double seconds = cost().coreSeconds() * problems / cores;
    return seconds + Math.min(WARM_UP_SECONDS, WARM_UP_SLOWDOWN * seconds);
  }

  /** Returns why this many problems like this one clearly cannot be solved, if so. */
  Optional<String> refusal(double problems) {
    Graph graph = problem.graph();
    if (method == Method.BACKTRACK ? graph.size() <= NEVER_HOPELESS_VERTICES : isTiny(graph)) {
      return Optional.empty();
    }
    String name = method == Method.BACKTRACK ? "backtracking" : "the frontier method";
    if (Double.isInfinite(cost().coreSeconds())) {
      return Optional.of("the board is too wide for " + name + "; try a narrower board");
    }
    double space = cost().memory() + cost().disk();
    double disk = space > job.memory() ? (double) TemporaryFolders.room(job) : 0;
    boolean heldHere = method == Method.FRONTIER && !(job.pool() instanceof ClusterPool);
    if (heldHere && space > SPACE_MARGIN * (job.memory() + disk)) {
      return Optional.of(
          name
              + " would need about "
              + Amounts.bytes(space)
              + ", and there is "
              + Amounts.bytes(job.memory())
              + " of memory and "
              + Amounts.bytes(disk)
              + " of disk; allow more of either, or try a narrower board");
    }
    if (seconds(problems) > HOPELESS_SECONDS) {
      return Optional.of(
          name + " would take " + Amounts.years(seconds(problems)) + "; try a smaller board");
    }
    return Optional.empty();
  }
}
