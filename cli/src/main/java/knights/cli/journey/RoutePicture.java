package knights.cli.journey;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.picture.BoardSheet;
import knights.cli.picture.BoardSheet.KeyLine;
import knights.cli.picture.Chessboard;
import knights.cli.picture.Lettering;
import knights.cli.picture.Picture;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Spelling;
import knights.engine.board.Board;
import knights.engine.board.Square;
import knights.engine.journey.JourneyPiece;
import knights.engine.journey.RouteListener;

/** Hears a journey's route, and draws it on its board: an arrow a move, and a colour a piece. */
public final class RoutePicture implements Picture, RouteListener {
  /** The lines of a larger board would hide it. */
  private static final int MAX_SIZE = 30;

  /** On a board of up to this size, each move says in which second it ends. */
  private static final int MAX_TIMED_SIZE = 5;

  private record Visit(Square square, JourneyPiece piece, int second) {}

  private final int size;
  private final int[] numbers;
  private final Optional<String> title;
  private final List<Visit> visits = new ArrayList<>();
  private JourneyPiece piece = JourneyPiece.KNIGHT;
  private int swaps = -1;

  /** Starts the picture of a board whose numbers are given in reading order. */
  public RoutePicture(int size, int[] numbers, Optional<String> title) {
    if (size > MAX_SIZE) {
      String limit = "a route can be drawn on boards up to N = " + MAX_SIZE;
      throw Failure.badInput(limit + ", not " + size + ": use --route");
    }
    this.size = size;
    this.numbers = numbers.clone();
    this.title = title.map(BoardSheet::caption);
  }

  @Override
  public void piece(JourneyPiece next) {
    piece = next;
    swaps++;
  }

  @Override
  public void square(int row, int col) {
    visits.add(new Visit(new Square(row, col), piece, visits.size() + swaps));
  }

  @Override
  public Dimension size() {
    return sheet().size();
  }

  private BoardSheet sheet() {
    List<KeyLine> key = new ArrayList<>();
    for (JourneyPiece each : JourneyPiece.values()) {
      key.add(new KeyLine(colour(each), 3, Spelling.spell(each)));
    }
    int time = visits.size() - 1 + swaps;
    String caption = "journey of " + time + " seconds, with " + Spelling.some(swaps, "swap");
    return new BoardSheet(
        1, size, size, size <= MAX_TIMED_SIZE ? 140 : 80, title.orElse(caption), key);
  }

  @Override
  public void paint(Graphics2D pen) {
    BoardSheet sheet = sheet();
    sheet.paintCaptionAndKey(pen);
    Chessboard board = sheet.paintBoard(pen, 0, Board.of(size, size));
    double radius = 9 + board.cell() / 15.0;
    List<Point2D> middles = new ArrayList<>();
    for (int i = 1; i < visits.size(); i++) {
      middles.add(paintMove(pen, board, i, radius));
    }
    for (int i = 1; i < visits.size() && size <= MAX_TIMED_SIZE; i++) {
      Point2D at = middles.get(i - 1);
      pen.setColor(colour(visits.get(i).piece));
      pen.fillRoundRect((int) at.getX() - 9, (int) at.getY() - 7, 18, 14, 6, 6);
      Lettering.centre(
          pen, "" + visits.get(i).second, (int) at.getX(), (int) at.getY(), 10, Color.WHITE);
    }
    for (int at = 0; at < numbers.length; at++) {
      Square square = new Square(at / size, at % size);
      Color ground = numbers[at] == numbers.length ? Chessboard.END : Color.WHITE;
      ground = numbers[at] == 1 ? Chessboard.START : ground;
      board.disc(pen, square, radius, ground, numbers[at], (int) radius);
    }
  }

  /**
   * Draws an arrow and returns its middle. It bends, so as to miss the squares between and the move
   * back, and the more if the same move was made before.
   */
  private Point2D paintMove(Graphics2D pen, Chessboard board, int index, double radius) {
    Square start = visits.get(index - 1).square;
    Visit visit = visits.get(index);
    int repeats = 0;
    for (int i = 1; i < index; i++) {
      if (visits.get(i - 1).square.equals(start) && visits.get(i).square.equals(visit.square)) {
        repeats++;
      }
    }
    Point2D.Double from = board.middle(start);
    Point2D.Double to = board.middle(visit.square);
    double length = from.distance(to);
    double bend = 0.3 * board.cell() * (Math.sqrt(length / board.cell()) + repeats * 0.8);
    Point2D.Double pull = Chessboard.beside(from, to, bend);
    Path2D path = new Path2D.Double();
    path.moveTo(from.x, from.y);
    path.quadTo(pull.x, pull.y, to.x, to.y);
    Chessboard.stroke(pen, path, colour(visit.piece), size <= MAX_TIMED_SIZE ? 2 : 1.2, false);
    path.moveTo(-radius, 0);
    path.lineTo(-1.6 * radius, radius / 4);
    path.lineTo(-1.6 * radius, -radius / 4);
    path.closePath();
    AffineTransform atEnd = AffineTransform.getTranslateInstance(to.x, to.y);
    // The chord of the curve's last stretch, not its tangent, keeps the head on the line.
    double near = 1 - 1.3 * radius / length;
    atEnd.rotate(
        to.x - along(from.x, pull.x, to.x, near), to.y - along(from.y, pull.y, to.y, near));
    pen.fill(atEnd.createTransformedShape(path));
    return new Point2D.Double(along(from.x, pull.x, to.x, 0.4), along(from.y, pull.y, to.y, 0.4));
  }

  /** One coordinate of a quadratic Bézier curve. */
  private static double along(double from, double pull, double to, double share) {
    return (1 - share) * ((1 - share) * from + 2 * share * pull) + share * share * to;
  }

  private static Color colour(JourneyPiece piece) {
    return new Color(
        switch (piece) {
          case KNIGHT -> 0x009E73;
          case BISHOP -> 0xD55E00;
          case ROOK -> 0x0072B2;
        });
  }
}
