package knights.cli.recurrence;

import java.util.List;
import knights.cli.question.BoardOptions;
import knights.cli.question.Family;
import knights.cli.question.Key;
import knights.cli.question.QuestionText;
import knights.cli.question.Words;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.apache.commons.cli.Option;

/** What the options ask of each board of a strip. */
record Strip(Family boards, Arguments arguments) {
  /** The options that describe its tours. */
  static final List<Option> OPTIONS =
      List.of(Flags.KIND, Flags.PIECE, Flags.SHAPE, Flags.FROM, Flags.TO, Flags.SYMMETRY);

  /** A board this far along the strip must have the ends. */
  private static final int LATEST_START = 1000;

  Question question(int n) {
    Board board = BoardOptions.shaped(boards.board(n), arguments);
    return BoardOptions.question(board, BoardOptions.kind(arguments), arguments);
  }

  /**
   * The first n whose board has the ends. If they count from opposite sides they must also have
   * passed each other, since the counts until then may obey another law.
   */
  int firstIndex() {
    if (BoardOptions.fromAll(arguments)) {
      throw Failure.badInput("--from all gives many sequences: name one square, or leave it out");
    }
    boolean ends = arguments.has(Flags.FROM) || arguments.has(Flags.TO);
    int n = 1;
    while (ends && n < LATEST_START && !hasQuestion(n)) {
      n++;
    }
    while (distance(question(n)) > distance(question(n + 1))) {
      n++;
    }
    return n;
  }

  private boolean hasQuestion(int n) {
    try {
      return question(n).board().squareCount() > 0;
    } catch (Failure | BadInputException offTheBoard) {
      return false;
    }
  }

  private static int distance(Question question) {
    if (question.from().isEmpty() || question.to().isEmpty()) {
      return 0;
    }
    Square from = question.from().get();
    Square to = question.to().get();
    return Math.abs(from.row() - to.row()) + Math.abs(from.col() - to.col());
  }

  /** What a(n) counts. The ends are as they were typed, since their coordinates may vary with n. */
  String title(int firstIndex) {
    Question first = question(firstIndex);
    return QuestionText.title(first.withoutEnds())
            .replace(Words.size(first.board()), boards.bracketed())
        + arguments.value(Flags.FROM).map(square -> " from " + square).orElse("")
        + arguments.value(Flags.TO).map(square -> " to " + square).orElse("")
        + (Key.of(first).hasDirection(first.kind()) ? ", directed" : ", undirected");
  }
}
