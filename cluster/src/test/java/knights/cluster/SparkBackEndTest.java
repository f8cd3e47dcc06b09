package knights.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import knights.engine.Cluster;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Part;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.frontier.SavedCounts;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.job.ClusterSettings;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkBackEndTest {
  /** Each has cuts too large for the driver: a reflection, two unlike halves, and a part. */
  @Test
  void meetingsCountAsTheyDoLocally() {
    Question plain = Question.of(Board.of(7, 10), Kind.CYCLES);
    Board notched = Board.of(7, 10).withHoles(List.of(new Square(0, 0), new Square(0, 1)));
    Counter local = Counter.create().withMethod(Method.MEET);
    try (Cluster cluster = Cluster.spark("local[2]", null, 0, 0)) {
      for (Question question :
          List.of(plain, Question.of(notched, Kind.CYCLES), plain.withPart(new Part(1, 2)))) {
        assertThat(local.withCluster(cluster).count(question).directed())
            .isPositive()
            .isEqualTo(local.count(question).directed());
      }
    }
  }

  @Test
  void theLengthsOfAStripShareAPassOnTheCluster(@TempDir Path workDir) {
    List<Question> strip =
        IntStream.of(7, 9, 12)
            .mapToObj(rows -> Question.of(Board.of(rows, 6), Kind.CYCLES))
            .toList();
    List<BigInteger> counts = new ArrayList<>();
    List<Boolean> inOnePass = new ArrayList<>();
    try (Cluster cluster = Cluster.spark("local[2]", workDir.toUri().toString(), 0, 0)) {
      Counter.create()
          .withCluster(cluster)
          .countAll(
              strip,
              (question, count) -> {
                counts.add(count.directed());
                inOnePass.add(
                    Stream.of(workDir.toFile().list())
                        .anyMatch(name -> name.matches("12x6-.*-spark")));
              });
    }
    assertThat(counts)
        .isEqualTo(strip.stream().map(board -> Counter.create().count(board).directed()).toList());
    assertThat(inOnePass).startsWith(true, true);
    assertThat(workDir).isEmptyDirectory();
  }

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
      List<BigInteger> counts = new FrontierSolver(problem, job).solve();
      assertThat(counts).containsExactly(BigInteger.valueOf(16));
      SavedCounts saved = SavedCounts.by("frontier", problem, job);
      saved.write(counts);
      assertThat(saved.read()).isEqualTo(counts);
      saved.remove();
      assertThat(workDir).isEmptyDirectory();
    } finally {
      new SparkBackEnd().disconnect(cluster);
    }
  }
}
