/** Plans the counts of sweep, verify and judge. */
@NullMarked
package knights.cli.batch;

import org.jspecify.annotations.NullMarked;
