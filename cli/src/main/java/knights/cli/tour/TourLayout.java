package knights.cli.tour;

import static knights.cli.tour.TourLine.BLANK;
import static knights.cli.tour.TourLine.EMPTY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import knights.cli.text.Numbering;
import knights.cli.text.Spacing;
import knights.cli.tour.TourParagraph.NumberRow;
import knights.cli.tour.WrittenTour.SquareNotation;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/** Tells whether rows of numbers are a grid, pairs, or the numbers of squares. */
final class TourLayout {
  private static final Pattern CELL = Pattern.compile("\\S+");

  private final TourParagraph text;
  private final List<NumberRow> rows;
  private final @Nullable Board board;
  private final @Nullable Board box;

  TourLayout(TourParagraph text, @Nullable Board board, @Nullable Board box) {
    this.text = text;
    this.board = board;
    this.box = box;
    rows = text.rows;
  }

  WrittenTour tour() {
    if (box == null) {
      dropMargins();
    }
    int width =
        rows.stream().mapToInt(row -> row.cells().length).sorted().toArray()[rows.size() / 2];
    boolean full = true;
    for (NumberRow row : rows) {
      if (Arrays.stream(row.cells()).anyMatch(cell -> cell == EMPTY)) {
        throw row.line().error("a cell is empty: write # for a hole");
      } else if (row.cells().length != width) {
        throw row.line()
            .error(
                ("a row of " + row.cells().length + " stands among rows of " + width)
                    + ": write # for every hole, or put // before a line that is no row");
      }
      full &= Arrays.stream(row.cells()).allMatch(cell -> cell >= 0);
    }
    if (box != null) {
      return inBox(box, width, full);
    }
    boolean fits = board != null && board.rows() == rows.size() && board.cols() == width;
    if (full && width == 2 && !fits && (board != null || !text.isWholeGrid())) {
      return list(text, SquareNotation.PAIRS);
    } else if (full && board != null && !fits && Math.min(rows.size(), width) == 1) {
      WrittenTour indices = new WrittenTour(SquareNotation.INDICES, text.start);
      Arrays.stream(text.numbers()).forEach(index -> indices.add(new Square(0, index)));
      return indices.joinMoves();
    }
    return grid();
  }

  private WrittenTour inBox(Board box, int width, boolean full) {
    int cols = box.sides().get(1);
    if (rows.size() == BoxTours.gridRows(box) && width == cols) {
      return grid();
    } else if (!full || width != box.sides().size() || (width == cols && text.isWholeGrid())) {
      throw text.start.error(
          "these are %s rows of %s: write a tour of %s as %s rows of %s, layer by layer, or as squares such as %s"
              .formatted(
                  rows.size(),
                  width,
                  box.size(),
                  BoxTours.gridRows(box),
                  cols,
                  box.name(new Square(0, 0))));
    }
    List<BoxTours.Step> steps = new ArrayList<>();
    rows.forEach(row -> steps.add(new BoxTours.Step(row.line(), steps.size() + 1, row.cells())));
    return BoxTours.of(steps, box);
  }

  /** Returns rows of two as a list of squares. */
  static WrittenTour list(TourParagraph text, SquareNotation notation) {
    WrittenTour list = new WrittenTour(notation, text.start);
    text.rows.forEach(row -> list.add(new Square(row.cells()[0], row.cells()[1])));
    return list.joinMoves();
  }

  /** Drops the empty columns to the left, the size, and the numbers of the rows and columns. */
  private void dropMargins() {
    while (rows.stream().allMatch(row -> row.cells().length > 1 && row.cells()[0] == EMPTY)) {
      keepColumns(1, 0);
    }
    if (rows.size() > 1 && isSize(rows.get(0).cells(), rows.subList(1, rows.size()))) {
      rows.remove(0);
    }
    if (text.width() <= 2 || rows.stream().anyMatch(row -> row.cells().length < 3)) {
      return;
    }
    for (int side = 0; side < 2 && rows.size() > 2; side++) {
      int at = side * (rows.size() - 1);
      int[] row = Arrays.stream(rows.get(at).cells()).filter(cell -> cell != EMPTY).toArray();
      if (row.length + 2 >= text.width() && isLabels(row)) {
        rows.remove(at);
      }
    }
    if (isLabels(rows.stream().mapToInt(row -> row.cells()[0]).toArray())) {
      keepColumns(1, 0);
    }
    if (isLabels(rows.stream().mapToInt(row -> row.cells()[row.cells().length - 1]).toArray())) {
      keepColumns(0, 1);
    }
  }

