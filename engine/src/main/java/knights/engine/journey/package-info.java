/**
 * Least-time journeys over a numbered grid: start on 1 as a knight, bishop or rook, and land on
 * each number in turn. A move takes a second, and so does a swap of piece.
 *
 * <p>{@link knights.engine.journey.JourneySolver} solves one board, and {@link
 * knights.engine.journey.JourneyPipeline} many at once. Inside, a square is {@code row * size +
 * col}.
 */
@NullMarked
package knights.engine.journey;

import org.jspecify.annotations.NullMarked;
