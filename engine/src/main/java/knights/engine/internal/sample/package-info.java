/**
 * Approximate counts, by sampling. Not API.
 *
 * <p>A {@code Course} lists a problem's edges in a narrow order. A {@code Population} of partial
 * tours takes or leaves each edge at random, and gives one unbiased value: a run. {@code Odds} only
 * steer those choices, so they bear on the error and never on the mean. {@code Sampling} makes many
 * independent runs, and finds the error from their spread.
 */
@NullMarked
package knights.engine.internal.sample;

import org.jspecify.annotations.NullMarked;
