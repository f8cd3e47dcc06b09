package knights.cli.format.tour;

import static knights.cli.format.tour.WrittenTour.MAX_NUMBER;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import knights.cli.format.tour.TourLine.Token;
import knights.cli.format.tour.WrittenTour.SquareNotation;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbering;
import knights.cli.text.Numbers;
import knights.cli.text.TextInput;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/** The rows of numbers of one tour: a grid, or a list of pairs or of the numbers of squares. */
final class TourParagraph {
  // What stands in a row for a cell that is no number. All are below any number.
  private static final int HOLE = Integer.MIN_VALUE;
  private static final int DASH = HOLE + 1;
  private static final int EMPTY = HOLE + 2;

  @SuppressWarnings("ArrayRecordComponent") // Rows are never compared, and may be millions.
  private record NumberRow(long line, int[] cells) {}

  private final Line start;
  private final List<NumberRow> rows = new ArrayList<>();
  private long cells;

  /** Of the numbers as they were added, so that a question about each new row takes no pass. */
  private final IntSummaryStatistics added = new IntSummaryStatistics();

  private String blank = "";

  TourParagraph(Line start) {
    this.start = start;
  }

  void add(TourLine read) {
    for (List<String> group : read.groups) {
      int[] row = new int[group.size()];
      Arrays.setAll(row, at -> value(group.get(at), read));
      add(read.line, row);
    }
  }

  private void add(Line line, int[] row) {
    cells += row.length;
    WrittenTour.requireRoom(cells / 2, start);
    rows.add(new NumberRow(line.number(), row));
    for (int cell : row) {
      if (cell > EMPTY) {
        added.accept(cell);
      }
    }
  }

  /**
   * Adds a line of just digits and spaces that is as wide as the last, with no string for a cell.
   */
  boolean addIfPlain(Line line) {
    int[] row = new int[width()];
    int col = -1;
    char before = ' ';
    for (char c : line.text().toCharArray()) {
      if (c != ' ') {
        col += before == ' ' ? 1 : 0;
        if (c < '0' || c > '9' || col == row.length || row[col] > MAX_NUMBER / 10) {
          return false;
        }
        row[col] = 10 * row[col] + (c - '0');
      }
      before = c;
    }
    if (col + 1 == row.length) {
      add(line, row);
    }
    return col + 1 == row.length;
  }

  private int value(String cell, TourLine read) {
    Token token = read.token(cell);
    blank = token == Token.BLANK || token == Token.DASH ? cell : blank;
    int sign = cell.startsWith("-") ? 1 : 0;
    return switch (token) {
      case HOLE, BLANK -> HOLE;
      case DASH -> DASH;
      case EMPTY -> EMPTY;
      case NUMBER ->
          (1 - 2 * sign)
              * read.line.wholeNumber(cell.substring(sign), "a step or a place", 0, MAX_NUMBER);
      case NAME, WORD -> throw read.line.error(noStep(InputException.quote(cell)));
    };
  }

  private static String noStep(String what) {
    return what + " is neither a step's number nor a hole: write # for one, or give --hole-marks";
  }

  /** Returns the width of the last row. */
  int width() {
    return rows.get(rows.size() - 1).cells.length;
  }

  /** Returns whether there is no number yet, as under a comment of a lone #. */
  boolean isEmpty() {
    return added.getCount() == 0;
  }

  /** Returns whether this is so far just one or two numbers, which may be a size. */
  boolean mayBeHeading() {
    return rows.size() == 1 && width() <= 2;
  }

  /** Returns whether this is a finished grid, which has every number of a row already. */
  boolean isRepeatedBy(List<String> row) {
    LongSummaryStatistics steps =
        row.stream().mapToLong(Numbers::whole).filter(step -> step >= 0).summaryStatistics();
    return steps.getCount() > 0
        && added.getMax() >= steps.getMax()
        && added.getMin() <= steps.getMin()
        && added.getMax() - added.getMin() + 1 == added.getCount()
        && numbering().missing() == 0;
  }

  /** Returns whether this is an unfinished grid, and the cells could be its next row. */
  boolean lacks(List<String> row) {
    Set<Long> steps = row.stream().map(Numbers::whole).collect(Collectors.toSet());
    return row.size() == width()
        && width() > 2
        && numbers().noneMatch(step -> steps.contains((long) step))
        && numbering().missing() > 0;
  }

  private IntStream numbers() {
    return rows.stream().flatMapToInt(row -> Arrays.stream(row.cells)).filter(it -> it > EMPTY);
  }

  private Numbering numbering() {
    return Numbering.ofSteps(numbers().toArray());
  }

