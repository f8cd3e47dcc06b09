/** What a batch of questions needs that knows nothing of counts. Not API. */
@NullMarked
package knights.engine.internal.batch;

import org.jspecify.annotations.NullMarked;
