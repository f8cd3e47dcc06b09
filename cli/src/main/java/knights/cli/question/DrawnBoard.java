package knights.cli.question;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import knights.cli.question.DrawingKey.Meaning;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Spelling;
import knights.cli.text.BracketLines;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.Spacing;
import knights.cli.text.TextInput;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file that draws a board, or a box layer by layer. Each line is a row, the size, or
 * something that could not be a row. Whatever might draw another board under another reading is
 * refused.
 */
final class DrawnBoard {
  private static final int MAX_CELLS = 1_000_000;

  private final DrawingKey key;

  /** The rows, in the blocks that empty lines, rules, titles and the ends of lists set apart. */
  private final List<List<DrawnRow>> blocks = new ArrayList<>();

  private final List<DrawnRow> rows = new ArrayList<>();
  private final List<Square> holes = new ArrayList<>();
  private final Map<Meaning, Square> ends = new EnumMap<>(Meaning.class);
  private final int cols;
  private final Board frame;
  private @Nullable DrawnRow innerTitle;

  DrawnBoard(TextInput input, Arguments arguments) {
    List<DrawnRow> lines = lines(input);
    List<DrawnRow> wordless = new ArrayList<>(lines);
    wordless.removeIf(it -> it.hasWord() || it.marks().isEmpty() || Markup.isRule(it.line()));
    DrawnRow heading = wordless.size() > 1 ? wordless.get(0) : null;
    if (heading != null && !heading.sides().isEmpty()) {
      wordless.remove(0);
    }
    key = new DrawingKey(arguments, wordless.stream().flatMap(it -> it.marks().stream()).toList());
    cols = width(wordless);
    List<Long> size = takeSize(lines);
    findBlocks(lines);
    for (int row = 0; row < rows.size(); row++) {
      read(rows.get(row), row);
    }
    if (holes.size() == rows.size() * cols) {
      throw input.error("no square is drawn: " + marksAdvice());
    }
    frame = frame(size);
    Spacing.requireNoGaps(
        rows.stream().map(DrawnRow::line).toList(), HoleMarks.MARK, cols, gapAdvice());
    requireDrawn(Meaning.START, Flags.START_MARK, arguments, input);
    requireDrawn(Meaning.END, Flags.END_MARK, arguments, input);
  }

  Board board() {
    return frame.withHoles(holes.stream().map(this::placed).toList());
  }

  Optional<Square> start() {
    return Optional.ofNullable(ends.get(Meaning.START)).map(this::placed);
  }

  Optional<Square> end() {
    return Optional.ofNullable(ends.get(Meaning.END)).map(this::placed);
  }

  /** Returns the square that a mark stands for, given its row and column in the whole drawing. */
  private Square placed(Square drawn) {
    int height = frame.sides().get(0);
    return frame.isBox()
        ? frame.square(drawn.row() % height, drawn.col(), drawn.row() / height).orElseThrow()
        : drawn;
  }

  private static List<DrawnRow> lines(TextInput input) {
    List<DrawnRow> lines = new ArrayList<>();
    BracketLines source = new BracketLines(input);
    long cells = 0;
    for (Line line = source.next(); line != null; line = source.next()) {
      for (DrawnRow row : DrawnRow.of(line)) {
        cells += Math.max(1, row.marks().size());
        lines.add(row);
      }
      // This leaves room for titles and rules. The rows themselves are counted later.
      if (cells > 4L * MAX_CELLS) {
        throw tooLarge(line);
      }
    }
    return lines;
  }

  /** The width is that of the first line of just marks that are not all holes. */
  private int width(List<DrawnRow> lines) {
    return lines.stream()
        .map(DrawnRow::filled)
        .filter(marks -> key.known(marks) == marks.size() && !isAllHoles(marks))
        .mapToInt(List::size)
        .findFirst()
        .orElse(0);
  }

  private boolean isAllHoles(List<String> marks) {
    return marks.stream().allMatch(mark -> key.of(mark) == Meaning.HOLE);
  }

  /** Removes the banners above the rows, and the size, which it returns if there is one. */
  private List<Long> takeSize(List<DrawnRow> lines) {
    List<DrawnRow> drawn = new ArrayList<>(lines);
    drawn.removeIf(line -> !line.couldBeRow(key, cols));
    while (drawn.size() > 1
        && drawn.get(0).cells().size() == 1
        && drawn.get(0).marks().size() != cols
        && drawn.get(0).sides().isEmpty()
        && isAllHoles(drawn.get(0).marks())) {
      lines.remove(drawn.remove(0));
    }
    if (drawn.size() < 2 || drawn.get(0).sides().isEmpty()) {
      return List.of();
    }
    DrawnRow first = drawn.remove(0);
    List<Long> sides = first.sides();
    boolean fits = fits(sides, drawn.size());
    if (couldTop(first, drawn)) {
      if (fits) {
        String cause = "this may be the size or a row: remove a size, or put %sx%s above a row";
        throw first.line().error(cause.formatted(drawn.size() + 1, cols));
      }
      return List.of();
    }
    lines.remove(first);
    boolean regular = drawn.stream().allMatch(row -> row.filled().size() == cols);
    if (!fits && regular && sides.size() < 3) {
      String cause =
          "%s is not the size of the %sx%s drawing below, nor a row: correct or remove it";
      throw first.line().error(cause.formatted(quote(first), drawn.size(), cols));
    }
    return sides;
  }