  /** Whether one or two numbers are the sides of a grid, or count the squares of a list. */
  static boolean isSize(int[] cells, List<NumberRow> rest) {
    int[] size = Arrays.stream(cells).filter(cell -> cell != EMPTY).toArray();
    if (size.length == 0 || size.length > 2 || Arrays.stream(size).anyMatch(side -> side < 1)) {
      return false;
    }
    long one = size[0];
    long other = size[size.length - 1];
    int[] last = rest.get(rest.size() - 1).cells();
    int height = rest.size();
    boolean sides =
        one * other == (long) height * last.length && (one == height || other == height);
    if (last.length != 2) {
      return last.length > 2 && (sides || (height == 1 && one * other == last.length));
    } else if (size.length == 1) {
      return one == height || one * one == height;
    }
    // Above pairs, a size looks like one more of them.
    int[] firsts = rest.stream().mapToInt(row -> row.cells()[0]).distinct().toArray();
    int[] all =
        rest.stream()
            .flatMapToInt(row -> Arrays.stream(row.cells()))
            .filter(cell -> cell >= 0)
            .toArray();
    boolean fills = one * other == height && (firsts.length == one || firsts.length == other);
    return (sides && height > 1 && Numbering.ofSteps(all).missing() == 0)
        || (fills && Math.min(one, other) > 1 && !Arrays.equals(size, last));
  }

  /** Labels count by one, up from 0 or 1 or down to it, and repeat the numbers of steps. */
  private boolean isLabels(int[] cells) {
    int by = cells[0] <= 1 ? 1 : -1;
    int least = Math.min(cells[0], cells[cells.length - 1]);
    return cells.length > 1
        && (least == 0 || least == 1)
        && IntStream.range(0, cells.length).allMatch(at -> cells[at] == cells[0] + by * at)
        && Numbering.ofSteps(text.numbers()).missing() > Math.max(1, cells.length / 2);
  }

  private void keepColumns(int left, int right) {
    rows.replaceAll(
        row ->
            new NumberRow(
                row.line(), Arrays.copyOfRange(row.cells(), left, row.cells().length - right)));
  }

  private WrittenTour grid() {
    if (rows.size() > 1 && box == null) {
      Spacing.requireNoGaps(
          rows.stream().map(NumberRow::line).toList(),
          CELL,
          text.width(),
          "write # for every hole");
    }
    // Several zeros beside the steps from 1 are no steps.
    int[] numbers = text.numbers();
    int[] steps = Arrays.stream(numbers).filter(step -> step > 0).toArray();
    boolean zeros = numbers.length > steps.length + 1 && new Numbering(steps, 1).missing() == 0;
    WrittenTour grid = new WrittenTour(SquareNotation.GRID, text.start);
    for (int row = 0; row < rows.size(); row++) {
      int[] cells = rows.get(row).cells();
      for (int col = 0; col < cells.length; col++) {
        Square square =
            box == null ? new Square(row, col) : new Square(0, row * cells.length + col);
        boolean zero = cells[col] == 0 && (zeros || (board != null && !board.has(square)));
        if (board == null && (zero || cells[col] == BLANK)) {
          throw rows.get(row).line().error(holeOrNot(zero ? "0" : text.blank));
        } else if (zero || cells[col] < 0) {
          grid.holes.add(square);
        } else {
          grid.add(cells[col], square.row(), square.col());
        }
      }
    }
    if (grid.size() == 0) {
      throw text.start.error("this grid has no step numbers: number its squares from 1");
    } else if (box != null) {
      grid.box = box;
    } else if (board == null && Math.min(rows.size(), text.width()) == 1) {
      grid.doubt =
          "these may be the steps of a board with one line, or numbered squares: give --board";
    } else if (board == null && isLayered()) {
      grid.doubt = "these blocks may be one board, or the layers of a box: give --board";
    }
    return grid;
  }

  private boolean isLayered() {
    return text.heights.stream().distinct().count() == 1 && text.heights.get(0) > 1;
  }

  /** Returns the refusal of a mark that programs also leave on squares that they did not reach. */
  static String holeOrNot(String mark) {
    return "'%s' may be a hole or a square of the board: give --hole-marks='%s' for a hole, or else"
            .formatted(mark, mark)
        + " --board";
  }
}
