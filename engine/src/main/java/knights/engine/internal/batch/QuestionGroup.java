package knights.engine.internal.batch;

import static knights.engine.internal.count.Settings.MEMORY;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import knights.engine.Answer;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.Estimate;
import knights.engine.board.Question;
import knights.engine.internal.count.Inquiry;
import knights.engine.internal.count.Receipt;
import knights.engine.internal.count.Settings;
import org.jspecify.annotations.Nullable;

/** Questions of a batch that are counted together. One thread uses a group at a time. */
abstract sealed class QuestionGroup permits LengthGroup, PartGroup, StartGroup {
  /** The requests that still lack an answer, under the first of their twins. */
  final Map<Question, List<Request>> open = new LinkedHashMap<>();

  private final Lanes lanes;

  /** When the work began that no answer has been charged for. */
  private long clock;

  QuestionGroup(Lanes lanes) {
    this.lanes = lanes;
  }

  /** Decides how to count. */
  void plan(Settings settings) {}

  /** Returns what the plan will take, or null if it is sure to be little. */
  abstract @Nullable Estimate estimate(Settings settings);

  /** Answers what is open, or throws at the first failure, and leaves the rest open. */
  abstract void count(Settings settings);

  /** Answers the question in hand with a failure, and any others that it dooms. */
  abstract void giveUp(CountException failure);

  /** Returns how many time limits it may use up. */
  int limits() {
    return open.size();
  }

  /** Returns the place in the batch of its first request. */
  long place() {
    long first = Long.MAX_VALUE;
    for (List<Request> requests : open.values()) {
      first = Math.min(first, requests.get(0).index());
    }
    return first;
  }

  /** Counts what is still wanted. Unless this is the last try, a failure leaves the rest open. */
  void run(Settings settings, boolean lastTry) {
    open.values().removeIf(requests -> !isWanted(requests));
    startClock();
    while (!open.isEmpty()) {
      try {
        count(settings);
      } catch (CountException
          | OutOfMemoryError
          | CancellationException
          | RejectedExecutionException cause) {
        CountException failure = Inquiry.failure(cause);
        Reason reason = failure.reason();
        // In company, a work folder may be busy with another group's count of the same problem.
        if (!lastTry && reason != Reason.CANCELLED) {
          return;
        } else if (reason != Reason.TOO_BIG && reason != Reason.TIMED_OUT) {
          throw failure;
        }
        giveUp(failure);
      }
    }
  }

  private static boolean isWanted(List<Request> requests) {
    for (Request request : requests) {
      if (request.wanted().getAsBoolean()) {
        return true;
      }
    }
    return false;
  }

  /** Returns an estimate; if there is no time even for that, one of a count that times out. */
  static Estimate estimateInTime(Settings settings, Inquiry inquiry) {
    try {
      return inquiry.estimateInTime();
    } catch (CountException failure) {
      if (failure.reason() != Reason.TIMED_OUT) {
        throw failure;
      }
      double seconds = settings.limitSeconds();
      return new Estimate(
          Optional.empty(), seconds, (double) settings.get(MEMORY), 0, 1, Optional.empty());
    }
  }

  void startClock() {
    clock = System.nanoTime();
  }

  /** Returns the time that no answer has been charged for, which the caller must charge. */
  OptionalDouble charge() {
    long started = clock;
    startClock();
    return OptionalDouble.of((clock - started) / 1e9);
  }

  /** Answers a twin's requests with the count of one of them, and charges the first. */
  void answer(
      Question twin,
      Question counted,
      Count count,
      OptionalDouble seconds,
      Settings settings,
      Receipt receipt) {
    List<Answer> answers = new ArrayList<>();
    for (Request request : Objects.requireNonNull(open.get(twin))) {
      // A note may name a square or a side, which a twin has elsewhere.
      boolean fits = count.note().isEmpty() || request.question().equals(counted);
      Count own =
          fits ? count : Inquiry.of(settings.silent(), request.question()).count(receipt).get(0);
      OptionalDouble charged = answers.isEmpty() ? seconds : OptionalDouble.empty();
      answers.add(
          new Answer(
              request.index(), request.question(), Optional.of(own), Optional.empty(), charged));
      receipt.hold();
    }
    send(twin, answers, List.of(receipt));
  }

  /** Counts one of a twin's forms by itself, and answers the twin's requests. */
  void countAndAnswer(Question twin, Question counted, Settings settings) {
    Receipt receipt = new Receipt();
    Count count = Inquiry.of(settings, counted).count(receipt).get(0);
    answer(twin, counted, count, charge(), settings, receipt);
    receipt.release();
  }

  /** Answers a twin's requests with a failure, and charges the first. */
  void fail(Question twin, CountException failure, OptionalDouble seconds) {
    List<Answer> answers = new ArrayList<>();
    for (Request request : Objects.requireNonNull(open.get(twin))) {
      OptionalDouble charged = answers.isEmpty() ? seconds : OptionalDouble.empty();
      answers.add(
          new Answer(
              request.index(),
              request.question(),
              Optional.empty(),
              Optional.of(failure),
              charged));
    }
    send(twin, answers, List.of());
  }

  private void send(Question twin, List<Answer> answers, List<Receipt> receipts) {
    List<Request> requests = Objects.requireNonNull(open.remove(twin));
    long sent = System.nanoTime();
    lanes.report(
        () -> {
          for (int i = 0; i < answers.size(); i++) {
            requests.get(i).sink().accept(answers.get(i), receipts);
          }
        });
    // The time that the caller takes over an answer is no count's.
    clock += System.nanoTime() - sent;
  }
}
