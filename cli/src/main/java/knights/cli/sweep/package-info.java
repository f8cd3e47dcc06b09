/** The {@code sweep} command: a range of boards, or a file of graphs, into one table. */
@NullMarked
package knights.cli.sweep;

import org.jspecify.annotations.NullMarked;
