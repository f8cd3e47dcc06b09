/** Perfect matchings of path ends, by rank, and what a step does to them. */
@NullMarked
package knights.engine.internal.frontier.matching;

import org.jspecify.annotations.NullMarked;
