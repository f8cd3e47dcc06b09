package knights.cli.tour;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import knights.cli.text.Line;
import knights.cli.text.Numbering;

/** Lines of data that follow one another: a tour, or a piece of one. */
final class TourParagraph {
  @SuppressWarnings("ArrayRecordComponent") // Rows are never compared, and may be millions.
  record NumberRow(Line line, int[] cells) {}

  final Line start;
  final boolean named;
  final List<NumberRow> rows = new ArrayList<>();

  /** The number of rows in each of the paragraphs that were joined to make this one. */
  final List<Integer> heights = new ArrayList<>();

  /** A mark in it that may stand for a hole. */
  String blank = "";

  private long cells;
  private int lines;
  private int step = -1;

  // The squares or numbers of the first rows, so that a row is looked at only once.
  private final LongSet seen = new LongOpenHashSet();
  private int rowsSeen;

  TourParagraph(TourLine first) {
    start = first.line;
    named = first.hasNames();
    add(first);
  }

  void add(TourLine read) {
    if (read.step >= 0 && read.step < step && read.rows.get(0).length == 2) {
      throw read.line.error("step " + read.step + " follows step " + step + ": sort the steps");
    }
    step = Math.max(step, read.step);
    blank = read.blank.isEmpty() ? blank : read.blank;
    lines++;
    read.rows.forEach(row -> add(new NumberRow(read.line, row)));
  }

  private void add(NumberRow row) {
    cells += row.cells.length;
    WrittenTour.requireRoom(cells / 2, start);
    rows.add(row);
  }

  /** Adds a paragraph that goes on with this one. */
  void join(TourParagraph next) {
    if (heights.isEmpty()) {
      heights.add(rows.size());
    }
    heights.add(next.rows.size());
    blank = next.blank.isEmpty() ? blank : next.blank;
    lines += next.lines;
    next.rows.forEach(this::add);
  }

  /** Returns the width of the middle row, which is neither a heading nor a label. */
  int width() {
    return rows.get(rows.size() / 2).cells.length;
  }

  /** Whether this is one square, or one or two numbers. */
  boolean isSingle() {
    return rows.size() == 1
        && Arrays.stream(rows.get(0).cells).filter(it -> it >= 0).count() <= 2
        && (width() <= 2 || rows.get(0).cells[0] == TourLine.EMPTY);
  }

  /** Whether this is one line, and long enough to be a tour on a line of its own. */
  boolean isLongLine() {
    return lines == 1 && (rows.size() > 2 || width() > 2);
  }

  /** Returns its numbers in reading order. */
  int[] numbers() {
    return rows.stream()
        .flatMapToInt(it -> Arrays.stream(it.cells))
        .filter(it -> it >= 0)
        .toArray();
  }

  /** Whether it holds every step once, as a grid does. */
  boolean isWholeGrid() {
    return !named && Numbering.ofSteps(numbers()).missing() == 0;
  }

  /**
   * Whether the next paragraph is another tour. Two tours have most of their squares or numbers in
   * common, and two pieces of one tour have none, but for a slip.
   */
  boolean isRepeatedBy(TourParagraph next) {
    if (named != next.named || (width() == 2) != (next.width() == 2)) {
      return true;
    } else if (width() == 2
        && next.rows.size() > 1
        && (next.isWholeGrid() || (rows.size() == next.rows.size() && isWholeGrid()))) {
      return true;
    }
    for (; rowsSeen < rows.size(); rowsSeen++) {
      entries(rows.get(rowsSeen)).forEach(seen::add);
    }
    LongSet others = new LongOpenHashSet();
    next.rows.forEach(row -> entries(row).forEach(others::add));
    long shared = others.longStream().filter(seen::contains).count();
    return 2 * shared > Math.min(seen.size(), others.size());
  }

  private static LongStream entries(NumberRow row) {
    int[] cells = row.cells;
    return cells.length == 2
        ? LongStream.of(((long) cells[0] << Integer.SIZE) + cells[1])
        : Arrays.stream(cells).filter(cell -> cell >= 0).asLongStream();
  }
}
