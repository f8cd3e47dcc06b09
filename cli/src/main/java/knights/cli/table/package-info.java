/** {@code knights table}: counts laid out for a paper or for the OEIS. */
@NullMarked
package knights.cli.table;

import org.jspecify.annotations.NullMarked;
