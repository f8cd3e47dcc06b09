/**
 * Text as people save it: the one layer under every reader and writer.
 *
 * <p>{@link knights.cli.text.TextInput} gives lines, {@link knights.cli.text.Cells} splits one that
 * has no header, {@link knights.cli.text.Header} reads the rows of a table, and {@link
 * knights.cli.text.Numbers} reads a cell. {@link knights.cli.text.Draft} replaces a file whole.
 *
 * <p>A line or cell that could be data is read, or refused with its line, its cause and the way
 * out.
 */
@NullMarked
package knights.cli.text;

import org.jspecify.annotations.NullMarked;
