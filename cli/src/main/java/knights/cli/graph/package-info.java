/**
 * Reads graph files. {@link knights.cli.graph.GraphFile} is the way in. A reader fills a {@code
 * GraphDraft}, which holds the rules on names, loops and direction that all formats share.
 *
 * <p>Unless {@code --graph-format} names the format, it is chosen in three steps:
 *
 * <ol>
 *   <li>The first line of data is tried as graph6, which is streamed. Any other file is read whole.
 *   <li>{@code GraphFormat} looks at the top of the file for a format's mark, such as {@code p
 *       edge} or a bracket. DIMACS, HCP, Matrix Market and Pajek have numbered lines ({@code
 *       NumberedGraph}); DOT, GML and lists in brackets are cut into {@code Tokens}.
 *   <li>A file with no mark is cut into cells ({@code PlainFile}), and {@code PlainReader} asks
 *       which shape the whole has: a matrix, a contest's input, lists of neighbours, or edges.
 * </ol>
 *
 * <p>A file that fits two readings is refused with the option that decides.
 */
@NullMarked
package knights.cli.graph;

import org.jspecify.annotations.NullMarked;
