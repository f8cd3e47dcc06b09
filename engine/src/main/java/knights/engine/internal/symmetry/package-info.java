/** Symmetric tours, as tours of a board's quotient; docs/methods.md explains how. Not API. */
@NullMarked
package knights.engine.internal.symmetry;

import org.jspecify.annotations.NullMarked;
