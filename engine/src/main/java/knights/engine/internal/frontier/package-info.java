/**
 * The frontier method: a pass over the graph that merges partial tours with the same future. Not
 * API.
 *
 * <p>Read {@code PlainFrontier} first, which is the whole method in a hundred lines. The fast path
 * does the same sums a <i>stage</i> at a time, from one <i>cut</i> of states to the next. Read
 * {@code Runner} next: it runs every stage, and so gives checkpoints, progress and a cluster to
 * both of the method's endings. Each ending is a package:
 *
 * <ul>
 *   <li>{@code whole} runs stages until every tour has closed. Start at {@code FrontierSolver}.
 *   <li>{@code meet} stops half way, and meets the other half. Start at {@code MeetSolver}.
 * </ul>
 *
 * <p>These words are used throughout:
 *
 * <pre>
 * step       gives the next vertex its missing edges to later vertices
 * signature  the degree, 0, 1 or 2, of each frontier vertex, in one word
 * ends       the frontier vertices of degree 1
 * matching   which ends are joined by a path; it is known by its rank
 * block      the counts of one signature: dense, by rank, or a list if nearly empty
 * cohort     the signatures that agree where a stage does not reach, and so may meet in it
 * bucket     the cohorts that hash alike: the unit of storage, and of a task
 * </pre>
 *
 * <p>The order, the cuts and the folds follow from the question alone, never from threads or
 * memory. So a checkpoint, a part or a seed means the same under any budget.
 *
 * <p>Below the runner, {@code plan} chooses the order and the stages, {@code stage} does one
 * stage's work on one bucket, {@code matching} has its inner loops, and {@code store} holds the
 * cuts.
 */
@NullMarked
package knights.engine.internal.frontier;

import org.jspecify.annotations.NullMarked;
