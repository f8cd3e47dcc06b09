/** Reads graph files. Start at {@link knights.cli.graph.GraphFile}. */
@NullMarked
package knights.cli.graph;

import org.jspecify.annotations.NullMarked;
