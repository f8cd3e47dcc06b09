/** The tours and check commands: their file formats and pictures. Not API. */
@NullMarked
package knights.cli.format.tour;

import org.jspecify.annotations.NullMarked;
