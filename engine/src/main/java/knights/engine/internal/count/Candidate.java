package knights.engine.internal.count;

import static knights.engine.internal.count.Settings.MEMORY_WORDS;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import knights.engine.Amounts;
import knights.engine.Computation;
import knights.engine.CountException;
import knights.engine.CountException.Remedy;
import knights.engine.Method;
import knights.engine.internal.frontier.SavedCounts;
import knights.engine.internal.frontier.store.TemporaryFolders;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Solver;
import org.jspecify.annotations.Nullable;

/** A method set up for a problem: what it would cost, and whether that is clearly too much. */
final class Candidate {
  /** Estimates of space are good to a factor of 2; a refusal leaves twice that margin. */
  private static final double SPACE_MARGIN = 4;

  private static final double YEAR_SECONDS = 365 * 24 * 3600;
  private static final double HOPELESS_BYTES = 1e16;
  private static final double HOPELESS_SECONDS = 10 * YEAR_SECONDS;

  /** Estimates stop growing once they are hopeless, so beyond this one is only a lower bound. */
  private static final double COUNTLESS_SECONDS = 1e6 * YEAR_SECONDS;

  /** A new process is this many times slower at first, and loses at most this long by it. */
  private static final double WARM_UP_SLOWDOWN = 4;

  private static final double WARM_UP_SECONDS = 0.5;

  final CountingMethod entry;
  final Solver solver;
  private final Problem problem;
  private final Job job;
  private final Settings settings;
  private @Nullable Cost cost;

  private Candidate(CountingMethod entry, Problem problem, Job job, Settings settings) {
    this.entry = entry;
    this.problem = problem;
    this.job = job;
    this.settings = settings;
    solver = entry.solver(problem, job);
  }

  /** Sets up a method or, if that would only hand the problem to another, the other. */
  static Candidate of(CountingMethod entry, Problem problem, Job job, Settings settings) {
    Candidate asked = new Candidate(entry, problem, job, settings);
    CountingMethod other = CountingMethod.of(asked.method());
    return other == entry || other.objection(problem) != null || asked.solver.hasCheckpoint()
        ? asked
        : new Candidate(other, problem, job, settings);
  }

  /** Sets up the same method and variant for another problem. */
  Candidate forProblem(Problem other) {
    return of(entry, other, job, settings);
  }

  /** Sets up another variant. */
  Candidate inVariant(int variant) {
    return of(entry, problem, job.withVariant(variant), settings);
  }

  /** Returns the method that would really run. */
  Method method() {
    return solver.method();
  }

  Computation computation(boolean repeat) {
    return new Computation(method(), job.variant(), repeat);
  }

  /** Returns whether no lower variant of the method is the same computation. */
  boolean hasOwnPlan() {
    for (int lower = 0; lower < job.variant(); lower++) {
      if (inVariant(lower).solver.plan().equals(solver.plan())) {
        return false;
      }
    }
    return true;
  }

  Cost cost() {
    if (cost == null) {
      cost = solver.estimate();
    }
    return cost;
  }

  /** Returns the cost by which it is compared with other methods. */
  double price() {
    return cost().coreSeconds() * entry.handicap;
  }

  /** Returns the wall time for this many problems like this one. */
  double seconds(double problems) {
    double seconds =
        cost().coreSeconds() * problems / Math.min(settings.cores(), cost().busyCores());
    return seconds + Math.min(WARM_UP_SECONDS, WARM_UP_SLOWDOWN * seconds);
  }

  boolean fits() {
    return !lacksMemory() && otherRefusal(1).isEmpty();
  }

  boolean lacksOnlyMemory() {
    return lacksMemory() && otherRefusal(1).isEmpty();
  }

  private boolean lacksMemory() {
    return entry.needsSpace() && cost().leastMemory() > job.memory();
  }

  /** Returns why this many problems like this one clearly cannot be solved, if so. */
  Optional<CountException> refusal(double problems) {
    Optional<CountException> refusal = otherRefusal(problems);
    if (refusal.isPresent() || !lacksMemory()) {
      return refusal;
    }
    long least = cost().leastMemory();
    String amount =
        settings.has(MEMORY_WORDS) ? settings.get(MEMORY_WORDS).apply(least) : Amounts.bytes(least);
    return refused(
        entry.title + " needs at least " + amount + " for the work that cannot go to disk",
        Remedy.MORE_MEMORY);
  }

  private Optional<CountException> otherRefusal(double problems) {
    if (entry.isSureToFinish(problem.graph())) {
      return Optional.empty();
    }
    if (Double.isInfinite(cost().coreSeconds())) {
      return refused(entry.excess(problem));
    }
    double space = cost().memory() + cost().disk();
    double disk = space > job.memory() ? (double) TemporaryFolders.room(job) : 0;
    if (entry.needsSpace() && job.isLocal() && space > SPACE_MARGIN * (job.memory() + disk)) {
      String need = entry.title + " would need about " + Amounts.bytes(space);
      String have = Amounts.bytes(job.memory()) + " of memory and " + Amounts.bytes(disk);
      return space > HOPELESS_BYTES
          ? refused(need + ", which no machine has" + reach())
          : refused(
              need + ", and there is " + have + " of disk" + reach(),
              Remedy.MORE_MEMORY,
              TemporaryFolders.remedy(job));
    }
    double seconds = seconds(problems);
    if (seconds > HOPELESS_SECONDS) {
      String time =
          seconds < COUNTLESS_SECONDS ? "about " + Amounts.time(seconds) : "over a million years";
      return refused(entry.title + " would take " + time + reach(), Remedy.FORCE);
    }
    return Optional.empty();
  }

  /** A board shows how wide it is, and a graph does not. */
  private String reach() {
    return problem.graph().isUnplaced() ? entry.reach(problem) : "";
  }

  private static Optional<CountException> refused(String why, Remedy... remedies) {
    return Optional.of(new CountException(why, Set.of(remedies)));
  }

  /** Returns whether an earlier run has left a checkpoint, or the counts. */
  boolean isBegun() {
    return isSaved() || solver.hasCheckpoint();
  }

  /** Returns whether an earlier run has left the counts. */
  boolean isSaved() {
    return job.keepsCheckpoints() && saved(problem).exists();
  }

  private SavedCounts saved(Problem solved) {
    // Another release may split the count otherwise.
    String split = solved.isWhole() ? "" : " in split " + entry.split(solved);
    return SavedCounts.by(entry.method.name() + split, solved, job);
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
      counts =
          solver.solve(
              found -> {
                keep(problem, found, receipt);
                return found;
              });
    } else {
      receipt.covers(saved);
    }
    return counts;
  }

  /** Saves a problem's counts, unless it is quicker to count again. */
  void keep(Problem solved, List<BigInteger> counts, Receipt receipt) {
    if (job.keepsCheckpoints() && !CountingMethod.isTiny(solved.graph())) {
      SavedCounts saved = saved(solved);
      saved.write(counts);
      receipt.covers(saved);
    }
  }
}
