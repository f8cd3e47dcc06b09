package knights.engine;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A count that did not finish. The message says why, in words for the user. */
public class CountException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why a count did not finish. Later releases may add reasons. */
  public enum Reason {
    /** It needs more memory, disk or time than it may have, or is past a limit. */
    TOO_BIG,
    /** Its time limit passed. */
    TIMED_OUT,
    /** Its caller cancelled it. */
    CANCELLED,
    /** Its folder is damaged, in use by another count, or cannot be written. */
    BAD_WORK_DIR
  }

  /** What could let a count that is too big go further. */
  public enum Remedy {
    /** A larger budget of memory. */
    MORE_MEMORY,
    /** A larger budget of disk. */
    MORE_DISK,
    /** A folder on a disk with more room. */
    ANOTHER_DISK,
    /** A forced counter, since only an estimate of its time stands in the way. */
    FORCE
  }

  private final Reason reason;
  private final EnumSet<Remedy> remedies = EnumSet.noneOf(Remedy.class);

  /** Creates a failure that no other exception caused. */
  public CountException(Reason reason, String message) {
    this(reason, message, null);
  }

  /** Creates a failure. */
  public CountException(Reason reason, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  /** Creates the failure of a count that is too big for its means. */
  public CountException(String message, Set<Remedy> remedies) {
    this(Reason.TOO_BIG, message);
    this.remedies.addAll(remedies);
  }

  /** Returns why the count did not finish. */
  public Reason reason() {
    return reason;
  }

  /** Returns what could help; nothing, if the count is past a limit of its method. */
  public Set<Remedy> remedies() {
    return Collections.unmodifiableSet(remedies);
  }
}
