/** Progress, messages and exit codes. */
@NullMarked
package knights.cli.terminal;

import org.jspecify.annotations.NullMarked;
