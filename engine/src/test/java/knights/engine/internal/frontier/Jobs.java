package knights.engine.internal.frontier;

import java.nio.file.Path;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.job.Effort;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;

/** Problems and jobs for the tests of the frontier method. */
public final class Jobs {
  public static final ForkJoinPool ONE = new ForkJoinPool(1);
  public static final ForkJoinPool MANY = new ForkJoinPool(5);
  public static final long ROOMY = 1L << 30;

  private Jobs() {}

  public static Problem knight(int rows, int cols, Problem.Goal goal) {
    return Problem.of(BoardGraph.of(Board.of(rows, cols), Piece.KNIGHT), goal);
  }

  public static Job roomy() {
    return job(MANY, ROOMY, null);
  }

  public static Job job(ForkJoinPool pool, long memory, Path workDir) {
    return new Job(pool, memory, Long.MAX_VALUE, workDir, 0, new Watch(null, null, null));
  }

  /** Returns a job that is cancelled once a fraction of its count is done. */
  public static Job stoppedAt(
      double fraction, ForkJoinPool pool, long memory, Path workDir, Effort effort) {
    AtomicBoolean stop = new AtomicBoolean();
    Watch watch = new Watch(null, stop::get, done -> stop.set(done >= fraction), effort);
    return new Job(pool, memory, Long.MAX_VALUE, workDir, 0, watch);
  }
}
