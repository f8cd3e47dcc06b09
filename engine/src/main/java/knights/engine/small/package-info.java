/**
 * The short way for small graphs, which are counted in microseconds. {@link
 * knights.engine.small.SmallCounter} takes bitsets, and makes no survey, plan or estimate.
 */
@NullMarked
package knights.engine.small;

import org.jspecify.annotations.NullMarked;
