package knights.cli.question;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Ranges;
import knights.cli.terminal.Spelling;
import knights.engine.Method;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * How --from all, --by and --part split a question into rows.
 *
 * @param fromAll whether each square is a start
 * @param by which moves have a row each, if any do
 * @param parts the parts that have a row each, if the count is split
 */
public record Breakdown(boolean fromAll, @Nullable By by, List<Part> parts) {
  private static final int MAX_PARTS = 100_000;

  /** The values of --by. */
  public enum By {
    FIRST_MOVE,
    MOVE
  }

  public static Breakdown of(Arguments arguments) {
    Optional<String> word = arguments.value(Flags.BY);
    By by = word.isEmpty() ? null : Spelling.choice("--by", word.get(), By.values());
    boolean fromAll = BoardOptions.fromAll(arguments);
    if (by == By.MOVE && fromAll) {
      throw Failure.notTogether("--by move", "--from all");
    }
    if (arguments.has(Flags.SYMMETRY) && (by != null || arguments.has(Flags.PART))) {
      throw Failure.notTogether("--symmetry", by != null ? "--by" : "--part");
    }
    if (!arguments.has(Flags.PART)) {
      return new Breakdown(fromAll, by, List.of());
    }
    for (String methods : arguments.values(Flags.METHOD)) {
      for (String name : methods.split(",", -1)) {
        if (!Set.of(Method.AUTO, Method.MEET, Method.SUBSETS).contains(Words.method(name))) {
          throw Failure.badInput(
              "--method " + name + " counts no parts: use meet or subsets, or leave out --part");
        }
      }
    }
    return new Breakdown(fromAll, by, parts(arguments.value(Flags.PART).orElseThrow()));
  }

  private static List<Part> parts(String word) {
    String[] halves = word.split("/", -1);
    if (halves.length != 2) {
      throw Failure.badInput("bad --part '" + word + "': use 3/16, or 1..4,7/16 for several");
    }
    int of = (int) Quantities.whole("the number of parts", halves[1], 1, MAX_PARTS);
    return Ranges.parse("--part", halves[0], of).stream().map(it -> new Part(it, of)).toList();
  }

  /** Returns whether a question needs more than one count, or one count from each square. */
  public boolean isBatch() {
    return by != null || !parts.isEmpty();
  }

  /** Returns whether the rows are a search's subtrees, each timed with nothing shared. */
  public boolean timesEachRow(Method method) {
    return by == By.FIRST_MOVE && method == Method.BACKTRACK;
  }

  /** Returns a question's rows. One with no move to split it by is its own row. */
  public List<Question> rows(Question whole) {
    List<Question> rows = new ArrayList<>();
    boolean cycles = whole.kind() == Kind.CYCLES;
    if (by == By.MOVE) {
      for (Square square : squares(whole.board())) {
        addMoves(rows, whole, square, /* bothWays= */ false);
      }
    } else if (by == By.FIRST_MOVE && cycles && !fromAll) {
      addMoves(rows, whole, whole.from().orElse(squares(whole.board()).get(0)), true);
    } else if (by == By.FIRST_MOVE) {
      for (Square start : whole.from().map(List::of).orElse(squares(whole.board()))) {
        addMoves(rows, whole.withFrom(start), start, /* bothWays= */ true);
      }
    } else if (fromAll) {
      squares(whole.board()).forEach(start -> rows.add(whole.withFrom(start)));
    }
    List<Question> wholes = rows.isEmpty() ? List.of(whole) : rows;
    return parts.isEmpty()
        ? wholes
        : wholes.stream().flatMap(row -> parts.stream().map(row::withPart)).toList();
  }

  private static void addMoves(
      List<Question> rows, Question question, Square square, boolean bothWays) {
    for (Square next : question.neighbours(square).stream().sorted().toList()) {
      Move move = question.move(square, next);
      if ((bothWays || move.first().equals(square)) && !question.avoiding().contains(move)) {
        rows.add(question.withUsing(List.of(move)));
      }
    }
  }

  private static List<Square> squares(Board board) {
    Ranges.requireWithinLimit((double) board.squareCount());
    List<Square> squares = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        squares.add(new Square(row, col));
      }
    }
    squares.removeAll(board.holes());
    return squares;
  }
}
