/**
 * Questions in, rows out, for {@code count} and {@code sweep}. A {@code Plan} lists the rows that
 * are wanted, and {@code RowCounter} has the engine count them. They go to {@code RowPrinter}, or
 * to a {@code TableFile} that grows from run to run. {@code EstimateReport} says what they would
 * cost.
 */
@NullMarked
package knights.cli.counting;

import org.jspecify.annotations.NullMarked;
