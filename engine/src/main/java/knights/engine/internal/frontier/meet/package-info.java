/**
 * The second ending: half of a pass, which is met with the other half across a seam. The way in is
 * {@code MeetSolver}. {@code MeetPlanner} divides the graph, {@code MeetCount} runs the halves and
 * their parts, and {@code Meeting} is the last stage.
 */
@NullMarked
package knights.engine.internal.frontier.meet;

import org.jspecify.annotations.NullMarked;
