package knights.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.internal.frontier.SavedCounts;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkPoolTest {
  @Test
  void aFinishedPartOfAQuestionIsKeptUntilItIsRemoved(@TempDir Path workDir) {
    System.setProperty("log4j2.configurationFile", "classpath:knights/cluster/silent.properties");
    SparkPool pool = new SparkPool(1, new Setup("local[1]"), workDir.toUri().toString());
    try {
      Job job = new Job(pool, 1 << 28, Long.MAX_VALUE, null, 0, new Watch(null, null, null));
      Problem problem =
          Problem.of(BoardGraph.of(Board.of(5, 6), Piece.KNIGHT), Problem.Goal.CYCLES);
      List<BigInteger> counts = SavedCounts.get(problem, job, () -> pool.solve(problem, job));
      assertThat(counts).containsExactly(BigInteger.valueOf(16));
      assertThat(SavedCounts.get(problem, job, List::of)).isEqualTo(counts);
      SavedCounts.remove(problem, job);
      assertThat(workDir).isEmptyDirectory();
    } finally {
      pool.shutdownNow();
    }
  }
}
