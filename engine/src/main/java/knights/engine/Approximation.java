package knights.engine;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * A sampled answer to a question. Its mean, over many seeds, is the count.
 *
 * @param value the number of tours, rounded to the last digit of the error. Unclosable paths are a
 *     difference, so where there are next to none it may be below 0.
 * @param standardError to two digits; the count lies within twice this of the value about 19 times
 *     in 20
 * @param undirected whether a tour and its reverse count as one, as they do wherever {@link
 *     Count#undirected} has a value
 * @param runs the number of independent runs that the error comes from
 * @param exact the count, if a short argument gave it. Then there is no run, and no error.
 */
public record Approximation(
    BigDecimal value,
    BigDecimal standardError,
    boolean undirected,
    long runs,
    Optional<Count> exact) {}
