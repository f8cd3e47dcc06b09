/** Where cuts live between stages, and who runs the stages. */
@NullMarked
package knights.engine.internal.frontier.store;

import org.jspecify.annotations.NullMarked;
