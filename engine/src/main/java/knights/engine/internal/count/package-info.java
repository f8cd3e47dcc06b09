/** One question: its reduction to problems, and the choice of a method. Not API. */
@NullMarked
package knights.engine.internal.count;

import org.jspecify.annotations.NullMarked;
