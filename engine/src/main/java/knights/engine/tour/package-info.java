/**
 * Single tours. {@link knights.engine.tour.Tours} finds, lists and samples them, and {@link
 * knights.engine.tour.TourChecker} checks them. A tour is the list of its squares.
 */
@NullMarked
package knights.engine.tour;

import org.jspecify.annotations.NullMarked;
