package knights.engine;

import java.util.Optional;

/** What a count is likely to take on a given {@link Counter}. Immutable. */
public final class Estimate {
  /** What a short argument takes. */
  static final Estimate NOTHING = new Estimate(Optional.empty(), 0, 0, 0, Optional.empty());

  private final Optional<Method> method;
  private final double seconds;
  private final double memory;
  private final double disk;
  private final Optional<String> refusal;
  private final int parts;

  Estimate(
      Optional<Method> method,
      double seconds,
      double memory,
      double disk,
      Optional<String> refusal) {
    this(method, seconds, memory, disk, refusal, 1);
  }

  Estimate(
      Optional<Method> method,
      double seconds,
      double memory,
      double disk,
      Optional<String> refusal,
      int parts) {
    this.parts = parts;
    this.method = method;
    this.seconds = seconds;
    this.memory = memory;
    this.disk = disk;
    this.refusal = refusal;
  }

  /** Returns what this count and then another take. The longer names the method. */
  Estimate then(Estimate next) {
    return new Estimate(
        next.seconds > seconds || method.isEmpty() ? next.method : method,
        seconds + next.seconds,
        Math.max(memory, next.memory),
        Math.max(disk, next.disk),
        refusal.isPresent() ? refusal : next.refusal,
        Math.max(parts, next.parts));
  }

  /** Returns the method that would count, never AUTO; empty if a short argument is enough. */
  public Optional<Method> method() {
    return method;
  }

  /** Returns the likely wall time in seconds; infinite if the method cannot do it at all. */
  public double seconds() {
    return seconds;
  }

  /** Returns the likely peak of the heap, in bytes. */
  public double memory() {
    return memory;
  }

  /** Returns the likely peak of the files on disk, in bytes. */
  public double disk() {
    return disk;
  }

  /**
   * Returns how many parts the count would go through, if it is too large to hold whole; else 1.
   * Memory and disk are those of the largest.
   */
  public int parts() {
    return parts;
  }

  /** Returns why the counter would refuse to start, if the count clearly cannot finish. */
  public Optional<String> refusal() {
    return refusal;
  }
}
