package knights.cli.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import knights.cli.question.Words;
import knights.engine.board.Board;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/**
 * A board in a picture, for tours, routes and moves to be drawn on.
 *
 * @param left where its first file begins
 * @param top where its top rank begins
 * @param cell the side of a square
 */
public record Chessboard(Board board, int left, int top, int cell) {
  public static final Color LINE = new Color(0x24578f);
  public static final Color WRAPPED = new Color(0xd9730d);
  public static final Color START = new Color(0x14803c);
  public static final Color END = new Color(0xc22a3a);

  private static final Color LIGHT = new Color(0xf6f1e7);
  private static final Color DARK = new Color(0xe0d5bf);
  private static final Color HOLE = new Color(0x3b3f45);

  // The least cells that have room for numbers, and for chequering.
  private static final int NUMBERED_CELL = 32;
  private static final int CHEQUERED_CELL = 8;

  private static final int LABEL_SIZE = 12;

  public boolean hasRoomForNumbers() {
    return cell >= NUMBERED_CELL;
  }

  public Point2D.Double middle(Square square) {
    return new Point2D.Double(
        left + (square.col() + 0.5) * cell, top + (square.row() + 0.5) * cell);
  }

  /** Paints the squares, the holes and the names of files and ranks. */
  void paint(Graphics2D pen) {
    paintFrame(pen);
    pen.setColor(LIGHT);
    pen.fillRect(left, top, board.cols() * cell, board.rows() * cell);
    pen.setColor(DARK);
    for (int row = 0; row < board.rows() && cell >= CHEQUERED_CELL; row++) {
      // As in chess, a1 is dark.
      for (int col = (board.rows() - 1 - row) % 2; col < board.cols(); col += 2) {
        pen.fillRect(left + col * cell, top + row * cell, cell, cell);
      }
    }
    pen.setColor(HOLE);
    for (Square hole : board.holes()) {
      pen.fillRect(left + hole.col() * cell, top + hole.row() * cell, cell, cell);
    }
    for (int row = 0; row < board.rows() && hasRoomForNumbers(); row++) {
      label(pen, "" + (board.rows() - row), left - LABEL_SIZE - 4, top + (row + 0.5) * cell);
    }
    int bottom = top + board.rows() * cell;
    for (int col = 0; col < board.cols() && hasRoomForNumbers(); col++) {
      label(pen, Words.fileName(col), left + (col + 0.5) * cell, bottom + LABEL_SIZE);
    }
  }

  private static void label(Graphics2D pen, String text, double x, double y) {
    Lettering.centre(pen, text, x, y, LABEL_SIZE, Lettering.FAINT_INK);
  }

  /** Joined edges have the colour of the moves over them. Opposed arrowheads mark a twist. */
  private void paintFrame(Graphics2D pen) {
    Shape shape = board.shape();
    int width = board.cols() * cell;
    int height = board.rows() * cell;
    pen.setColor(Lettering.FAINT_INK);
    pen.fillRect(left - 1, top - 1, width + 2, height + 2);
    pen.setColor(WRAPPED);
    if (shape.joinsSides()) {
      int over = shape.joinsTopAndBottom() ? 2 : 0;
      pen.fillRect(left - 2, top - over, width + 4, height + 2 * over);
    }
    if (shape.isTwisted()) {
      arrowhead(pen, left, top, 1);
      arrowhead(pen, left + width, top + height, -1);
    }
  }

  private static void arrowhead(Graphics2D pen, int x, int y, int up) {
    pen.fillPolygon(
        new int[] {x, x, x - 10 * up}, new int[] {y - 8 * up, y + 12 * up, y + 12 * up}, 3);
  }

  /** Paints a disc on a square, with a number of this size on it if there is room. */
  public void disc(
      Graphics2D pen, Square square, double radius, Color ground, int number, int size) {
    Point2D.Double at = middle(square);
    pen.setColor(ground);
    pen.fill(new Ellipse2D.Double(at.x - radius, at.y - radius, 2 * radius, 2 * radius));
    if (hasRoomForNumbers()) {
      Color ink = ground.equals(Color.WHITE) ? Lettering.INK : Color.WHITE;
      Lettering.centre(pen, "" + number, at.x, at.y, size, ink);
    }
  }

  /** Adds a line between two squares to a path. It bows round any square that it would cover. */
  public void join(Square from, Square to, Path2D path) {
    Point2D.Double start = middle(from);
    if (!start.equals(path.getCurrentPoint())) {
      path.moveTo(start.x, start.y);
    }
    Point2D.Double end = middle(to);
    if (commonFactor(to.row() - from.row(), to.col() - from.col()) > 1) {
      Point2D.Double pull = beside(start, end, 0.8 * cell);
      path.quadTo(pull.x, pull.y, end.x, end.y);
    } else {
      path.lineTo(end.x, end.y);
    }
  }

  /** Returns the point that is this far to the left of a line's middle, to bend it towards. */
  public static Point2D.Double beside(Point2D.Double from, Point2D.Double to, double distance) {
    double bend = distance / from.distance(to);
    return new Point2D.Double(
        (from.x + to.x) / 2 + bend * (to.y - from.y), (from.y + to.y) / 2 - bend * (to.x - from.x));
  }

  private static int commonFactor(int one, int other) {
    return other == 0 ? Math.abs(one) : commonFactor(other, one % other);
  }

  /**
   * Adds a move to one of two paths: a line, or else two pieces that leave by one edge and come in
   * by the other. Returns false if none of the piece's offsets makes the move.
   */
  public boolean trace(
      Square from, Square to, List<Square> offsets, Path2D direct, Path2D wrapped) {
    if (offsets.contains(new Square(to.row() - from.row(), to.col() - from.col()))) {
      join(from, to, direct);
      return true;
    }
    Square leap =
        offsets.stream()
            .filter(offset -> board.landing(from, offset).equals(to))
            .min(Comparator.comparingDouble(offset -> Math.hypot(offset.row(), offset.col())))
            .orElse(null);
    if (leap != null) {
      int crossings = Math.floorDiv(from.col() + leap.col(), board.cols());
      boolean mirrored = board.shape().isTwisted() && crossings % 2 != 0;
      toEdge(from, leap.row(), leap.col(), wrapped);
      toEdge(to, mirrored ? leap.row() : -leap.row(), -leap.col(), wrapped);
    }
    return leap != null;
  }

  private void toEdge(Square from, int down, int right, Path2D path) {
    double fraction =
        Math.min(
            fractionInside(from.row(), down, board.rows()),
            fractionInside(from.col(), right, board.cols()));
    Point2D.Double at = middle(from);
    path.moveTo(at.x, at.y);
    path.lineTo(at.x + fraction * right * cell, at.y + fraction * down * cell);
  }

  /** Returns what fraction of a leap along one side is done when it meets the edge. */
  private static double fractionInside(int place, int leap, int side) {
    double room = leap > 0 ? side - place - 0.5 : place + 0.5;
    return leap == 0 ? 1 : room / Math.abs(leap);
  }

  /** Draws a path, and empties it. */
  public static void stroke(
      Graphics2D pen, Path2D path, Color colour, double width, boolean dashed) {
    float[] dashes = dashed ? new float[] {2 * (float) width} : null;
    int cap = dashed ? BasicStroke.CAP_BUTT : BasicStroke.CAP_ROUND;
    pen.setColor(colour);
    pen.setStroke(new BasicStroke((float) width, cap, BasicStroke.JOIN_ROUND, 1, dashes, 0));
    if (path.getCurrentPoint() != null) {
      pen.draw(path);
    }
    path.reset();
  }
}
