package knights.engine.internal.job;

/** Ends a count early. The message is for the user. */
public class Stop extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why a count ends early. */
  public enum Cause {
    /** It needs more memory or disk than it may have. */
    TOO_BIG,
    /** Its time is up. */
    TIMED_OUT,
    /** Its caller asked it to. */
    CANCELLED,
    /** Its folder is damaged, in use, or cannot be written. */
    BAD_WORK_DIR
  }

  private final Cause reason;

  /** Creates the signal. */
  public Stop(Cause reason, String message) {
    super(message);
    this.reason = reason;
  }

  /** Returns why the count ended. */
  public Cause reason() {
    return reason;
  }
}
