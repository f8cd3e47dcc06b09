package knights.engine.internal.count;

import static knights.engine.internal.count.Settings.FORCED;
import static knights.engine.internal.count.Settings.METHOD;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import knights.engine.Amounts;
import knights.engine.Computation;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.CountException.Remedy;
import knights.engine.Estimate;
import knights.engine.Method;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.count.MethodChoice.Chosen;
import knights.engine.internal.frontier.meet.MeetSolver;
import knights.engine.internal.job.Cost;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;

/** Answers one question: reduces it to problems, chooses a method, and solves them in turn. */
public final class Inquiry {
  /** Roughly what a board's cycles cost, as a fraction of what its paths do. */
  private static final double CYCLES_BESIDE_PATHS = 0.1;

  /** Takes the count of one part. */
  public interface PartSink {
    /** The receipt covers what is saved of this part alone. */
    void accept(int part, Count count, Receipt receipt);
  }

  private final Settings settings;
  private final Question question;
  private final boolean fromEach;
  private final Job job;

  private Inquiry(Settings settings, Question question, boolean fromEach) {
    this.settings = settings;
    this.question = question;
    this.fromEach = fromEach;
    job = settings.startJob();
  }

  /** Starts the clock for a question as it stands, which has one count. */
  public static Inquiry of(Settings settings, Question question) {
    return new Inquiry(settings, question, false);
  }

  /** Starts the clock for a question that has a count from each of its {@link #starts}. */
  public static Inquiry fromEach(Settings settings, Question question) {
    return new Inquiry(settings, question, true);
  }

  private Reduction reduce() {
    return new Reduction(question, fromEach, job);
  }

  private Chosen choose(List<Problem> problems) {
    return new MethodChoice(settings, problems, job).choose();
  }

  /** Returns the squares in reading order, unless the board is too big to be counted. */
  public List<Square> starts() {
    return Reduction.starts(question, job);
  }

  /** Estimates, but like a count gives up if the time is over before the work could begin. */
  public Estimate estimateInTime() {
    return estimate(job.watch());
  }

  /** Predicts what {@link #count} will take. */
  public Estimate estimate() {
    return estimate(new Watch(null, null, null));
  }

  private Estimate estimate(Watch watch) {
    try {
      List<Problem> problems = reduce().problems();
      if (problems.isEmpty()) {
        return Estimate.NOTHING;
      }
      watch.check();
      Candidate chosen = choose(problems).candidate();
      double work = work(problems);
      Cost cost = chosen.cost();
      return new Estimate(
          Optional.of(chosen.method()),
          chosen.seconds(work),
          cost.memory(),
          cost.disk(),
          cost.parts(),
          chosen.refusal(work).map(CountException::getMessage));
    } catch (CountException | OutOfMemoryError cause) {
      CountException failure = failure(cause);
      if (failure.reason() != Reason.TOO_BIG) {
        throw failure;
      }
      double endless = Double.POSITIVE_INFINITY;
      Method asked = settings.get(METHOD);
      Method method = asked == Method.AUTO ? Method.FRONTIER : asked;
      return new Estimate(
          Optional.of(method), endless, endless, 0, 1, Optional.ofNullable(failure.getMessage()));
    }
  }

  /** Returns a hash of how the question is split into parts; 0 if it is not, or is too big. */
  public long split() {
    try {
      CountingMethod method = CountingMethod.ofParts(settings.get(METHOD));
      long hash = 0;
      for (Problem problem : reduce().problems()) {
        hash = 31 * hash + (problem.isWhole() ? 0 : method.split(problem));
      }
      return hash;
    } catch (CountException tooBig) {
      return 0;
    }
  }

  /** Returns whether a count of this very question has left work that should not be lost. */
  public boolean isBegun() {
    List<Problem> problems = job.keepsCheckpoints() ? reduce().problems() : List.of();
    return !problems.isEmpty() && new MethodChoice(settings, problems, job).begun() != null;
  }

  /** Returns whether an earlier run has finished the costliest problem, and left its counts. */
  public boolean isSaved() {
    List<Problem> problems = job.keepsCheckpoints() ? reduce().problems() : List.of();
    return !problems.isEmpty() && choose(problems).candidate().isSaved();
  }

  /** Returns the one count, or one for each start, and adds what it has saved to the receipt. */
  public List<Count> count(Receipt receipt) {
    Reduction reduction = reduce();
    List<Problem> problems = reduction.problems();
    List<List<BigInteger>> results = new ArrayList<>();
    Optional<Computation> computation = Optional.empty();
    if (!problems.isEmpty()) {
      job.watch().check();
      Chosen chosen = choose(problems);
      results = solve(chosen.candidate(), problems, receipt);
      computation = Optional.of(chosen.computation());
    }
    job.watch().beginSpan(0, 1);
    job.watch().progress(1);
    return reduction.counts(results, computation);
  }

  private List<List<BigInteger>> solve(Candidate first, List<Problem> problems, Receipt receipt) {
    double work = work(problems);
    Optional<CountException> refusal = refusal(first, work);
    if (refusal.isPresent()) {
      throw refusal.get();
    }
    List<List<BigInteger>> results = new ArrayList<>();
    double done = 0;
    for (Problem problem : problems) {
      Candidate candidate = first;
      if (!results.isEmpty()) {
        job.watch().check();
        candidate = first.forProblem(problem);
      }
      double weight = weight(problem, problems);
      job.watch().beginSpan(done / work, (done + weight) / work);
      results.add(candidate.solve(receipt, results.size() < problems.size() - 1));
      done += weight;
    }
    return results;
  }

  private Optional<CountException> refusal(Candidate candidate, double work) {
    return settings.get(FORCED) || candidate.isSaved() ? Optional.empty() : candidate.refusal(work);
  }

  /**
   * Counts several parts from one trunk, each within the time limit; the question's own is the
   * last. Does nothing where they share no trunk, or may be refused.
   */
  public void countParts(List<Integer> parts, PartSink counts) {
    Reduction reduction = reduce();
    if (reduction.problems().size() != 1) {
      return;
    }
    Problem last = reduction.problems().get(0);
    Chosen chosen = choose(reduction.problems());
    Candidate candidate = chosen.candidate();
    if (candidate.solver instanceof MeetSolver meeting && refusal(candidate, 1).isEmpty()) {
      meeting.solveParts(
          parts,
          (part, directed) -> {
            List<BigInteger> result = List.of(directed);
            Receipt receipt = new Receipt();
            candidate.keep(last.withPart(new Part(part, last.part().of())), result, receipt);
            Count count =
                reduction.counts(List.of(result), Optional.of(chosen.computation())).get(0);
            counts.accept(part, count, receipt);
            receipt.release();
            job.watch().restartClock();
          });
    }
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
  public static CountException failure(Throwable cause) {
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
