package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import knights.engine.CountException.Reason;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Part;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A batch gives what its questions give alone, for less work. */
class BatchTest {
  private static final Counter COUNTER = Counter.create();

  private static Question cycles(int rows, int cols) {
    return Question.of(Board.of(rows, cols), Kind.CYCLES);
  }

  private static List<Answer> answers(Counter counter, List<Question> questions) {
    List<Answer> answers = new ArrayList<>();
    Thread caller = Thread.currentThread();
    counter.answerAll(
        questions,
        answer -> {
          assertThat(Thread.currentThread()).isSameAs(caller);
          answers.add(answer);
        });
    answers.sort(Comparator.comparingLong(Answer::index));
    assertThat(answers).map(Answer::question).isEqualTo(questions);
    return answers;
  }

  private static List<Boolean> charged(Counter counter, Question... questions) {
    return answers(counter, List.of(questions)).stream()
        .map(answer -> answer.seconds().isPresent())
        .toList();
  }

  @Test
  void aMixedBatchIsAsIfEachWereCountedAlone() {
    Random random = new Random(5);
    List<Question> questions = new ArrayList<>();
    for (int i = 0; i < 120; i++) {
      int across = 2 + random.nextInt(2);
      int along = across == 2 ? 16 + random.nextInt(3) : 11 + random.nextInt(3);
      Board board = random.nextBoolean() ? Board.of(across, along) : Board.of(along, across);
      Question question =
          Question.of(board, Kind.values()[random.nextInt(3)])
              .withPiece(Piece.of(random.nextInt(3) == 0 ? "wazir" : "knight"));
      Square start = new Square(random.nextInt(2), random.nextInt(2));
      question = random.nextBoolean() ? question.withFrom(start) : question;
      boolean end = question.kind() != Kind.CYCLES && random.nextInt(4) == 0;
      questions.add(end ? question.withTo(new Square(1, 0)) : question);
    }
    int nonZero = 0;
    for (Answer answer : answers(COUNTER, questions)) {
      Count alone = COUNTER.count(answer.question());
      assertThat(answer.orElseThrow().directed()).as("%s", answer).isEqualTo(alone.directed());
      assertThat(answer.orElseThrow().undirected()).isEqualTo(alone.undirected());
      assertThat(answer.orElseThrow().note()).as("%s", answer).isEqualTo(alone.note());
      nonZero += alone.directed().signum();
    }
    assertThat(nonZero).isGreaterThan(30);
  }

  @Test
  void sharedWorkIsChargedOnceAndOtherWorkToItsOwnAnswer() {
    Question[] lengths = {cycles(3, 12), cycles(3, 14), cycles(3, 16), cycles(16, 3)};
    assertThat(charged(COUNTER, lengths)).containsExactly(false, false, true, false);
    assertThat(charged(COUNTER.withMethod(Method.BACKTRACK), lengths))
        .containsExactly(true, true, true, false);
    Question[] tooSmallToShare = {cycles(4, 6), cycles(4, 7), cycles(4, 8)};
    assertThat(charged(COUNTER.withMethod(Method.FRONTIER), tooSmallToShare)).containsOnly(true);
    Question paths = Question.of(Board.of(5, 6), Kind.PATHS);
    assertThat(charged(COUNTER, paths.withFrom(new Square(0, 0)), paths.withFrom(new Square(0, 1))))
        .containsExactly(true, false);
  }

  @Test
  void partsShareATrunkAndAreAsIfCountedAlone() {
    for (Question whole : List.of(cycles(6, 8), Question.of(Board.of(5, 7), Kind.PATHS))) {
      List<Question> parts =
          IntStream.of(3, 1, 4, 2).mapToObj(index -> whole.withPart(new Part(index, 4))).toList();
      Statistics together = new Statistics();
      Statistics apart = new Statistics();
      BigInteger sum = BigInteger.ZERO;
      for (Answer answer : answers(COUNTER.withStatistics(together), parts)) {
        BigInteger alone = COUNTER.withStatistics(apart).count(answer.question()).directed();
        assertThat(answer.orElseThrow().directed()).isEqualTo(alone);
        assertThat(answer.seconds()).isPresent();
        sum = sum.add(alone);
      }
      assertThat(sum).isEqualTo(COUNTER.count(whole).directed());
      assertThat(together.states()).isLessThan(apart.states());
    }
  }

