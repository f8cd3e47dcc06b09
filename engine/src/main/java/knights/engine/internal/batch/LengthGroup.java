package knights.engine.internal.batch;

import static knights.engine.internal.count.Settings.EARLIER;
import static knights.engine.internal.count.Settings.FORCED;
import static knights.engine.internal.count.Settings.METHOD;
import static knights.engine.internal.count.Settings.VARIANT;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import knights.engine.Amounts;
import knights.engine.Computation;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.Estimate;
import knights.engine.Method;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.internal.count.Inquiry;
import knights.engine.internal.count.Receipt;
import knights.engine.internal.count.Reduction;
import knights.engine.internal.count.Settings;
import knights.engine.internal.frontier.SavedCounts;
import knights.engine.internal.frontier.whole.EveryLength;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.survey.Survey;
import org.jspecify.annotations.Nullable;

/**
 * The lengths of one plain strip, or any one question. The frontier method counts many lengths in
 * one pass; what gains nothing by it is counted alone, shortest first.
 */
final class LengthGroup extends QuestionGroup {
  /** Smaller boards need no estimate. Alone they are as quick, and find more reasons for a 0. */
  private static final int LEAST_SQUARES = 33;

  /** Weighing the other methods would cost a pass this quick more than they could save. */
  private static final double QUICK_PASS_SECONDS = 2;

  /** Estimates are rough, so a recount is tried unless it looks this many times too long. */
  private static final double SLACK = 3;

  /** A recount may spend this many passes, or this long, on taking lengths by another method. */
  private static final double RECOUNT_PASSES = 2;

  private static final double RECOUNT_SECONDS = 1;

  /** A pass has one order, in long stages or short ones. A higher variant would repeat them. */
  private static final int LAST_VARIANT = 1;

  /** The lengths that are to share a pass, shortest first. */
  private final List<Question> shared = new ArrayList<>();

  private long mostSquares;

  /** The longest length that is worth an estimate, and that estimate if the plan has needed it. */
  private @Nullable Question longest;

  private @Nullable Estimate estimate;

  LengthGroup(Lanes lanes) {
    super(lanes);
  }

  /** Returns what is equal for the twins of one group. */
  static Object key(Question twin) {
    return isPlain(twin)
        ? List.of(twin.piece(), twin.kind(), twin.board().rows(), twin.from(), twin.to())
        : twin;
  }

  private static boolean isPlain(Question question) {
    Board board = question.board();
    return question.isBasic() && board.shape() == Shape.PLAIN && board.holes().isEmpty();
  }

  /** Returns whether a question's board could be one length of a pass. */
  static boolean isStrip(Question question) {
    long squares = question.board().squareCount();
    return isPlain(question) && squares >= LEAST_SQUARES && squares <= Reduction.MAX_CELLS;
  }

  /** Uses only the arguments that need no graph, or a strip would take quadratic time. */
  private static boolean isSettled(Question question) {
    return Survey.of(question.board(), question.piece()).against(question).isPresent();
  }

  private List<Question> shortestFirst() {
    List<Question> lengths = new ArrayList<>(open.keySet());
    // Each lambda that a small count meets adds to its start-up.
    if (lengths.size() > 1) {
      lengths.sort((one, other) -> Integer.compare(one.board().cols(), other.board().cols()));
    }
    return lengths;
  }

  @Override
  void plan(Settings settings) {
    List<Question> lengths = shortestFirst();
    mostSquares = lengths.get(lengths.size() - 1).board().squareCount();
    if (lengths.size() == 1 && mostSquares < LEAST_SQUARES) {
      return;
    }
    // These are answered at once, so that no failure of a shorter length falls on them.
    for (Question twin : lengths.size() > 1 ? lengths : List.<Question>of()) {
      if (isSettled(twin)) {
        startClock();
        countAndAnswer(twin, twin, settings.silent());
      }
    }
    lengths.removeIf(twin -> twin.board().squareCount() < LEAST_SQUARES || !open.containsKey(twin));
    if (lengths.isEmpty()) {
      return;
    }
    longest = lengths.get(lengths.size() - 1);
    if (lengths.size() > 1 || settings.has(EARLIER)) {
      estimate = estimateLongest(settings, lengths);
      if (settings.has(EARLIER) && !settings.get(FORCED)) {
        estimate = dropHopeless(settings, lengths, estimate);
      }
    }
    if (settings.get(METHOD) == Method.AUTO || settings.get(METHOD) == Method.FRONTIER) {
      lengths.removeIf(twin -> !isStrip(twin) || twin.kind() == Kind.UNCLOSABLE);
      int alone = estimate == null ? 0 : alone(settings, lengths, estimate);
      shared.addAll(lengths.subList(alone, lengths.size()));
    }
  }

