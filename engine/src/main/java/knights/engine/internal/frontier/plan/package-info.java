/** What is decided before counting: the order, the steps, the stages and their likely size. */
@NullMarked
package knights.engine.internal.frontier.plan;

import org.jspecify.annotations.NullMarked;
