/** The command line: options, files and progress, and a class for each command. Not an API. */
@NullMarked
package knights.cli;

import org.jspecify.annotations.NullMarked;
