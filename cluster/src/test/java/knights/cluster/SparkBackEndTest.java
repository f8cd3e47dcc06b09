package knights.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.internal.frontier.FrontierSolver;
import knights.engine.internal.frontier.SavedCounts;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.job.ClusterSettings;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkBackEndTest {
  @Test
  void aFinishedPartOfAQuestionIsKeptUntilItIsRemoved(@TempDir Path workDir) {
    ClusterSettings cluster = new ClusterSettings("local[1]", workDir.toUri().toString(), 0, 0);
    try {
      Job job =
          new Job(
              ForkJoinPool.commonPool(),
              1 << 28,
              Long.MAX_VALUE,
              null,
              0,
              new Watch(null, null, null),
              cluster);
      Problem problem =
          Problem.of(BoardGraph.of(Board.of(5, 6), Piece.KNIGHT), Problem.Goal.CYCLES);
      List<BigInteger> counts =
          SavedCounts.get(problem, job, new FrontierSolver(problem, job)::solve);
      assertThat(counts).containsExactly(BigInteger.valueOf(16));
      assertThat(SavedCounts.get(problem, job, List::of)).isEqualTo(counts);
      SavedCounts.remove(problem, job);
      assertThat(workDir).isEmptyDirectory();
    } finally {
      new SparkBackEnd().disconnect(cluster);
    }
  }
}
