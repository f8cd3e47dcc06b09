/**
 * Text as people save it: the one layer under every reader.
 *
 * <p>{@link knights.cli.text.TextInput} undoes the encoding and the line ends, {@link
 * knights.cli.text.Line} tells titles from data, {@link knights.cli.text.Cells} splits a line and
 * {@link knights.cli.text.Numbers} reads a cell. What {@code #} and an empty line mean is left to
 * each format.
 */
@NullMarked
package knights.cli.text;

import org.jspecify.annotations.NullMarked;
