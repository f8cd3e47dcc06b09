package knights.engine;

import knights.engine.internal.backtrack.BacktrackSolver;
import knights.engine.internal.frontier.meet.MeetSolver;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Solver;

/** How tours are counted. Every method gives the same answer. */
// This is the ladder: a constant and its case in solver() are all that a new method needs.
public enum Method {
  /** Whichever is likely to be cheaper. */
  AUTO("any method", 1),
  /** A search that follows the tours. */
  BACKTRACK("backtracking", 3),
  /** One sweep of the board that merges partial tours with the same future. */
  FRONTIER("the frontier method", 1),
  /** A sweep of half the board, which is then met with the other half. It alone counts parts. */
  MEET("the meeting", 1.1);

  /** What messages call it. */
  final String title;

  /** How many times as fast it must promise to be, where its estimates are less certain. */
  final double handicap;

  Method(String title, double handicap) {
    this.title = title;
    this.handicap = handicap;
  }

  Solver solver(Problem problem, Job job) {
    return switch (this) {
      case AUTO -> throw new IllegalStateException("AUTO is a choice among the other methods");
      case BACKTRACK -> new BacktrackSolver(problem, job);
      case FRONTIER -> new FrontierSolver(problem, job);
      case MEET -> MeetSolver.of(problem, job);
    };
  }
}
