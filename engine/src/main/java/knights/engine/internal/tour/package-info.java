/** Single tours: building, searching for, listing, drawing at random and checking. Not API. */
@NullMarked
package knights.engine.internal.tour;

import org.jspecify.annotations.NullMarked;
