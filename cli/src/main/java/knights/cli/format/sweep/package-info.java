/**
 * {@code knights sweep}. A {@code Plan} lists the rows that are wanted; those that the table lacks
 * are grouped into {@code Batch}es that share work; a {@code Scheduler} runs them, and hands each
 * row to a {@code Sink}.
 */
@NullMarked
package knights.cli.format.sweep;

import org.jspecify.annotations.NullMarked;
