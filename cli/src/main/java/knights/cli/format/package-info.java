/** A reader and a writer for each kind of file. */
@NullMarked
package knights.cli.format;

import org.jspecify.annotations.NullMarked;
