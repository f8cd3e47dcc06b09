/** Counting by a search that follows the tours. Not API. */
@NullMarked
package knights.engine.internal.backtrack;

import org.jspecify.annotations.NullMarked;
