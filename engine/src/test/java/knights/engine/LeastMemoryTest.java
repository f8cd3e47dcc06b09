package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A count either fits its memory, or is refused before it starts with a budget that would do. */
class LeastMemoryTest {
  private static final Question CHESSBOARD = Question.of(Board.of(8, 8), Kind.CYCLES);

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "FRONTIER", "MEET"})
  void theBudgetThatARefusalNamesIsTheLeastThatIsAccepted(Method method) {
    Counter counter = Counter.create().withMethod(method);
    long least = least(counter, CHESSBOARD);
    assertThat(counter.withMemory(least).estimate(CHESSBOARD).refusal()).isEmpty();
    assertThat(counter.withMemory(least - 1).estimate(CHESSBOARD).refusal()).isPresent();
  }

  /** The counts are OEIS A193055's. */
  @ParameterizedTest
  @CsvSource({
    "FRONTIER, 8, 13267364410532",
    "MEET, 8, 13267364410532",
    "MEET, 9, 7112881119092574"
  })
  @Tag("slow")
  void theLeastBudgetIsEnough(Method method, int cols, BigInteger cycles) {
    Question question = Question.of(Board.of(8, cols), Kind.CYCLES);
    Counter counter = Counter.create().withMethod(method);
    assertThat(counter.withMemory(least(counter, question)).count(question).undirected())
        .hasValue(cycles);
  }

  @Test
  void moreThreadsAreNotExpectedToHelpANarrowStrip() {
    Question strip = Question.of(Board.of(3, 300), Kind.CYCLES);
    Counter counter = Counter.create().withMethod(Method.FRONTIER);
    assertThat(counter.withPool(new ForkJoinPool(8)).estimate(strip).seconds())
        .isEqualTo(counter.withPool(new ForkJoinPool(1)).estimate(strip).seconds());
  }

  private static long least(Counter counter, Question question) {
    AtomicLong named = new AtomicLong();
    Statistics work = new Statistics();
    Counter starved =
        counter
            .withMemory(10 << 20)
            .withMemoryWording(bytes -> named.updateAndGet(old -> bytes) + " bytes")
            .withStatistics(work);
    assertThatThrownBy(() -> starved.count(question))
        .isInstanceOf(CountException.class)
        .hasMessageContaining("needs at least " + named + " bytes");
    assertThat(work.states()).as("the count has started").isZero();
    return named.get();
  }
}
