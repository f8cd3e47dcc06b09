package knights.engine;

import java.util.Optional;
import java.util.OptionalDouble;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/** What came of one question of a batch: a count, or a failure. Immutable. */
public final class Answer {
  private final long index;
  private final Question question;
  private final @Nullable Count count;
  private final @Nullable CountException failure;
  private final OptionalDouble seconds;

  Answer(
      long index,
      Question question,
      @Nullable Count count,
      @Nullable CountException failure,
      OptionalDouble seconds) {
    this.index = index;
    this.question = question;
    this.count = count;
    this.failure = failure;
    this.seconds = seconds;
  }

  /** Returns the question's place in the batch, from 0. */
  public long index() {
    return index;
  }

  /** Returns the question as it was asked. */
  public Question question() {
    return question;
  }

  /** Returns the count, unless it failed. */
  public Optional<Count> count() {
    return Optional.ofNullable(count);
  }

  /** Returns the count, or throws its failure. */
  public Count orElseThrow() {
    if (count == null) {
      throw failure().orElseThrow();
    }
    return count;
  }

  /** Returns why there is no count: it was too big, or it timed out. */
  public Optional<CountException> failure() {
    return Optional.ofNullable(failure);
  }

  /**
   * Returns the wall time of the work that gave this answer. Shared work is charged to one of its
   * answers, such as the longest board of a strip, and the others have no time.
   */
  public OptionalDouble seconds() {
    return seconds;
  }

  @Override
  public String toString() {
    return question + ": " + (failure == null ? count : failure.getMessage());
  }
}
