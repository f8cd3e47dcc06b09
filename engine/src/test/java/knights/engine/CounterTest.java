package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import knights.engine.CountException.Reason;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.NamedGraph;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a counter promises besides the digits, whatever its method. */
class CounterTest {
  private static final Question LONG = Question.of(Board.of(7, 8), Kind.PATHS);
  private static final Question HOPELESS = Question.of(Board.of(14, 14), Kind.CYCLES);

  private static Question longFor(Method method) {
    return method == Method.SUBSETS ? Question.of(Board.of(6, 6), Kind.PATHS) : LONG;
  }

  /** Subsets would take an hour over 6x6. */
  private static Question briefFor(Method method, Kind kind) {
    return method == Method.SUBSETS
        ? Question.of(Board.of(4, 4), kind).withPiece(Piece.of("king"))
        : Question.of(Board.of(6, 6), kind);
  }

  private static CountException failure(Counter counter, Question question) {
    return catchThrowableOfType(CountException.class, () -> counter.count(question));
  }

  @ParameterizedTest
  @EnumSource
  void stopsAtTheTimeLimit(Method method) {
    Counter counter = Counter.create().withMethod(method).withTimeLimit(Duration.ofMillis(30));
    assertThat(failure(counter, longFor(method)).reason()).isEqualTo(Reason.TIMED_OUT);
  }

  @ParameterizedTest
  @EnumSource
  void stopsWhenCancelled(Method method) {
    AtomicInteger polls = new AtomicInteger();
    Counter counter =
        Counter.create().withMethod(method).withCancellation(() -> polls.incrementAndGet() > 5);
    assertThat(failure(counter, longFor(method)).reason()).isEqualTo(Reason.CANCELLED);
  }

  @ParameterizedTest
  @EnumSource
  void progressRisesToOne(Method method) {
    List<Double> reports = new ArrayList<>();
    Counter counter = Counter.create().withMethod(method).withProgress(reports::add);
    counter.count(briefFor(method, Kind.UNCLOSABLE));
    assertThat(reports).isSorted().doesNotHaveDuplicates().hasSizeGreaterThan(2).endsWith(1.0);
    assertThat(reports.get(0)).isBetween(0.0, 0.5);
  }

  @ParameterizedTest
  @EnumSource
  void countsFromInsideATaskOfItsOwnPool(Method method) {
    ForkJoinPool pool = new ForkJoinPool(1);
    Counter counter = Counter.create().withMethod(method).withPool(pool);
    Count count = pool.submit(() -> counter.count(briefFor(method, Kind.CYCLES))).join();
    pool.shutdown();
    assertThat(count.directed()).isEqualTo(method == Method.SUBSETS ? 5660 : 19_724);
  }

  @ParameterizedTest
  @EnumSource
  void refusesWhatCannotFinish(Method method) {
    Counter counter = Counter.create().withMethod(method);
    assertThat(failure(counter, HOPELESS).reason()).isEqualTo(Reason.TOO_BIG);
  }

  @Test
  void whenNoMethodWillDoTheBetterOneExplains() {
    assertThat(failure(Counter.create(), Question.of(Board.of(100, 100), Kind.CYCLES)))
        .hasMessageContaining("the frontier method");
  }

  @Test
  void autoSearchesTinyBoardsAndSweepsLongOnes() {
    Counter counter = Counter.create();
    assertThat(counter.count(Question.of(Board.of(5, 6), Kind.CYCLES)).method())
        .contains(Method.BACKTRACK);
    assertThat(counter.count(Question.of(Board.of(3, 200), Kind.CYCLES)).method())
        .contains(Method.FRONTIER);
  }

  @Test
  void aForcedCountStartsAnyway() {
    Counter counter =
        Counter.create().withMethod(Method.BACKTRACK).withTimeLimit(Duration.ofMillis(30));
    assertThat(counter.estimate(HOPELESS).refusal().orElseThrow()).contains("years");
    assertThat(failure(counter.forced(), HOPELESS).reason()).isEqualTo(Reason.TIMED_OUT);
  }

  @Test
  void boardsPastTheLimitsAreRefusedEvenWhenForced() {
    Counter counter = Counter.create().forced();
    assertThat(failure(counter, Question.of(Board.of(1000, 1002), Kind.CYCLES)))
        .hasMessage("the board has 1002000 squares; tours are counted on at most 1000000");
    assertThat(
            failure(counter.withMemory(48 << 20), Question.of(Board.of(1000, 1000), Kind.CYCLES)))
        .hasMessageContaining("130 MB of memory, and 48 MB is allowed");
  }

  @Test
  void anExhaustedHeapIsTooBig() {
    Counter counter =
        Counter.create()
            .withCancellation(
                () -> {
                  throw new OutOfMemoryError();
                });
    Question small = Question.of(Board.of(5, 5), Kind.PATHS);
    assertThat(failure(counter, small).reason()).isEqualTo(Reason.TOO_BIG);
  }

  @Test
  void valuesPrintThemselves() throws NoSuchMethodException {
    Question question = Question.of(Board.of(5, 6), Kind.CYCLES);
    Statistics work = new Statistics();
    Counter counter = Counter.create().withStatistics(work);
    assertThat(counter.estimate(question).toString()).contains("BACKTRACK", "seconds=");
    assertThat(counter.count(question).toString()).contains("directed=16", "BACKTRACK");
    assertThat(work.toString()).contains("nodes=" + work.nodes());
    for (Class<?> type :
        List.of(Answer.class, Board.class, NamedGraph.class, Piece.class, Question.class)) {
      assertThat(type.getMethod("toString").getDeclaringClass()).isEqualTo(type);
    }
  }

  @Test
  void senselessSettingsAreRefused() {
    Counter counter = Counter.create();
    assertThatThrownBy(() -> counter.withMemory(-1)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> counter.withDisk(-1)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> counter.withVariant(-1)).isInstanceOf(IllegalArgumentException.class);
  }
}
