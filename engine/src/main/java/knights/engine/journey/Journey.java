package knights.engine.journey;

/**
 * The best that can be done on one board.
 *
 * @param time the least number of seconds
 * @param swaps the fewest swaps among the journeys of that time
 */
public record Journey(int time, int swaps) {}
