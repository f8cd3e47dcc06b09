/**
 * Least-time journeys over a numbered grid, as knight, bishop and rook.
 *
 * <p>Start at {@link knights.engine.internal.journey.JourneySolver}. A square is {@code row * size
 * + col} throughout.
 */
@NullMarked
package knights.engine.internal.journey;

import org.jspecify.annotations.NullMarked;
