package knights.engine;

import org.jspecify.annotations.Nullable;

/** A count that did not finish. The message says why, in words for the user. */
public final class CountException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why a count did not finish. Later releases may add reasons. */
  public enum Reason {
    /** It needs more memory or disk than it may have. */
    TOO_BIG,
    /** Its time limit passed. */
    TIMED_OUT,
    /** Its caller cancelled it. */
    CANCELLED,
    /** Its folder is damaged, in use by another count, or cannot be written. */
    BAD_WORK_DIR
  }

  private final Reason reason;

  /** Creates the exception. */
  public CountException(Reason reason, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  /** Returns why the count did not finish. */
  public Reason reason() {
    return reason;
  }
}