  @Override
  @Nullable Estimate estimate(Settings settings) {
    return estimate != null || longest == null ? estimate : estimate(settings, longest);
  }

  private static Estimate estimateLongest(Settings settings, List<Question> lengths) {
    Question longest = lengths.get(lengths.size() - 1);
    if (lengths.size() > 1 && settings.get(METHOD) == Method.AUTO && !settings.has(EARLIER)) {
      Estimate pass = estimate(settings.firstCountBy(Method.FRONTIER), longest);
      if (pass.seconds() < QUICK_PASS_SECONDS && pass.refusal().isEmpty()) {
        return pass;
      }
    }
    return estimate(settings, longest);
  }

  private static Estimate estimate(Settings settings, Question question) {
    return estimateInTime(settings, Inquiry.of(settings, question));
  }

  /** Refuses what clearly cannot finish, and returns the estimate of the longest that is left. */
  private Estimate dropHopeless(Settings settings, List<Question> lengths, Estimate longest) {
    double limit = settings.limitSeconds();
    if (longest.seconds() <= limit && longest.refusal().isEmpty()) {
      return longest;
    }
    Estimate kept = Estimate.NOTHING;
    for (Iterator<Question> each = lengths.iterator(); each.hasNext(); ) {
      Question twin = each.next();
      Estimate own = estimate(settings.firstCountBy(settings.get(METHOD)), twin);
      // The limit starts afresh at each length, which costs only what it adds to the pass.
      double seconds = own.seconds() - kept.seconds();
      if (own.refusal().isEmpty() && seconds <= SLACK * limit) {
        kept = own;
      } else {
        String tooLong =
            "it would take about "
                + Amounts.time(seconds)
                + ", and the time limit is "
                + Amounts.time(limit);
        String why = own.refusal().orElse(tooLong);
        fail(twin, new CountException(Reason.TOO_BIG, why), OptionalDouble.empty());
        each.remove();
      }
    }
    return kept;
  }

  /** Returns how many of the shortest lengths are better counted alone, by other methods. */
  private static int alone(Settings settings, List<Question> lengths, Estimate longest) {
    boolean avoidsPass = avoidsPass(settings);
    if (lengths.size() < 2 || (isFrontier(longest) && !avoidsPass)) {
      return 0;
    }
    Job job = passJob(settings);
    Problem last = job.keepsCheckpoints() ? upright(lengths.get(lengths.size() - 1), job) : null;
    if (last != null && new EveryLength(last, job).hasCheckpoint()) {
      return 0;
    }
    double pass =
        estimate(settings.firstCountBy(Method.FRONTIER), lengths.get(lengths.size() - 1)).seconds();
    double budget = avoidsPass ? Math.max(RECOUNT_SECONDS, RECOUNT_PASSES * pass) : pass;
    for (int i = 0; i < lengths.size() && Double.isFinite(pass); i++) {
      // Only all lengths alone can save the pass, and the longest show soonest that they do not.
      Estimate own = estimate(settings, lengths.get(avoidsPass ? i : lengths.size() - 1 - i));
      budget -= own.seconds();
      if (budget < 0 || (avoidsPass && isFrontier(own))) {
        return avoidsPass ? i : 0;
      }
    }
    return lengths.size();
  }

  private static boolean isFrontier(Estimate estimate) {
    return estimate.method().orElse(Method.FRONTIER) == Method.FRONTIER;
  }

  @Override
  void count(Settings settings) {
    shared.retainAll(open.keySet());
    for (Question twin : shortestFirst()) {
      if (!shared.isEmpty() && twin.equals(shared.get(0))) {
        tryPass(settings);
        shared.clear();
      }
      if (open.containsKey(twin)) {
        countAlone(twin, settings.reporting((double) twin.board().squareCount() / mostSquares));
      }
    }
  }

  private void countAlone(Question twin, Settings settings) {
    // The board as it was asked about may have a checkpoint, which its twin would not take up.
    Question asked = Objects.requireNonNull(open.get(twin)).get(0).question();
    boolean begun = !asked.equals(twin) && Inquiry.of(settings, asked).isBegun();
    Question counted = begun ? asked : twin;
    settings.announce(asked);
    countAndAnswer(twin, counted, settings);
  }

