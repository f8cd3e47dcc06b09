/**
 * Counts the tours of dense graphs by inclusion and exclusion. Not API.
 *
 * <p>A walk through m vertices, repeats allowed, is a Hamiltonian path of a graph of m vertices
 * just if it misses none. So the paths number the sum, over every set of vertices, of the walks
 * that stay inside the set, negated where the set leaves out an odd number.
 *
 * <p>{@code Route} says which walks are counted, and {@code Batches} which sets go side by side.
 * {@code Sieve} sums one batch, with {@code Walks} that it lengthens by a {@code Step}. {@code
 * SubsetsSolver} adds up the batches.
 */
@NullMarked
package knights.engine.internal.subsets;

import org.jspecify.annotations.NullMarked;
