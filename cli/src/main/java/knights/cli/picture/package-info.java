/** Charts, tours and routes. */
@NullMarked
package knights.cli.picture;

import org.jspecify.annotations.NullMarked;
