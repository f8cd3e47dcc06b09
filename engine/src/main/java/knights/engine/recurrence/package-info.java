/** The law that a strip's counts follow: {@link knights.engine.recurrence.RecurrenceFinder}. */
@NullMarked
package knights.engine.recurrence;

import org.jspecify.annotations.NullMarked;
