package knights.engine.internal.job;

/** Ends a count early. The message is for the user. */
public final class Stop extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why a count ends early. */
  public enum Reason {
    /** It needs more memory or disk than it may have. */
    TOO_BIG,
    /** Its time is up. */
    TIMED_OUT,
    /** Its caller asked it to. */
    CANCELLED,
    /** Its folder is damaged, in use, or cannot be written. */
    BAD_WORK_DIR
  }

  private final Reason reason;

  /** Creates the signal. */
  public Stop(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /** Returns why the count ended. */
  public Reason reason() {
    return reason;
  }
}
