/** A board as a graph, which is all that the counters see. Not API. */
@NullMarked
package knights.engine.internal.graph;

import org.jspecify.annotations.NullMarked;
