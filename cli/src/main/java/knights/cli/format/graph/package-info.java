/** Reads graph files. Start at {@link knights.cli.format.graph.GraphFile}. */
@NullMarked
package knights.cli.format.graph;

import org.jspecify.annotations.NullMarked;
