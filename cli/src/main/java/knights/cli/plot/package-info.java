/** {@code knights plot}: charts of counts, times and journeys. */
@NullMarked
package knights.cli.plot;

import org.jspecify.annotations.NullMarked;
