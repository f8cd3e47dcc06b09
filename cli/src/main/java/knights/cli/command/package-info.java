/** A class for each command, and nothing else. */
@NullMarked
package knights.cli.command;

import org.jspecify.annotations.NullMarked;
