/** The tours and check commands: their file formats and pictures. Not API. */
@NullMarked
package knights.cli.tour;

import org.jspecify.annotations.NullMarked;
