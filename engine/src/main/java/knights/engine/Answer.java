package knights.engine;

import java.util.Optional;
import java.util.OptionalDouble;
import knights.engine.board.Question;

/**
 * What came of one question of a batch: a count, or a failure.
 *
 * @param index the question's place in the batch, from 0
 * @param question the question as it was asked
 * @param count the count, unless it failed
 * @param failure why there is no count: it was too big, or it timed out
 * @param seconds the wall time of the work that gave this answer. Shared work is charged to one of
 *     its answers, such as the longest board of a strip, and the others have no time.
 */
public record Answer(
    long index,
    Question question,
    Optional<Count> count,
    Optional<CountException> failure,
    OptionalDouble seconds) {

  /** Returns the count, or throws its failure. */
  public Count orElseThrow() {
    if (failure.isPresent()) {
      throw failure.get();
    }
    return count.orElseThrow();
  }
}
