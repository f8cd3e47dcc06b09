package knights.cli.picture;

import java.io.IOException;
import java.util.List;
import knights.cli.option.Words;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/** Draws one tour on its board. */
final class Diagram {
  static final int PAPER = 0xffffff;
  static final int INK = 0x22262b;

  private static final int LIGHT = 0xf6f1e7;
  private static final int DARK = 0xe0d5bf;
  private static final int HOLE = 0x3b3f45;
  private static final int LABEL = 0x6b7078;
  private static final int LINE = 0x24578f;
  private static final int WRAPPED = 0xd9730d;
  private static final int START = 0x14803c;
  private static final int END = 0xc22a3a;

  // The least cells, in pixels, that have room for step numbers, and for chequering.
  private static final int NUMBERED_CELL = 32;
  private static final int CHEQUERED_CELL = 8;

  private static final int LABEL_SIZE = 12;
  private static final int LEAST_END_RADIUS = 6;

  private final Question question;
  private final Board board;
  private final Canvas canvas;
  private final int left;
  private final int top;
  private final int cell;
  private final Canvas.Pen solid;
  private final Canvas.Pen dashed;

  /** Places the board's top left corner, and sets the side of its cells. */
  Diagram(Question question, Canvas canvas, int left, int top, int cell) {
    this.question = question;
    board = question.board();
    this.canvas = canvas;
    this.left = left;
    this.top = top;
    this.cell = cell;
    double width = Math.max(0.7, Math.sqrt(cell) / 3);
    solid = new Canvas.Pen(LINE, width, false);
    dashed = new Canvas.Pen(WRAPPED, width, true);
  }

  void draw(List<Square> tour) throws IOException {
    drawBoard();
    int last = tour.size() - 1;
    for (int step = 0; step < last; step++) {
      drawMove(tour.get(step), tour.get(step + 1));
    }
    if (question.kind() == Kind.CYCLES) {
      drawMove(tour.get(last), tour.get(0));
    }
    if (cell >= NUMBERED_CELL) {
      drawLabels();
      for (int step = 1; step < last; step++) {
        drawStep(tour, step, PAPER, INK);
      }
    }
    drawStep(tour, last, END, PAPER);
    drawStep(tour, 0, START, PAPER);
  }

  private void drawBoard() throws IOException {
    int width = board.cols() * cell;
    int height = board.rows() * cell;
    // The frame is dark, but in the colour of the wrapped moves along the edges that are joined.
    canvas.rectangle(left - 1, top - 1, width + 2, height + 2, LABEL);
    if (board.shape() != Shape.PLAIN) {
      int over = board.shape() == Shape.TORUS ? 2 : 0;
      canvas.rectangle(left - 2, top - over, width + 4, height + 2 * over, WRAPPED);
    }
    canvas.rectangle(left, top, width, height, LIGHT);
    for (int row = 0; row < board.rows() && cell >= CHEQUERED_CELL; row++) {
      // As in chess, a1 is dark.
      for (int col = (board.rows() - 1 - row) % 2; col < board.cols(); col += 2) {
        canvas.rectangle(left + col * cell, top + row * cell, cell, cell, DARK);
      }
    }
    for (Square hole : board.holes()) {
      canvas.rectangle(left + hole.col() * cell, top + hole.row() * cell, cell, cell, HOLE);
    }
  }

  private void drawLabels() throws IOException {
    for (int row = 0; row < board.rows(); row++) {
      String rank = Integer.toString(board.rows() - row);
      canvas.text(left - LABEL_SIZE - 2, y(row), LABEL_SIZE, LABEL, rank);
    }
    for (int col = 0; col < board.cols(); col++) {
      int below = top + board.rows() * cell + LABEL_SIZE;
      canvas.text(x(col), below, LABEL_SIZE, LABEL, Words.fileName(col));
    }
  }

  private void drawStep(List<Square> tour, int step, int ground, int ink) throws IOException {
    double x = x(tour.get(step).col());
    double y = y(tour.get(step).row());
    boolean threeDigits = tour.size() >= 100;
    canvas.disc(x, y, Math.max(LEAST_END_RADIUS, cell * (threeDigits ? 0.3 : 0.25)), ground);
    if (cell >= NUMBERED_CELL) {
      canvas.text(x, y, cell * 28 / 100, ink, Integer.toString(step + 1));
    }
  }

  /** A move that wraps leaves by one edge and comes in by the other, as two dashed pieces. */
  private void drawMove(Square from, Square to) throws IOException {
    Square direct = new Square(to.row() - from.row(), to.col() - from.col());
    if (board.shape() == Shape.PLAIN || question.piece().offsets().contains(direct)) {
      canvas.line(x(from.col()), y(from.row()), x(to.col()), y(to.row()), solid);
      return;
    }
    for (Square leap : question.piece().offsets()) {
      int rowsOver = leap.row() - direct.row();
      if ((board.shape() == Shape.TORUS ? rowsOver % board.rows() : rowsOver) == 0
          && (leap.col() - direct.col()) % board.cols() == 0) {
        drawToEdge(from, leap.row(), leap.col());
        drawToEdge(to, -leap.row(), -leap.col());
        return;
      }
    }
  }

  private void drawToEdge(Square from, int down, int right) throws IOException {
    double share =
        Math.min(
            shareInside(from.row(), down, board.rows()),
            shareInside(from.col(), right, board.cols()));
    double x = x(from.col());
    double y = y(from.row());
    canvas.line(x, y, x + share * right * cell, y + share * down * cell, dashed);
  }

  /** Returns what share of a leap along one side is done when it meets the edge. */
  private static double shareInside(int place, int leap, int side) {
    double room = leap > 0 ? side - place - 0.5 : place + 0.5;
    return leap == 0 ? 1 : room / Math.abs(leap);
  }

  private double x(int col) {
    return left + (col + 0.5) * cell;
  }

  private double y(int row) {
    return top + (row + 0.5) * cell;
  }
}
