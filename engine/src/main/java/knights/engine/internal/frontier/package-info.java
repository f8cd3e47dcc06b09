/** Counting by one sweep that merges partial tours with the same future. Not API. */
@NullMarked
package knights.engine.internal.frontier;

import org.jspecify.annotations.NullMarked;
