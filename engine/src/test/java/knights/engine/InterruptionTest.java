package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;

/** What is cut short gives no wrong answer, and loses no finished work. */
class InterruptionTest {
  private static final Counter FRONTIER = Counter.create().withMethod(Method.FRONTIER);

  @TempDir Path folder;

  @Test
  void aQuestionOfManyCountsKeepsTheFinishedOnes() {
    Question question = Question.of(Board.of(5, 7), Kind.PATHS).withTo(new Square(0, 0));
    AtomicInteger afresh = new AtomicInteger();
    var expected = FRONTIER.withProgress(done -> afresh.incrementAndGet()).countFromEach(question);
    AtomicBoolean stop = new AtomicBoolean();
    Counter saving = FRONTIER.withWorkDir(folder);
    Counter stopping =
        saving.withCancellation(stop::get).withProgress(done -> stop.set(done > 0.8));
    assertThatThrownBy(() -> stopping.countFromEach(question)).isInstanceOf(CountException.class);
    AtomicInteger resumed = new AtomicInteger();
    var counts = saving.withProgress(done -> resumed.incrementAndGet()).countFromEach(question);
    assertThat(counts.toString()).isEqualTo(expected.toString());
    assertThat(resumed.get()).isLessThan(afresh.get() / 2);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aPassCutShortIsTakenUpByWhateverLengthsAreAskedFor() {
    List<Question> all = List.of(cycles(8), cycles(9), cycles(20));
    for (List<Question> again : List.of(all, all.subList(2, 3))) {
      AtomicBoolean stop = new AtomicBoolean();
      Counter saving = FRONTIER.withWorkDir(folder);
      Counter stopping =
          saving.withCancellation(stop::get).withProgress(done -> stop.set(done > 0.7));
      assertThatThrownBy(() -> stopping.countAll(all, (question, count) -> {}))
          .hasMessage("cancelled");
      assertThat(folder).isNotEmptyDirectory();
      List<BigInteger> counts = new ArrayList<>();
      saving.countAll(again, (question, count) -> counts.add(count.directed()));
      assertThat(counts)
          .isEqualTo(again.stream().map(one -> FRONTIER.count(one).directed()).toList());
      assertThat(folder).isEmptyDirectory();
    }
  }

  @Test
  void theFailureOfALongUnclosableStripSparesTheShorterOnes() {
    List<Question> lengths = new ArrayList<>();
    for (int cols : new int[] {8, 10, 60}) {
      lengths.add(Question.of(Board.of(5, cols), Kind.UNCLOSABLE));
    }
    // Cancels once, half way through the first pass.
    AtomicInteger state = new AtomicInteger();
    Counter counter =
        FRONTIER
            .withProgress(done -> state.compareAndSet(0, done > 0.5 && done < 0.6 ? 1 : 0))
            .withCancellation(() -> state.compareAndSet(1, 2));
    List<Question> answered = new ArrayList<>();
    assertThatThrownBy(() -> counter.countAll(lengths, (question, count) -> answered.add(question)))
        .hasMessage("cancelled");
    assertThat(answered).isEqualTo(lengths.subList(0, 2));
  }

  @Test
  void aPoolThatIsShutDownCancelsTheCount() {
    for (Method method : List.of(Method.FRONTIER, Method.BACKTRACK)) {
      ForkJoinPool pool = new DroppingPool();
      Counter counter = Counter.create().withMethod(method).withPool(pool);
      if (method == Method.BACKTRACK) {
        pool.shutdownNow();
      }
      Question question = Question.of(Board.of(method == Method.FRONTIER ? 8 : 6, 8), Kind.CYCLES);
      assertThatThrownBy(() -> counter.count(question))
          .isInstanceOfSatisfying(
              CountException.class,
              failure -> assertThat(failure.reason()).isEqualTo(CountException.Reason.CANCELLED));
    }
  }

  @Test
  @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD)
  void aPoolThatIsShutDownInMidSearchCancelsTheCount() {
    for (int cols : new int[] {10, 12}) {
      ForkJoinPool pool = new ForkJoinPool(2);
      Counter counter =
          Counter.create()
              .withMethod(Method.BACKTRACK)
              .withPool(pool)
              .withCancellation(
                  () -> pool.getQueuedTaskCount() > 0 && !pool.shutdownNow().isEmpty())
              .forced();
      assertThatThrownBy(() -> counter.count(cycles(cols))).hasMessage("the pool was shut down");
    }
  }

  /** Does to every submitted task what a shutdown does to those that are waiting. */
  private static final class DroppingPool extends ForkJoinPool {
    @Override
    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) {
      task.cancel(false);
      return task;
    }
  }

  private static Question cycles(int cols) {
    return Question.of(Board.of(6, cols), Kind.CYCLES);
  }
}
