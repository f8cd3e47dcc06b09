/** Many questions: their twins, the groups that share work, and their schedule. Not API. */
@NullMarked
package knights.engine.internal.batch;

import org.jspecify.annotations.NullMarked;
