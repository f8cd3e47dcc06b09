/** A stage as a pure function from pages to records, with no threads and no files. */
@NullMarked
package knights.engine.internal.frontier.stage;

import org.jspecify.annotations.NullMarked;
