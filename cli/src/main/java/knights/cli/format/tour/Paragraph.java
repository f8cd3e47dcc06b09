package knights.cli.format.tour;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.option.Words;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.engine.board.Board;
import knights.engine.board.Square;

/** The lines of one tour: chess names, or rows of numbers that are a grid or a list of pairs. */
final class Paragraph {
  /** The largest step, row or column that is read. */
  static final int MAX_NUMBER = 999_999_999;

  private static final int HOLE = Integer.MIN_VALUE;

  private final Line start;
  private final Claim named;

  // The rows of numbers, end to end; and the width and the line of each.
  private final IntArrayList values = new IntArrayList();
  private final IntArrayList widths = new IntArrayList();
  private final LongArrayList lines = new LongArrayList();
  private int holes;

  Paragraph(Line start) {
    this.start = start;
    named = new Claim(Claim.Form.NAMES, start);
  }

  /** Returns false if there are only holes so far, as in a comment of a lone #. */
  boolean hasSquares() {
    return named.size() > 0 || values.size() > holes;
  }

  void add(TourLine read) {
    if (read.hasNames() && values.size() == holes) {
      for (String name : read.names()) {
        Square square = Words.square(name, 0);
        named.add(named.size() + 1, square.row(), square.col());
      }
      return;
    }
    if (named.size() > 0) {
      throw read.line.error("numbers follow a list of names; put an empty line between two tours");
    }
    for (List<String> row : read.groups) {
      for (String cell : row) {
        Claim.requireRoom(values.size() / 2, start);
        values.add(value(cell, read.line));
      }
      widths.add(row.size());
      lines.add(read.line.number());
    }
  }

  private int value(String cell, Line line) {
    if (TourLine.isHole(cell)) {
      holes++;
      return HOLE;
    }
    if (!TourLine.isNumber(cell)) {
      String what = cell.isEmpty() ? "an empty cell" : InputException.quote(cell);
      throw line.error(what + " is neither a step's number nor # for a hole");
    }
    boolean negative = cell.startsWith("-");
    int size =
        line.wholeNumber(cell.substring(negative ? 1 : 0), "a step or a place", 0, MAX_NUMBER);
    return negative ? -size : size;
  }

  Claim claim(Optional<Board> board) {
    if (named.size() > 0) {
      return named;
    }
    dropHeading();
    int width = widths.getInt(0);
    for (int row = 1; row < widths.size(); row++) {
      if (widths.getInt(row) != width) {
        throw new InputException(
            start.file(),
            lines.getLong(row),
            "a row of "
                + widths.getInt(row)
                + " follows rows of "
                + width
                + "; a grid's rows are equally long, and an empty line ends a tour");
      }
    }
    return width == 2 && holes == 0 && !isNarrowGrid(board) ? pairs() : grid(width);
  }

  /** Drops lone # lines above a wider grid, and a line that only gives the grid's size. */
  private void dropHeading() {
    int width = widths.getInt(widths.size() - 1);
    int lone = 0;
    while (width > 1 && widths.getInt(lone) == 1 && values.getInt(lone) == HOLE) {
      lone++;
    }
    holes -= lone;
    dropRows(lone, lone);
    int first = widths.getInt(0);
    if (first <= 2
        && first < width
        && values.getInt(0) == widths.size() - 1
        && (values.getInt(first - 1) == width || (first == 1 && width == 2))) {
      dropRows(1, first);
    }
  }

  private void dropRows(int rows, int cells) {
    widths.removeElements(0, rows);
    lines.removeElements(0, rows);
    values.removeElements(0, cells);
  }

  /** Pairs that fill a rectangle repeat their numbers, which a valid grid never does. */
  private boolean isNarrowGrid(Optional<Board> board) {
    return board.isPresent()
        ? board.get().cols() == 2
            && board.get().rows() == widths.size()
            && board.get().holes().isEmpty()
        : new Numbering(values).fault().isEmpty();
  }

  private Claim pairs() {
    Claim claim = new Claim(Claim.Form.PAIRS, start);
    for (int at = 0; at < values.size(); at += 2) {
      claim.add(claim.size() + 1, values.getInt(at), values.getInt(at + 1));
    }
    return claim;
  }

  private Claim grid(int width) {
    Claim claim = new Claim(Claim.Form.GRID, start);
    for (int at = 0; at < values.size(); at++) {
      if (values.getInt(at) == HOLE) {
        claim.holes.add(new Square(at / width, at % width));
      } else {
        claim.add(values.getInt(at), at / width, at % width);
      }
    }
    if (claim.size() == 0) {
      throw start.error("this grid has no step numbers");
    }
    return claim;
  }
}
