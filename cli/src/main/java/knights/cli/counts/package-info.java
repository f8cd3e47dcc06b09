/** Reads tables of counts and OEIS b-files, ours or anybody's, as people save them. */
@NullMarked
package knights.cli.counts;

import org.jspecify.annotations.NullMarked;
