package knights.engine;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.batch.Lanes;
import knights.engine.internal.batch.Twins;
import org.jspecify.annotations.Nullable;

/** Paths from several squares of one board. One count from each square answers them all. */
final class StartGroup extends QuestionGroup {
  /** A count from each square that is this short is not worth more estimates. */
  private static final double SHORT_SECONDS = 0.2;

  /** The board as it was first asked about, with no start. */
  private final Question free;

  private @Nullable Estimate estimate;

  StartGroup(Lanes lanes, Question asked) {
    super(lanes);
    free = asked.withoutEnds();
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
    Estimate together = estimate(settings, free, /* fromEach= */ true);
    estimate = together;
    if (settings.earlier == null && isWhole()) {
      return true;
    }
    if (together.refusal().isPresent() || together.seconds() > settings.limitSeconds()) {
      return false;
    }
    double apart = SHORT_SECONDS;
    for (Question twin : open.keySet()) {
      if (apart < together.seconds()) {
        apart += estimate(settings, twin, /* fromEach= */ false).seconds();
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
  @Nullable Estimate plan(Settings settings) {
    return estimate;
  }

  @Override
  void count(Settings settings) {
    settings.announce(free);
    Receipt receipt = new Receipt();
    Map<Square, Count> counts = new Inquiry(settings, free).countFromEach(receipt);
    OptionalDouble seconds = charge();
    for (Map.Entry<Square, Count> each : counts.entrySet()) {
      Question counted = free.withFrom(each.getKey());
      Question twin = Twins.first(counted);
      if (open.containsKey(twin)) {
        answer(twin, counted, each.getValue(), seconds, settings, receipt);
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
