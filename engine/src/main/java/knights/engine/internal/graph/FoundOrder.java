package knights.engine.internal.graph;

import org.jspecify.annotations.Nullable;

/**
 * An order that was found from a graph's edges alone.
 *
 * @param mirror a symmetry that only swaps neighbours in the order, if it has one
 * @param width the most vertices that it holds at once: a frontier, and the vertex in hand
 * @param states a guess at the states of all its cuts
 */
@SuppressWarnings("ArrayRecordComponent")
public record FoundOrder(int[] vertices, int @Nullable [] mirror, int width, double states) {}
