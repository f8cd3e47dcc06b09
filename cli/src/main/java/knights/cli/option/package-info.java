/** Flags and their values. */
@NullMarked
package knights.cli.option;

import org.jspecify.annotations.NullMarked;
