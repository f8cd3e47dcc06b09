package knights.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import knights.engine.CountException.Remedy;
import knights.engine.board.BadInputException;
import knights.engine.internal.frontier.SavedCounts;
import knights.engine.internal.frontier.plan.Signatures;
import knights.engine.internal.frontier.store.TemporaryFolders;
import knights.engine.internal.graph.FoundOrder;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Solver;
import org.jspecify.annotations.Nullable;

/** A method for a problem, what it would cost, and whether that is clearly too much. */
final class MethodChoice {
  /** Up to this size, any search is over sooner than an estimate would be. */
  private static final int TINY_VERTICES = 32;

  private static final int TINY_EDGES = 64;

  /** A count this short is not worth the time it takes to estimate the other methods. */
  private static final double CHEAP_SECONDS = 0.5;

  /** For a recount, another method is affordable at this many times the cost, or in a moment. */
  private static final double RECOUNT_MARKUP = 4;

  private static final double MOMENT_SECONDS = 0.1;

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
  final Solver solver;
  private @Nullable Cost cost;

  /** Sets up a method other than AUTO. */
  MethodChoice(Method method, Problem problem, Job job) {
    this.method = method;
    this.problem = problem;
    this.job = job;
    solver = method.solver(problem, job);
  }

  /**
   * Sets up one method for all the problems of a question, at the first, which is the costliest.
   */
  static MethodChoice of(Settings settings, List<Problem> problems, Job job) {
    Problem first = problems.get(0);
    if (!first.isWhole()) {
      if (settings.method != Method.AUTO && settings.method != Method.MEET) {
        throw new BadInputException(
            settings.method.title + " counts no parts: only the meeting does");
      }
      return new MethodChoice(
          Method.MEET, first, settings.earlier == null ? job : job.withVariant(job.variant() + 1));
    }
    if (settings.method != Method.AUTO) {
      return new MethodChoice(settings.method, first, job);
    }
    if (isTiny(first.graph()) && settings.earlier == null) {
      return new MethodChoice(Method.BACKTRACK, first, job);
    }
    Method begun = job.keepsCheckpoints() ? begun(problems, job) : Method.AUTO;
    if (begun != Method.AUTO) {
      return new MethodChoice(begun, first, job);
    }
    MethodChoice usual =
        isTiny(first.graph())
            ? new MethodChoice(Method.BACKTRACK, first, job)
            : cheapest(first, job);
    return usual.method == settings.earlier ? usual.another() : usual;
  }

  /** Returns the method that has left a checkpoint of one of the problems, or AUTO. */
  static Method begun(List<Problem> problems, Job job) {
    for (Problem problem : problems) {
      for (Method method : Method.values()) {
        if (method != Method.AUTO && new MethodChoice(method, problem, job).isBegun()) {
          return method;
        }
      }
    }
    return Method.AUTO;
  }

  /** Where nothing can finish, the frontier method is left, and its refusal is the one heard. */
  private static MethodChoice cheapest(Problem problem, Job job) {
    MethodChoice best = new MethodChoice(Method.FRONTIER, problem, job);
    if (best.fits() && best.cost().coreSeconds() < CHEAP_SECONDS) {
      return best;
    }
    for (Method method : Method.values()) {
      if (method != Method.AUTO && method != Method.FRONTIER) {
        MethodChoice other = new MethodChoice(method, problem, job);
        // Someone whose budget is too small would rather hear so than wait days for a search.
        boolean better =
            other.price() < best.price()
                || (!best.fits() && other.cost().coreSeconds() < Amounts.HOUR);
        // Where memory is all that is lacking, the refusal should name the least that would do.
        boolean leaner =
            best.lacksOnlyMemory()
                && other.lacksOnlyMemory()
                && other.cost().leastMemory() < best.cost().leastMemory();
        best = (better && other.fits()) || leaner ? other : best;
      }
    }
    return best;
  }

  /** Returns the lowest other rung that is affordable, or else this method with its next plan. */
  private MethodChoice another() {
    double affordable = Math.max(MOMENT_SECONDS, fits() ? RECOUNT_MARKUP * seconds(1) : 0);
    for (Method other : Method.values()) {
      if (other != Method.AUTO && other != method) {
        MethodChoice choice = new MethodChoice(other, problem, job);
        if (choice.fits() && choice.seconds(1) <= affordable) {
          return choice;
        }
      }
    }
    return new MethodChoice(method, problem, job.withVariant(job.variant() + 1));
  }

  /** Sets up the same method and plan for another problem. */
  MethodChoice forProblem(Problem other) {
    return new MethodChoice(method, other, job);
  }

  private double price() {
    return cost().coreSeconds() * method.handicap;
  }

  private boolean fits() {
    return !lacksMemory() && otherRefusal(1).isEmpty();
  }

