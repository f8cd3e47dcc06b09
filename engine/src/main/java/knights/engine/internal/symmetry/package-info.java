/** Symmetric tours, as tours of a board's quotient; docs/symmetry.md explains how. Not API. */
@NullMarked
package knights.engine.internal.symmetry;

import org.jspecify.annotations.NullMarked;
