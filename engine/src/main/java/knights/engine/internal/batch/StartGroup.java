package knights.engine.internal.batch;

import static knights.engine.internal.count.Settings.EARLIER;

import java.util.List;
import java.util.OptionalDouble;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.Estimate;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.count.Inquiry;
import knights.engine.internal.count.Receipt;
import knights.engine.internal.count.Settings;
import org.jspecify.annotations.Nullable;

/** Paths from several squares of one board. One count from each square answers them all. */
final class StartGroup extends QuestionGroup {
  /** A count from each square that is this short is not worth more estimates. */
  private static final double SHORT_SECONDS = 0.2;

  /** The question as it was first asked, whose start does not matter. */
  private final Question free;

  private @Nullable Estimate estimate;

  StartGroup(Lanes lanes, Question free) {
    super(lanes);
    this.free = free;
  }

  /** Returns what is equal for the twins of one group, or null if this one can join none. */
  static @Nullable Question key(Question twin) {
    boolean joins = twin.isBasic() && twin.from().isPresent() && twin.to().isEmpty();
    return joins ? twin.withoutEnds() : null;
  }

  /** Returns whether counting from each square beats counting from each one that is wanted. */
  boolean pays(Settings settings) {
    if (open.size() < 2) {
      return false;
    }
    Estimate together = estimateInTime(settings, Inquiry.fromEach(settings, free));
    estimate = together;
    if (!settings.has(EARLIER) && isWhole()) {
      return true;
    }
    if (together.refusal().isPresent() || together.seconds() > settings.limitSeconds()) {
      return false;
    }
    double apart = SHORT_SECONDS;
    for (Question twin : open.keySet()) {
      if (apart < together.seconds()) {
        apart += estimateInTime(settings, Inquiry.of(settings, twin)).seconds();
      }
    }
    return apart >= together.seconds();
  }

  private boolean isWhole() {
    long requests = 0;
    for (List<Request> twins : open.values()) {
      requests += twins.stream().map(Request::question).distinct().count();
    }
    return requests >= free.board().squareCount();
  }

  @Override
  @Nullable Estimate estimate(Settings settings) {
    return estimate;
  }

  @Override
  void count(Settings settings) {
    settings.announce(free);
    Receipt receipt = new Receipt();
    Inquiry inquiry = Inquiry.fromEach(settings, free);
    List<Count> counts = inquiry.count(receipt);
    List<Square> starts = inquiry.starts();
    OptionalDouble seconds = charge();
    for (int i = 0; i < starts.size(); i++) {
      Question counted = free.withFrom(starts.get(i));
      Question twin = open.containsKey(counted) ? counted : Twins.first(counted);
      if (open.containsKey(twin)) {
        answer(twin, counted, counts.get(i), seconds, settings, receipt);
        seconds = OptionalDouble.empty();
      }
    }
    receipt.release();
  }

  @Override
  void giveUp(CountException failure) {
    OptionalDouble seconds = charge();
    for (Question twin : List.copyOf(open.keySet())) {
      fail(twin, failure, seconds);
      seconds = OptionalDouble.empty();
    }
  }

  @Override
  int limits() {
    return 1;
  }
}