  /** The board, if it is known, tells a grid from a list. */
  WrittenTour tour(@Nullable Board board, TextInput input) {
    if (rows.get(rows.size() / 2).cells.length > 2) {
      dropOuterRows();
    }
    dropHeading();
    requireRectangle();
    dropOuterColumns();
    boolean full = true;
    for (NumberRow row : rows) {
      for (int cell : row.cells) {
        if (cell == EMPTY) {
          throw new InputException(start.file(), row.line, noStep("an empty cell"));
        }
        full &= cell > EMPTY;
      }
    }
    boolean fits = board != null && board.rows() == rows.size() && board.cols() == width();
    if (full && width() == 2 && !fits && (board != null || numbering().missing() > 0)) {
      WrittenTour pairs = new WrittenTour(SquareNotation.PAIRS, start);
      rows.forEach(row -> pairs.add(new Square(row.cells[0], row.cells[1])));
      return pairs;
    } else if (full && board != null && !fits && Math.min(rows.size(), width()) == 1) {
      WrittenTour indices = new WrittenTour(SquareNotation.INDICES, start);
      numbers().forEach(index -> indices.add(new Square(0, index)));
      return indices;
    } else if (board == null && !full && !blank.isEmpty()) {
      String doubt = " may be a hole or a square not reached; --hole-marks or --board says which";
      input.tell(start, InputException.quote(blank) + doubt);
    }
    return grid();
  }

  /** Drops the rules and lone # lines round a grid, and the numbers of its columns. */
  private void dropOuterRows() {
    int width = rows.get(rows.size() / 2).cells.length;
    for (int side = 0; side < 2; side++) {
      while (rows.size() > 1) {
        int at = side * (rows.size() - 1);
        int[] row = Arrays.stream(rows.get(at).cells).filter(cell -> cell != EMPTY).toArray();
        boolean rule = Arrays.stream(row).allMatch(cell -> cell == DASH);
        boolean comment = row.length == 1 && row[0] == HOLE;
        if (!rule && !comment && !(row.length + 2 >= width && isLabels(row.length, i -> row[i]))) {
          break;
        }
        rows.remove(at);
      }
    }
  }

  /** Drops lone # lines above a narrow grid, and a line that only gives the size. */
  private void dropHeading() {
    while (width() > 1 && Arrays.equals(rows.get(0).cells, new int[] {HOLE})) {
      rows.remove(0);
    }
    int[] size = Arrays.stream(rows.get(0).cells).filter(cell -> cell > EMPTY).toArray();
    int height = rows.size() - 1;
    boolean heading =
        size.length == 1
            ? size[0] == height && (height == width() || width() == 2)
            : Arrays.equals(size, new int[] {height, width()})
                || Arrays.equals(size, new int[] {width(), height});
    if (heading && rows.get(0).cells.length < width()) {
      rows.remove(0);
    }
  }

  private void requireRectangle() {
    int width = rows.get(0).cells.length;
    for (NumberRow row : rows) {
      if (row.cells.length != width) {
        throw new InputException(
            start.file(),
            row.line,
            ("a row of " + row.cells.length + " follows rows of " + width)
                + "; a grid's rows are equally long, and an empty line ends a tour");
      }
    }
  }

  /** Drops the empty columns to the left, the numbers of the rows, and dashes between all cells. */
  private void dropOuterColumns() {
    while (width() > 1 && rows.stream().allMatch(row -> row.cells[0] == EMPTY)) {
      keepColumns(width() - 1, col -> col + 1);
    }
    if (width() > 2 && isLabels(rows.size(), row -> rows.get(row).cells[0])) {
      keepColumns(width() - 1, col -> col + 1);
    }
    if (width() > 2 && isLabels(rows.size(), row -> rows.get(row).cells[width() - 1])) {
      keepColumns(width() - 1, col -> col);
    }
    boolean joined = width() > 3 && width() % 2 == 1;
    for (int col = 1; col < width() && joined; col += 2) {
      int between = col;
      joined = rows.stream().allMatch(row -> row.cells[between] == DASH);
    }
    if (joined) {
      keepColumns(width() / 2 + 1, col -> 2 * col);
    }
  }

  /** Labels count by one, up from 0 or 1 or down to it, and repeat the numbers of steps. */
  private boolean isLabels(int length, IntUnaryOperator cell) {
    int first = cell.applyAsInt(0);
    int by = first <= 1 ? 1 : -1;
    int least = by > 0 ? first : first - length + 1;
    return (least == 0 || least == 1)
        && IntStream.range(0, length).allMatch(at -> cell.applyAsInt(at) == first + by * at)
        && numbering().missing() > Math.max(1, length / 2);
  }

  private void keepColumns(int count, IntUnaryOperator old) {
    rows.replaceAll(
        row ->
            new NumberRow(
                row.line, IntStream.range(0, count).map(old).map(col -> row.cells[col]).toArray()));
  }

  private WrittenTour grid() {
    WrittenTour grid = new WrittenTour(SquareNotation.GRID, start);
    for (int row = 0; row < rows.size(); row++) {
      int[] steps = rows.get(row).cells;
      for (int col = 0; col < steps.length; col++) {
        if (steps[col] < EMPTY) {
          grid.holes.add(new Square(row, col));
        } else {
          grid.add(steps[col], row, col);
        }
      }
    }
    grid.mayBeUnfinished = blank.equals("-1") && grid.holes.size() == 1;
    if (grid.size() == 0) {
      throw start.error("this grid has no step numbers");
    }
    return grid;
  }
}
