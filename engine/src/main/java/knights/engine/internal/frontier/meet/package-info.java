/** Counting by sweeping half of a graph, and meeting that half with the other. Not API. */
@NullMarked
package knights.engine.internal.frontier.meet;

import org.jspecify.annotations.NullMarked;
