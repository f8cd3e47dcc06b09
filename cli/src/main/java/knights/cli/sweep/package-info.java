/**
 * A sweep: {@code SweepGrid} reads the options into slots, {@code SweepCounter} has the engine
 * count them, and {@code TableFile} keeps a CSV file of their rows up to date.
 */
@NullMarked
package knights.cli.sweep;

import org.jspecify.annotations.NullMarked;
