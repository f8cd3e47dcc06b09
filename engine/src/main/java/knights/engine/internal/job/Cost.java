package knights.engine.internal.job;

/**
 * What a count is likely to take. Infinite seconds mean that the method cannot do it at all.
 *
 * @param coreSeconds the time on one core
 * @param memory the peak bytes of heap
 * @param disk the peak bytes of files
 */
public record Cost(double coreSeconds, double memory, double disk) {}
