package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.board.Symmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A finished count stays in the work folder until the caller has stored it. */
class FinishedCountTest {
  private static final Question CYCLES = Question.of(Board.of(6, 6), Kind.CYCLES);
  private static final Question PATHS = Question.of(Board.of(5, 7), Kind.PATHS);

  @TempDir Path folder;

  static Stream<Arguments> batches() {
    List<Question> starts =
        IntStream.range(0, 35).mapToObj(at -> PATHS.withFrom(new Square(at / 7, at % 7))).toList();
    List<Question> parts =
        IntStream.of(1, 2, 3).mapToObj(part -> CYCLES.withPart(new Part(part, 3))).toList();
    List<Question> lengths =
        IntStream.of(12, 14, 16).mapToObj(n -> Question.of(Board.of(3, n), Kind.CYCLES)).toList();
    return Stream.of(
        Arguments.of(Method.AUTO, List.of(CYCLES), 0),
        Arguments.of(Method.BACKTRACK, List.of(CYCLES), 0),
        Arguments.of(Method.MEET, List.of(CYCLES, CYCLES), 0),
        Arguments.of(Method.AUTO, List.of(CYCLES.withKind(Kind.UNCLOSABLE)), 0),
        Arguments.of(Method.AUTO, starts, 0),
        Arguments.of(Method.AUTO, parts, 2),
        Arguments.of(Method.AUTO, lengths, 2));
  }

  @ParameterizedTest
  @MethodSource("batches")
  void isGivenAgainWithNoWork(Method method, List<Question> batch, int firstAskedAgain) {
    Counter counter = Counter.create().withMethod(method).withWorkDir(folder);
    List<Count> lost = failAtTheLast(counter, batch);

    Statistics work = new Statistics();
    List<Count> again = new ArrayList<>();
    counter
        .withStatistics(work)
        .countAll(batch.subList(firstAskedAgain, batch.size()), (asked, count) -> again.add(count));

    assertThat(again)
        .usingRecursiveComparison()
        .isEqualTo(lost.subList(firstAskedAgain, batch.size()));
    assertThat(work.states() + work.nodes()).isZero();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theTermsOfTheClassesStayUntilTheirMeanIsStored() {
    Counter counter = Counter.create().withWorkDir(folder);
    Question classes = CYCLES.withSymmetry(Symmetry.CLASSES);
    failAtTheLast(counter, List.of(classes));
    Statistics work = new Statistics();
    assertThat(counter.withStatistics(work).count(classes).directed()).isEqualTo(1245);
    assertThat(work.states()).isZero();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anotherMethodOrVariantCountsForItself() {
    Counter counter = Counter.create().withMethod(Method.FRONTIER).withWorkDir(folder);
    failAtTheLast(counter, List.of(CYCLES));
    for (Counter other : List.of(counter.withVariant(1), counter.withMethod(Method.MEET))) {
      Statistics work = new Statistics();
      other.withStatistics(work).count(CYCLES);
      assertThat(work.states()).isPositive();
    }
  }

  @Test
  void aCountThatCannotBeSavedIsStillHandedOver() {
    Counter counter = Counter.create().withMethod(Method.BACKTRACK).withWorkDir(folder).withDisk(0);
    assertThat(counter.count(CYCLES).directed()).isEqualTo(19724);
  }

  private static List<Count> failAtTheLast(Counter counter, List<Question> batch) {
    List<Count> counts = new ArrayList<>();
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                counter.countAll(
                    batch,
                    (asked, count) -> {
                      counts.add(count);
                      if (counts.size() == batch.size()) {
                        throw new IllegalStateException("the disk is full");
                      }
                    }));
    return counts;
  }
}
