/**
 * The first ending: the whole pass, which runs stages until every tour has closed. The ways in are
 * {@code FrontierSolver} for one question, {@code EveryLength} for the lengths of a strip, and
 * {@code Sampler} for uniform tours. All of them run their stages on a {@code Track}.
 */
@NullMarked
package knights.engine.internal.frontier.whole;

import org.jspecify.annotations.NullMarked;
