/** Recounts the rows of a table, and explains those that differ. */
@NullMarked
package knights.cli.verify;

import org.jspecify.annotations.NullMarked;