  /** Contests give the height or the width first, and only one side of a square. */
  private boolean fits(List<Long> sides, long height) {
    return sides.equals(List.of(height))
        || sides.equals(List.of(height, (long) cols))
        || sides.equals(List.of((long) cols, height));
  }

  /** Whether a line could be the row above these, and bring no second start or end. */
  private boolean couldTop(DrawnRow first, List<DrawnRow> others) {
    List<String> marks = first.filled();
    List<String> own = new ArrayList<>(marks);
    own.removeIf(mark -> key.of(mark) == Meaning.SQUARE || key.of(mark) == Meaning.HOLE);
    return marks.size() == cols
        && first.isEven()
        && first.cells().size() == others.get(0).cells().size()
        && key.known(marks) == cols
        && others.stream().allMatch(row -> Collections.disjoint(row.marks(), own));
  }

  private void findBlocks(List<DrawnRow> lines) {
    boolean apart = true;
    DrawnRow title = null;
    for (DrawnRow line : lines) {
      if (line.couldBeRow(key, cols)) {
        if (apart) {
          blocks.add(new ArrayList<>());
        }
        blocks.get(blocks.size() - 1).add(line);
        rows.add(line);
        innerTitle = innerTitle == null ? title : innerTitle;
        apart = false;
      } else if (Markup.isRule(line.line())) {
        // Markdown has a rule with bars under any first row.
        apart |= !line.line().text().contains("|");
      } else {
        apart = true;
        boolean prose = !line.marks().isEmpty() && !line.line().isComment();
        title = title == null && prose && !rows.isEmpty() ? line : title;
      }
    }
  }

  private void read(DrawnRow row, int at) {
    Line line = row.line();
    List<String> marks = row.filled();
    for (String mark : marks) {
      if (key.of(mark) == Meaning.UNKNOWN && !mark.isEmpty()) {
        throw line.error(
            InputException.quote(mark)
                + (" is no part of a drawing: " + marksAdvice())
                + "; put // before a line that is no row");
      }
    }
    if (marks.contains("") || row.margin() != rows.get(0).margin()) {
      throw line.error("a cell is empty: " + gapAdvice());
    } else if (!row.isEven()) {
      throw line.error(
          "some marks stand together and some apart: give each row a line, and " + gapAdvice());
    } else if (marks.size() != cols && cols > 0) {
      throw line.error(
          "this row has %s cells, and another has %s: %s"
              .formatted(marks.size(), cols, gapAdvice()));
    } else if ((at + 1L) * cols > MAX_CELLS) {
      throw tooLarge(line);
    }
    for (int col = 0; col < cols; col++) {
      Meaning meaning = key.of(marks.get(col));
      Square square = new Square(at, col);
      if (meaning == Meaning.HOLE) {
        holes.add(square);
      } else if (meaning != Meaning.SQUARE && ends.put(meaning, square) != null) {
        throw line.error(
            "a second %s: mark just one square with %s, and draw one board in a file"
                .formatted(Spelling.spell(meaning), marks.get(col)));
      }
    }
  }

  /**
   * Returns the board without its holes. Blocks of one height are the layers of a box. Empty lines
   * mean nothing if the size has two sides, or if they set apart only single rows.
   */
  private Board frame(List<Long> size) {
    Line last = blocks.get(blocks.size() - 1).get(0).line();
    boolean sized = size.size() == 2;
    int height = blocks.get(0).size();
    boolean even = blocks.stream().allMatch(block -> block.size() == height);
    List<Integer> box = List.of(height, cols, blocks.size());
    if (innerTitle != null) {
      throw innerTitle
          .line()
          .error(quote(innerTitle) + " stands between rows: remove it, or put // before it");
    } else if (size.size() == 3 && !(even && blocks.size() > 1 && hasSides(size, box))) {
      throw last.error(
          "the size has three sides, and these are not its layers: correct the size, or put an"
              + " empty line between each two layers");
    } else if (size.size() == 3 || (size.isEmpty() && even && height > 1 && blocks.size() > 1)) {
      return Board.of(box);
    } else if (!sized && blocks.stream().filter(block -> block.size() > 1).count() > 1) {
      throw last.error(
          "this may begin a second board: give each board a file; for one board, let its rows"
              + " follow one another, with nothing above or between");
    }
    return Board.of(rows.size(), cols);
  }

  /** Contests give the three sides in any order. */
  private static boolean hasSides(List<Long> size, List<Integer> box) {
    return size.stream()
        .sorted()
        .toList()
        .equals(box.stream().sorted().map(Long::valueOf).toList());
  }

  private void requireDrawn(Meaning end, Option option, Arguments arguments, TextInput input) {
    if (arguments.has(option) && !ends.containsKey(end)) {
      throw input.error("no square has the mark of " + Flags.name(option) + ": leave it out");
    }
  }

  private String gapAdvice() {
    return "write " + key.square() + " for every square and " + key.hole() + " for every hole";
  }

  private String marksAdvice() {
    return gapAdvice() + ", or name other marks with --hole-marks, --start-mark and --end-mark";
  }

  private static String quote(DrawnRow row) {
    return InputException.quote(row.line().text().strip());
  }

  private static InputException tooLarge(Line line) {
    return line.error("a drawing has at most " + MAX_CELLS + " cells");
  }
}
