/**
 * Text as people save it: the one layer under every reader.
 *
 * <p>{@link knights.cli.input.TextInput} undoes the encoding and the line ends, {@link
 * knights.cli.input.Line} tells titles from data, {@link knights.cli.input.Cells} splits a line and
 * {@link knights.cli.input.Numbers} reads a cell. What {@code #} and an empty line mean is left to
 * each format.
 */
@NullMarked
package knights.cli.input;

import org.jspecify.annotations.NullMarked;
