package knights.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import knights.engine.CountException.Reason;
import knights.engine.CountException.Remedy;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.frontier.meet.MeetSolver;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;

/** Answers one question: reduces it to problems, chooses a method, and solves them in turn. */
final class Inquiry {
  /** Roughly what a board's cycles cost, as a share of what its paths do. */
  private static final double CYCLES_BESIDE_PATHS = 0.1;

  private final Settings settings;
  private final Question question;
  private final Job job;

  Inquiry(Settings settings, Question question) {
    this.settings = settings;
    this.question = question;
    job = settings.startJob();
  }

  /** Estimates, but like a count gives up if the time is over before the work could begin. */
  Estimate estimateInTime(boolean fromEach) {
    return estimate(fromEach, job.watch());
  }

  Estimate estimate(boolean fromEach) {
    return estimate(fromEach, new Watch(null, null, null));
  }

  private Estimate estimate(boolean fromEach, Watch watch) {
    try {
      List<Problem> problems = new Reduction(question, fromEach, job).problems();
      if (problems.isEmpty()) {
        return Estimate.NOTHING;
      }
      watch.check();
      MethodChoice choice = MethodChoice.of(settings, problems, job);
      double work = work(problems);
      return new Estimate(
          Optional.of(choice.method()),
          choice.seconds(work),
          choice.cost().memory(),
          choice.cost().disk(),
          choice.refusal(work, settings).map(CountException::getMessage),
          choice.cost().parts());
    } catch (CountException | OutOfMemoryError cause) {
      CountException failure = failure(cause);
      if (failure.reason() != CountException.Reason.TOO_BIG) {
        throw failure;
      }
      double endless = Double.POSITIVE_INFINITY;
      Method method = settings.method == Method.AUTO ? Method.FRONTIER : settings.method;
      return new Estimate(
          Optional.of(method), endless, endless, 0, Optional.ofNullable(failure.getMessage()));
    }
  }

  /** Returns a hash of how the question is split into parts; 0 if it is not, or is too big. */
  long split() {
    try {
      List<Problem> problems = new Reduction(question, false, job).problems();
      return problems.isEmpty() || problems.get(0).isWhole()
          ? 0
          : MeetSolver.split(problems.get(0));
    } catch (CountException tooBig) {
      return 0;
    }
  }

  /** Returns whether a count of this very question has left work that should not be lost. */
  boolean hasCheckpoint() {
    try {
      return job.keepsCheckpoints()
          && MethodChoice.begun(new Reduction(question, false, job).problems(), job) != Method.AUTO;
    } catch (CountException | OutOfMemoryError cause) {
      throw failure(cause);
    }
  }

  /** Returns whether an earlier run has finished the costliest problem, and left its counts. */
  boolean isSaved() {
    try {
      List<Problem> problems =
          job.keepsCheckpoints() ? new Reduction(question, false, job).problems() : List.of();
      return !problems.isEmpty() && MethodChoice.of(settings, problems, job).isSaved();
    } catch (CountException | OutOfMemoryError cause) {
      throw failure(cause);
    }
  }

  /** Takes the count of one part. */
  interface PartSink {
    void accept(int part, Count count, Receipt receipt);
  }

  Count count(Receipt receipt) {
    try {
      return solve(new Reduction(question, false, job), receipt).get(0);
    } catch (CountException
        | OutOfMemoryError
        | CancellationException
        | RejectedExecutionException cause) {
      throw failure(cause);
    }
  }

  /**
   * Counts several parts from one trunk, each within the time limit; the question's own is the
   * last. Does nothing where they share no trunk, or may be refused.
   */
  void countParts(List<Integer> parts, PartSink counts) {
    try {
      Reduction reduction = new Reduction(question, false, job);
      List<Problem> problems = reduction.problems();
      MethodChoice choice = problems.size() == 1 ? MethodChoice.of(settings, problems, job) : null;
      if (choice != null
          && choice.solver instanceof MeetSolver meeting
          && (settings.forced || choice.refusal(1, settings).isEmpty())) {
        meeting.solveParts(
            parts,
            (part, directed) -> {
              List<List<BigInteger>> results = List.of(List.of(directed));
              Problem first = problems.get(0);
              Problem own = first.withPart(new Part(part, first.part().of()));
              Receipt receipt = new Receipt();
              choice.keep(own, results.get(0), receipt);
              counts.accept(
                  part, reduction.counts(results, Optional.of(Method.MEET)).get(0), receipt);
              receipt.release();
              job.watch().restartClock();
            });
      }
    } catch (CountException
        | OutOfMemoryError
        | CancellationException
        | RejectedExecutionException cause) {
      throw failure(cause);
    }
  }

  SortedMap<Square, Count> countFromEach(Receipt receipt) {
    try {
      Reduction reduction = new Reduction(question, true, job);
      SortedMap<Square, Count> counts = new TreeMap<>();
      for (Count count : solve(reduction, receipt)) {
        counts.put(reduction.start(counts.size()), count);
      }
      return counts;
    } catch (CountException
        | OutOfMemoryError
        | CancellationException
        | RejectedExecutionException cause) {
      throw failure(cause);
    }
  }

  /** The first problem is as costly as any, so it chooses the method for all. */
  private List<Count> solve(Reduction reduction, Receipt receipt) {
    List<Problem> problems = reduction.problems();
    List<List<BigInteger>> results = new ArrayList<>();
    MethodChoice choice = null;
    double work = work(problems);
    double done = 0;
    for (Problem problem : problems) {
      job.watch().check();
      choice = choice == null ? choose(problems, work) : choice.forProblem(problem);
      double weight = weight(problem, problems);
      job.watch().beginPart(done / work, (done + weight) / work);
      results.add(choice.solve(receipt, results.size() < problems.size() - 1));
      done += weight;
    }
    job.watch().beginPart(0, 1);
    job.watch().progress(1);
    return reduction.counts(
        results, choice == null ? Optional.empty() : Optional.of(choice.method()));
  }

  private MethodChoice choose(List<Problem> problems, double work) {
    MethodChoice choice = MethodChoice.of(settings, problems, job);
    Optional<CountException> refusal =
        settings.forced || choice.isSaved() ? Optional.empty() : choice.refusal(work, settings);
    if (refusal.isPresent()) {
      throw refusal.get();
    }
    return choice;
  }

  /** Returns the cost of all the problems, in units of the first. */
  private static double work(List<Problem> problems) {
    double work = 0;
    for (Problem problem : problems) {
      work += weight(problem, problems);
    }
    return work;
  }

  private static double weight(Problem problem, List<Problem> all) {
    boolean besidePaths = all.get(0).goal() != Problem.Goal.CYCLES;
    return besidePaths && problem.goal() == Problem.Goal.CYCLES ? CYCLES_BESIDE_PATHS : 1;
  }

  /** Turns an exhausted heap or a pool's shutdown into what callers are promised. */
  static CountException failure(Throwable cause) {
    if (cause instanceof CountException failure) {
      return failure;
    }
    if (!(cause instanceof OutOfMemoryError)) {
      return new CountException(Reason.CANCELLED, "the pool was shut down", cause);
    }
    String heap = Amounts.bytes(Runtime.getRuntime().maxMemory());
    return new CountException("the count outgrew the heap of " + heap, Set.of(Remedy.MORE_MEMORY));
  }
}