  /** A pass may be too big only because of its longer boards, so then each is tried alone. */
  private void tryPass(Settings settings) {
    try {
      pass(settings);
    } catch (CountException
        | OutOfMemoryError
        | CancellationException
        | RejectedExecutionException cause) {
      CountException failure = Inquiry.failure(cause);
      if (failure.reason() != Reason.TOO_BIG) {
        throw failure;
      }
    }
  }

  /** Does nothing if the longest needs no count, or if it may not fit where shorter ones would. */
  private void pass(Settings settings) {
    Job job = passJob(settings);
    // One length alone joins a pass only to take up the checkpoint of one that was cut short.
    if (shared.size() == 1 && !job.keepsCheckpoints()) {
      return;
    }
    Problem problem = upright(shared.get(shared.size() - 1), job);
    if (problem == null) {
      return;
    }
    SavedCounts saved = SavedCounts.by("one pass for every length", problem, job);
    List<BigInteger> known = saved.read();
    if (known != null) {
      answerLongest(known.get(0), saved, settings);
      if (!shared.isEmpty()) {
        pass(settings);
      }
      return;
    }
    EveryLength pass = new EveryLength(problem, job);
    job.watch().check();
    if (!pass.hasCheckpoint()
        && (shared.size() == 1 || job.variant() > LAST_VARIANT || !pass.fits())) {
      return;
    }
    List<Integer> sizes = new ArrayList<>();
    for (Question twin : shared) {
      sizes.add((int) twin.board().squareCount());
    }
    settings.announce(shared.get(0));
    pass.count(
        sizes,
        directed -> {
          if (directed != null && shared.size() == 1) {
            saved.write(List.of(directed));
            answerLongest(directed, saved, settings);
          } else {
            passed(directed, settings.silent());
          }
          job.watch().restartClock();
        });
  }

  /** Returns whether these are recounts of what the usual pass has made, or is likely to have. */
  private static boolean avoidsPass(Settings settings) {
    Method earlier = settings.find(EARLIER);
    return earlier == Method.FRONTIER || earlier == Method.AUTO;
  }

  private static int passVariant(Settings settings) {
    return settings.get(VARIANT) + (avoidsPass(settings) ? 1 : 0);
  }

  private static Job passJob(Settings settings) {
    return settings.startJob().withVariant(passVariant(settings));
  }

  /** Returns the problem of a pass that ends at a length, unless that length needs no count. */
  private static @Nullable Problem upright(Question length, Job job) {
    Board board = length.board();
    Question upright = board.cols() > board.rows() ? Twins.transposed(length) : length;
    List<Problem> problems = new Reduction(upright, false, job).problems();
    return problems.isEmpty() ? null : problems.get(0);
  }

  /**
   * Answers the next length, which the pass's checkpoint keeps within reach until the caller has
   * it. Without a count, the checkpoint of an earlier pass has left it behind.
   */
  private void passed(@Nullable BigInteger directed, Settings settings) {
    Question twin = shared.remove(0);
    if (directed == null) {
      countAlone(twin, settings);
    } else {
      answer(
          twin,
          twin,
          byPass(twin, directed, settings),
          OptionalDouble.empty(),
          settings,
          new Receipt());
    }
    settings.announce(shared.get(0));
  }

  /** The pass has no checkpoint any more, so the longest length has a saved count in its place. */
  private void answerLongest(BigInteger directed, SavedCounts saved, Settings settings) {
    Question twin = shared.remove(shared.size() - 1);
    Receipt receipt = new Receipt();
    receipt.covers(saved);
    answer(twin, twin, byPass(twin, directed, settings), charge(), settings, receipt);
    receipt.release();
  }

  private static Count byPass(Question twin, BigInteger directed, Settings settings) {
    Computation pass = new Computation(Method.FRONTIER, passVariant(settings), false);
    return Reduction.count(twin, directed, Optional.of(pass), Optional.empty());
  }

  /** The way to a longer board leads through the one that failed, so none of them is tried. */
  @Override
  void giveUp(CountException failure) {
    List<Question> lengths = shortestFirst();
    Board failed = lengths.get(0).board();
    String status = failure.reason().name().toLowerCase(Locale.ROOT).replace('_', '-');
    String why = "not tried, as the shorter " + failed.rows() + "x" + failed.cols() + " is ";
    CountException untried = new CountException(failure.reason(), why + status, failure);
    fail(lengths.get(0), failure, charge());
    for (Question twin : lengths.subList(1, lengths.size())) {
      fail(twin, untried, OptionalDouble.empty());
    }
  }
}
