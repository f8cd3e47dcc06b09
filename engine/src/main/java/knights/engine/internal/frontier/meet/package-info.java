/**
 * The second ending: half of a pass, which is met with the other half across a seam. The way in is
 * {@code MeetSolver}. {@code MeetPlanner} divides the graph, {@code MeetCount} runs the halves and
 * their parts, and {@code Meeting} is the last stage.
 *
 * <p>A <i>flip</i> is a symmetry of the graph that takes one half to the other. The near half
 * finishes its vertices, and then takes or leaves its <i>own</i> edges, one of each edge in the
 * seam and its reflection, and the <i>unpaired</i> ones, which are their own reflections. The far
 * half is the same cut before the unpaired edges, reflected. Where no flip serves, as with one
 * fixed end, the far half is a pass from the other end of the order. A near signature fits one far
 * signature, its <i>partner</i>, which has degree 2 - d wherever it has d.
 */
@NullMarked
package knights.engine.internal.frontier.meet;

import org.jspecify.annotations.NullMarked;
