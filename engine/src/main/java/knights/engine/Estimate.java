package knights.engine;

import java.util.Optional;

/**
 * What a count is likely to take on a given {@link Counter}.
 *
 * @param method the method that would count, never AUTO; empty if a short argument is enough
 * @param seconds the likely wall time; infinite if the method cannot do it at all
 * @param memory the likely peak of the heap, in bytes
 * @param disk the likely peak of the files on disk, in bytes
 * @param parts how many parts the count would go through, if it is too large to hold whole; else 1.
 *     Memory and disk are those of the largest.
 * @param refusal why the counter would refuse to start, if the count clearly cannot finish
 */
public record Estimate(
    Optional<Method> method,
    double seconds,
    double memory,
    double disk,
    int parts,
    Optional<String> refusal) {

  /** What a short argument takes. */
  public static final Estimate NOTHING =
      new Estimate(Optional.empty(), 0, 0, 0, 1, Optional.empty());

  /** Returns what this count and then another take. The longer names the method. */
  public Estimate then(Estimate next) {
    return new Estimate(
        next.seconds > seconds || method.isEmpty() ? next.method : method,
        seconds + next.seconds,
        Math.max(memory, next.memory),
        Math.max(disk, next.disk),
        Math.max(parts, next.parts),
        refusal.isPresent() ? refusal : next.refusal);
  }
}
