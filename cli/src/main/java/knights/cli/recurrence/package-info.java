/** {@code knights recurrence}: the law that a strip's counts follow. */
@NullMarked
package knights.cli.recurrence;

import org.jspecify.annotations.NullMarked;
