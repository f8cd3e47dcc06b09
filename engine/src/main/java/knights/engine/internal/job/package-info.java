/** What every counting method is given, and what it gives back. Not API. */
@NullMarked
package knights.engine.internal.job;

import org.jspecify.annotations.NullMarked;
