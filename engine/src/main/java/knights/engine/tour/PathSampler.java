package knights.engine.tour;

import java.util.List;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;

/** A method that draws directed tours of a graph, independently and exactly uniformly. */
@FunctionalInterface
interface PathSampler {
  /** Returns this many tours, each as its vertices in order. */
  List<int[]> draw(Problem problem, Job job, int count, long seed);
}
