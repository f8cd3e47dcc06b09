/** Draws counts, times and journeys. Only this package touches the chart library. */
@NullMarked
package knights.cli.plot;

import org.jspecify.annotations.NullMarked;
