/** Counts tours exactly. Start at {@link knights.engine.Counter}. */
@NullMarked
package knights.engine;

import org.jspecify.annotations.NullMarked;
