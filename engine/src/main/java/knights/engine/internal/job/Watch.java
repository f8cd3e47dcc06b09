package knights.engine.internal.job;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Stops a count when its time is up or it is cancelled, and passes on its progress. Thread-safe.
 */
public final class Watch {
  private final @Nullable Duration limit;
  private final @Nullable BooleanSupplier cancelled;
  private final @Nullable DoubleConsumer listener;
  private final @Nullable Effort effort;
  private volatile long started = System.nanoTime();
  private double reported = -1;
  private double spanStart;
  private double spanLength = 1;

  /** Starts the clock. Each argument may be absent. */
  public Watch(
      @Nullable Duration limit,
      @Nullable BooleanSupplier cancelled,
      @Nullable DoubleConsumer listener) {
    this(limit, cancelled, listener, null);
  }

  /** Starts the clock of a count whose work may be added up. */
  public Watch(
      @Nullable Duration limit,
      @Nullable BooleanSupplier cancelled,
      @Nullable DoubleConsumer listener,
      @Nullable Effort effort) {
    this.effort = effort;
    this.limit = limit;
    this.cancelled = cancelled;
    this.listener = listener;
  }

  /**
   * Throws {@link CountException} if the count must end. Workers call it every few milliseconds.
   */
  public void check() {
    if (cancelled != null && cancelled.getAsBoolean()) {
      throw new CountException(Reason.CANCELLED, "cancelled");
    }
    if (limit != null && Duration.ofNanos(System.nanoTime() - started).compareTo(limit) > 0) {
      throw new CountException(
          Reason.TIMED_OUT, "not done within the time limit of " + limit.toMillis() / 1e3 + " s");
    }
  }

  /** Returns where to add up the work, if anyone wants to know. */
  public @Nullable Effort effort() {
    return effort;
  }

  /** Gives the count its whole time limit again. */
  public void restartClock() {
    started = System.nanoTime();
  }

  /** Makes the reports that follow describe one span of the work, between two fractions. */
  public synchronized void beginSpan(double start, double end) {
    spanStart = start;
    spanLength = end - start;
  }

  /** Reports the fraction of the work that is done, from 0 to 1. It never goes back. */
  public void progress(double done) {
    if (listener != null) {
      synchronized (this) {
        double overall = Math.min(1, spanStart + spanLength * Math.min(1, done));
        if (overall > reported) {
          reported = overall;
          listener.accept(overall);
        }
      }
    }
  }
}
