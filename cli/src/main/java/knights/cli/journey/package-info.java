/**
 * Files of journey boards, and the rows that answer them.
 *
 * <pre>
 * text --BlockScanner--> blocks --BoardCutter--> boards --JourneyWriter--> rows
 *        on the pool              one thread              on the pool
 * </pre>
 *
 * <p>Text is cut at any line end and parsed with no idea of where boards begin. The one step that
 * needs the order of the lines then looks only at how many numbers each has.
 */
@NullMarked
package knights.cli.journey;

import org.jspecify.annotations.NullMarked;