  @Test
  void aFailureFallsOnItsOwnQuestionAndOnLongerOnes() {
    List<Answer> answers =
        answers(COUNTER, List.of(cycles(30, 30), cycles(30, 32), cycles(31, 31), cycles(5, 6)));
    assertThat(answers)
        .map(answer -> answer.failure().map(CountException::reason).orElse(null))
        .containsExactly(Reason.TOO_BIG, Reason.TOO_BIG, null, null);
    assertThat(answers.get(1).failure().orElseThrow())
        .hasMessage("not tried, as the shorter 30x30 is too-big");
    assertThatThrownBy(() -> COUNTER.countAll(List.of(cycles(30, 30)), (question, count) -> {}))
        .isInstanceOf(CountException.class);
  }

  @Test
  void questionsThatNeedTheSameWorkFolderTakeTurns(@TempDir Path folder) {
    // Each count of unclosable paths counts the board's cycles too.
    Question unclosable = Question.of(Board.of(5, 6), Kind.UNCLOSABLE);
    List<Question> questions =
        List.of(unclosable, cycles(5, 6), unclosable.withFrom(new Square(0, 0)));
    Counter saving = COUNTER.withMethod(Method.FRONTIER).withWorkDir(folder);
    for (int round = 0; round < 5; round++) {
      assertThat(answers(saving, questions).get(0).orElseThrow().directed())
          .isEqualTo(37568 - 30 * 16);
      assertThat(folder).isEmptyDirectory();
    }
  }

  @Test
  void aStreamIsReadOnlyAWindowAheadAndAnsweredInOrder() {
    AtomicLong read = new AtomicLong();
    Stream<Question> endless =
        Stream.generate(() -> cycles(3, 4 + (int) (read.getAndIncrement() % 7)));
    List<Long> places = new ArrayList<>();
    assertThatThrownBy(
            () ->
                COUNTER.answerInOrder(
                    endless::iterator,
                    answer -> {
                      assertThat(read.get() - answer.index()).isLessThan(5000);
                      assertThat(answer.question().board().cols())
                          .isEqualTo(4 + answer.index() % 7);
                      places.add(answer.index());
                      if (places.size() == 20_000) {
                        throw new IllegalStateException("enough");
                      }
                    }))
        .hasMessage("enough");
    assertThat(places).isEqualTo(LongStream.range(0, 20_000).boxed().toList());
  }

  @Test
  void theQuestionsBeforeAnUnreadableOneAreAnswered() {
    List<Answer> answers = new ArrayList<>();
    Stream<Question> stream = IntStream.of(10, 12, 0, 14).mapToObj(cols -> cycles(3, cols));
    assertThatThrownBy(() -> COUNTER.answerInOrder(stream::iterator, answers::add))
        .hasMessageContaining("3x0");
    assertThat(answers).map(it -> it.orElseThrow().directed().intValue()).containsExactly(32, 352);
  }

  @Test
  void progressRisesToOneAndTheQuestionsInHandAreNamed() {
    List<Double> shares = new CopyOnWriteArrayList<>();
    List<Question> begun = new CopyOnWriteArrayList<>();
    List<Question> questions = List.of(cycles(5, 6), cycles(5, 8), cycles(5, 10), cycles(6, 6));
    answers(COUNTER.withProgress(shares::add).withStartListener(begun::add), questions);
    assertThat(shares).isSorted().last().isEqualTo(1.0);
    assertThat(begun).containsExactlyInAnyOrderElementsOf(questions);
  }

  @Test
  void tasksOfThePoolItselfMayAskBatches() {
    ForkJoinPool pool = new ForkJoinPool(2);
    List<Question> questions = List.of(cycles(3, 10), cycles(5, 6), cycles(6, 6));
    Stream.generate(() -> pool.submit(() -> answers(COUNTER.withPool(pool), questions)))
        .limit(4)
        .toList()
        .forEach(task -> assertThat(task.join().get(2).orElseThrow().directed()).isEqualTo(19724));
  }

  @Test
  void aRecountTakesAnotherMethodAndLeavesWhatIsFarTooLong() {
    for (Method earlier : Method.values()) {
      Count count = COUNTER.recounting(earlier).count(cycles(5, 6));
      assertThat(count.method().orElseThrow()).isNotEqualTo(earlier);
      assertThat(count.directed()).isEqualTo(16);
    }
    Counter hurried = COUNTER.recounting(Method.AUTO).withTimeLimit(Duration.ofSeconds(5));
    List<Answer> answers = answers(hurried, List.of(cycles(8, 3), cycles(6, 3000)));
    assertThat(answers.get(0).count()).isPresent();
    assertThat(answers.get(1).failure().orElseThrow()).hasMessageContaining("it would take about");
  }
}