  private boolean lacksMemory() {
    return method != Method.BACKTRACK && cost().leastMemory() > job.memory();
  }

  private boolean lacksOnlyMemory() {
    return lacksMemory() && otherRefusal(1).isEmpty();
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

  private boolean isBegun() {
    return isSaved() || solver.hasCheckpoint();
  }

  boolean isSaved() {
    return job.keepsCheckpoints() && saved(problem).exists();
  }

  private SavedCounts saved(Problem solved) {
    return SavedCounts.by(method.name(), solved, job);
  }

  /** Returns the counts that an earlier run saved, or else solves the problem and saves them. */
  List<BigInteger> solve(Receipt receipt, boolean othersFollow) {
    if (!job.keepsCheckpoints()) {
      return solver.solve();
    }
    SavedCounts unsigned = SavedCounts.unsigned(problem, job);
    SavedCounts saved = othersFollow && unsigned.exists() ? unsigned : saved(problem);
    List<BigInteger> counts = saved.read();
    if (counts == null) {
      counts = solver.solve();
      keep(problem, counts, receipt);
    } else {
      receipt.covers(saved);
    }
    return counts;
  }

  /** Saves a problem's counts, unless it is quicker to count again. */
  void keep(Problem solved, List<BigInteger> counts, Receipt receipt) {
    if (job.keepsCheckpoints() && !isTiny(solved.graph())) {
      SavedCounts saved = saved(solved);
      saved.write(counts);
      receipt.covers(saved);
    }
  }

  Cost cost() {
    if (cost == null) {
      cost = solver.estimate();
    }
    return cost;
  }

  static int cores(Job job) {
    return Math.min(job.pool().getParallelism(), Runtime.getRuntime().availableProcessors());
  }

  /** Returns the wall time for this many problems like this one. */
  double seconds(double problems) {
    double seconds = cost().coreSeconds() * problems / Math.min(cores(job), cost().busyCores());
    return seconds + Math.min(WARM_UP_SECONDS, WARM_UP_SLOWDOWN * seconds);
  }

  /** Returns why this many problems like this one clearly cannot be solved, if so. */
  Optional<CountException> refusal(double problems, Settings settings) {
    Optional<CountException> refusal = otherRefusal(problems);
    if (refusal.isPresent() || !lacksMemory()) {
      return refusal;
    }
    long least = cost().leastMemory();
    String amount =
        settings.memoryWords == null ? Amounts.bytes(least) : settings.memoryWords.apply(least);
    return refused(
        method.title + " needs at least " + amount + " for the work that cannot go to disk",
        Remedy.MORE_MEMORY);
  }

  private Optional<CountException> otherRefusal(double problems) {
    Graph graph = problem.graph();
    if (method == Method.BACKTRACK ? graph.size() <= NEVER_HOPELESS_VERTICES : isTiny(graph)) {
      return Optional.empty();
    }
    String name = method.title;
    if (Double.isInfinite(cost().coreSeconds())) {
      String place = graph.isUnplaced() ? "the graph" : "the board";
      return refused(
          place
              + " is too wide for "
              + name
              + "; "
              + (graph.isUnplaced() ? width() : "try a narrower board"));
    }
    double space = cost().memory() + cost().disk();
    double disk = space > job.memory() ? (double) TemporaryFolders.room(job) : 0;
    boolean heldHere = method != Method.BACKTRACK && job.isLocal();
    if (heldHere && space > SPACE_MARGIN * (job.memory() + disk)) {
      return refused(
          name
              + " would need about "
              + Amounts.bytes(space)
              + ", and there is "
              + Amounts.bytes(job.memory())
              + " of memory and "
              + Amounts.bytes(disk)
              + " of disk"
              + (graph.isUnplaced() ? "; " + width() : ""),
          Remedy.MORE_MEMORY,
          TemporaryFolders.remedy(job));
    }
    if (seconds(problems) > HOPELESS_SECONDS) {
      return refused(
          name
              + " would take "
              + Amounts.years(seconds(problems))
              + (graph.isUnplaced() ? "; " + width() : ""),
          Remedy.FORCE);
    }
    return Optional.empty();
  }

  private static Optional<CountException> refused(String why, Remedy... remedies) {
    return Optional.of(new CountException(why, Set.of(remedies)));
  }

  /** A board shows how wide it is, and a graph does not. */
  private String width() {
    int least = Integer.MAX_VALUE;
    for (FoundOrder order : problem.graph().narrowOrders()) {
      least = Math.min(least, order.width());
    }
    // The ends of a path take a slot too.
    int limit = Signatures.SLOTS - (problem.goal() == Problem.Goal.CYCLES ? 0 : 1);
    return "the narrowest sweep found is " + least + " vertices wide, and the limit is " + limit;
  }
}
