/** Benchmarks, and the runs that make results/. */
@NullMarked
package knights.experiments;

import org.jspecify.annotations.NullMarked;
