/** Short arguments that a board has no tour. Not API. */
@NullMarked
package knights.engine.internal.survey;

import org.jspecify.annotations.NullMarked;
