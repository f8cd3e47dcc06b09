package knights.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.frontier.EveryLength;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Stop;
import knights.engine.internal.survey.Survey;
import org.jspecify.annotations.Nullable;

/** Answers a list of questions, with one pass for those in a row that are lengths of one strip. */
final class Strip {
  /** Smaller boards are counted alone: that is as quick, and finds more reasons for a 0. */
  private static final int LEAST_SQUARES = 33;

  private final Settings settings;
  private final List<Question> run;
  private final BiConsumer<Question, Count> answers;
  private int answered;

  private Strip(Settings settings, List<Question> run, BiConsumer<Question, Count> answers) {
    this.settings = settings;
    this.run = run;
    this.answers = answers;
  }

  static void countAll(
      Settings settings, List<Question> questions, BiConsumer<Question, Count> answers) {
    int start = 0;
    while (start < questions.size()) {
      int end = start + 1;
      while (end < questions.size() && isLonger(questions.get(end), questions.get(end - 1))) {
        end++;
      }
      try {
        new Strip(settings, questions.subList(start, end), answers).count();
      } catch (Stop | OutOfMemoryError | CancellationException | RejectedExecutionException cause) {
        throw Inquiry.failure(cause);
      }
      start = end;
    }
  }

  private static boolean isLonger(Question longer, Question shorter) {
    if (!isPlain(longer) || !isPlain(shorter)) {
      return false;
    }
    Question next = upright(longer, longer.kind());
    Question last = upright(shorter, shorter.kind());
    return next.board().cols() == last.board().cols()
        && next.board().rows() > last.board().rows()
        && next.kind() == last.kind()
        && next.piece().equals(last.piece())
        && next.from().equals(last.from())
        && next.to().equals(last.to());
  }

  private boolean isShareable(Question question) {
    boolean bothEnds = question.from().isPresent() && question.to().isPresent();
    return settings.method != Method.BACKTRACK && !(question.kind() == Kind.UNCLOSABLE && bothEnds);
  }

  private static boolean isPlain(Question question) {
    Board board = question.board();
    return question.isBasic()
        && board.shape() == Shape.PLAIN
        && board.holes().isEmpty()
        && board.squareCount() >= LEAST_SQUARES
        && board.squareCount() <= Reduction.MAX_CELLS;
  }

  /** Returns a question about the same board, turned if need be so that its rows are short. */
  private static Question upright(Question question, Kind kind) {
    Board board = question.board();
    boolean turn = board.cols() > board.rows();
    Question turned =
        Question.of(
                turn ? Board.of(/* rows= */ board.cols(), /* cols= */ board.rows()) : board, kind)
            .withPiece(question.piece());
    if (kind != Kind.CYCLES && question.from().isPresent()) {
      turned = turned.withFrom(turn(question.from().get(), turn));
    }
    if (kind != Kind.CYCLES && question.to().isPresent()) {
      turned = turned.withTo(turn(question.to().get(), turn));
    }
    return turned;
  }

  private static Square turn(Square square, boolean turn) {
    return turn ? new Square(/* row= */ square.col(), /* col= */ square.row()) : square;
  }

  private void count() {
    // One length alone joins a pass only to take up the checkpoint of one that was cut short.
    boolean mayResume = settings.startJob().keepsCheckpoints() && isPlain(run.get(0));
    List<Question> open = new ArrayList<>();
    for (Question question : run) {
      if ((run.size() > 1 || mayResume) && isShareable(question) && !isSettled(question)) {
        open.add(question);
      }
    }
    if (!open.isEmpty() && open.get(0).kind() == Kind.UNCLOSABLE) {
      countUnclosable(open);
    } else if (!open.isEmpty()) {
      Iterator<Question> next = open.iterator();
      pass(open, open.get(0).kind(), count -> answer(next.next(), count));
    }
    while (answered < run.size()) {
      answerAlone();
    }
  }

  /** Each directed cycle, cut before any one square, is a closable path from that square. */
  private void countUnclosable(List<Question> open) {
    List<Question> asCycles = new ArrayList<>();
    for (Question question : open) {
      asCycles.add(upright(question, Kind.CYCLES));
    }
    List<BigInteger> cycles = new ArrayList<>();
    try {
      countAll(settings, asCycles, (question, count) -> cycles.add(count.directed()));
    } catch (CountException failure) {
      // The shorter lengths are still answered, so that the failure falls on its own.
      if (!cycles.isEmpty()) {
        subtract(open.subList(0, cycles.size()), cycles);
      }
      answerUpTo(open.get(cycles.size()));
      throw failure;
    }
    subtract(open, cycles);
  }

  private void subtract(List<Question> open, List<BigInteger> cycles) {
    Iterator<Question> next = open.iterator();
    Iterator<BigInteger> nextCycles = cycles.iterator();
    pass(
        open,
        Kind.PATHS,
        paths -> {
          Question question = next.next();
          long starts = isReversible(question) ? question.board().squareCount() : 1;
          BigInteger closable = nextCycles.next().multiply(BigInteger.valueOf(starts));
          answer(question, paths == null ? null : paths.subtract(closable));
        });
  }

  /**
   * Does nothing if the longest needs no count, or if it may not fit where the shorter ones would.
   */
  private void pass(List<Question> open, Kind kind, Consumer<@Nullable BigInteger> counts) {
    Job job = settings.startJob();
    List<Problem> problems =
        new Reduction(upright(open.get(open.size() - 1), kind), false, job).problems();
    if (problems.isEmpty()) {
      return;
    }
    EveryLength lengths = new EveryLength(problems.get(0), job);
    if (!lengths.hasCheckpoint() && (open.size() == 1 || !lengths.fits())) {
      return;
    }
    List<Integer> sizes = new ArrayList<>();
    for (Question question : open) {
      sizes.add((int) question.board().squareCount());
    }
    lengths.count(
        sizes,
        count -> {
          counts.accept(count);
          job.watch().restartClock();
        });
  }

  /** Answers the settled questions before this one first. Without a count, it too goes alone. */
  private void answer(Question question, @Nullable BigInteger directed) {
    answerUpTo(question);
    if (directed == null) {
      answerAlone();
      return;
    }
    Optional<BigInteger> undirected =
        isReversible(question) ? Optional.of(directed.shiftRight(1)) : Optional.empty();
    answered++;
    answers.accept(
        question, new Count(directed, undirected, Optional.of(Method.FRONTIER), Optional.empty()));
  }

  private void answerUpTo(Question question) {
    while (!run.get(answered).equals(question)) {
      answerAlone();
    }
  }

  private void answerAlone() {
    Question question = run.get(answered++);
    answers.accept(question, new Inquiry(settings, question).count());
  }

  private static boolean isReversible(Question question) {
    return question.kind() == Kind.CYCLES || (question.from().isEmpty() && question.to().isEmpty());
  }

  /** Uses only the arguments that need no graph, or a pass would take quadratic time. */
  private static boolean isSettled(Question question) {
    Survey survey = Survey.of(question.board(), question.piece());
    return question.kind() == Kind.CYCLES
        ? survey.againstCycles().isPresent()
        : survey.againstPaths(question.from().orElse(null), question.to().orElse(null)).isPresent();
  }
}
