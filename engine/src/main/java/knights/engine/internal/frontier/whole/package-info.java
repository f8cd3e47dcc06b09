/** The first ending: the whole pass, which runs stages until every tour has closed. */
@NullMarked
package knights.engine.internal.frontier.whole;

import org.jspecify.annotations.NullMarked;
