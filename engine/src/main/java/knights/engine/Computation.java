package knights.engine;

/**
 * How a count was made.
 *
 * @param method the method that ran, never AUTO
 * @param variant which of its plans it followed, from 0
 * @param repeat true if it was to {@linkplain Counter#recounting check} an earlier count, and only
 *     the same computation was within reach; then it confirms nothing
 */
public record Computation(Method method, int variant, boolean repeat) {}
