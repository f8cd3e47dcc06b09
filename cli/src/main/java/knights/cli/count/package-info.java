/** {@code knights count}: the tours of one board, or of each graph in a file. */
@NullMarked
package knights.cli.count;

import org.jspecify.annotations.NullMarked;
