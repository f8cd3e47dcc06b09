package knights.cli.tour;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.picture.BoardSheet;
import knights.cli.picture.Chessboard;
import knights.cli.picture.Picture;
import knights.cli.picture.PictureFormat;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Spelling;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.tour.Tours;

/** Gathers tours, and draws each on its board. A step that is no move of the piece is red. */
public final class TourPicture implements Picture {
  private static final int MAX_TOURS = 400;

  /** Step numbers of up to three digits are legible. */
  private static final int MAX_NUMBERED = 999;

  /** XML parsers refuse very long attributes, so a path has at most this many moves. */
  private static final int MOVES_IN_A_PATH = 4096;

  private static final int LEAST_END_RADIUS = 6;

  private record Drawn(Question question, List<Square> squares) {}

  private final PictureFormat format;
  private final Optional<String> title;
  private final List<Drawn> tours = new ArrayList<>();
  private int rows;
  private int cols;

  /** Starts an empty picture. A title replaces the caption. */
  public TourPicture(PictureFormat format, Optional<String> title) {
    this.format = format;
    this.title = title.map(BoardSheet::caption);
  }

  /** Refuses a board, or a number of its tours, that cannot be drawn. */
  public void requireRoom(Board board, long count) {
    if (board.isBox()) {
      throw Failure.badInput("only a flat board can be drawn, not a box: write its tours as text");
    }
    rows = Math.max(rows, board.rows());
    cols = Math.max(cols, board.cols());
    long capacity = Math.max(1, Math.min(MAX_TOURS, Tours.MAX_SQUARES / rows / cols));
    if (count > capacity) {
      throw Failure.badInput(
          "a picture of this board holds at most "
              + Spelling.some(capacity, "tour")
              + ": draw fewer");
    }
    var smallest = new BoardSheet((int) count, rows, cols, BoardSheet.SMALLEST_CELL, "", List.of());
    if (format == PictureFormat.PNG && !smallest.opensAsBitmap()) {
      throw Failure.badInput(
          "a PNG holds about 2000x2000 squares, and 7,900 in a row; this needs more: use .svg");
    }
  }

  /** Adds one square or more in the order of their visit. If the kind is cycles, they close. */
  public void add(Question question, List<Square> tour) {
    if (question.graph().isPresent()) {
      throw Failure.badInput("only a board can be drawn, not a --graph: write its tours as text");
    }
    requireRoom(question.board(), tours.size() + 1L);
    tours.add(new Drawn(question, tour));
  }

  /** Writes the picture, once a tour has been added. */
  public void write(OutputStream out) throws IOException {
    format.write(this, out);
  }

  @Override
  public Dimension size() {
    return sheet().size();
  }

  @Override
  public void paint(Graphics2D pen) {
    BoardSheet sheet = sheet();
    sheet.paintCaptionAndKey(pen);
    for (int i = 0; i < tours.size(); i++) {
      Drawn tour = tours.get(i);
      Chessboard board = sheet.paintBoard(pen, i, tour.question.board());
      paintMoves(pen, board, tour);
      int last = tour.squares.size() - 1;
      for (int step = 1; step < last && board.hasRoomForNumbers(); step++) {
        paintStep(pen, board, tour.squares, step, Color.WHITE);
      }
      paintStep(pen, board, tour.squares, last, Chessboard.END);
      paintStep(pen, board, tour.squares, 0, Chessboard.START);
    }
  }

  private BoardSheet sheet() {
    long cells = (long) rows * cols;
    int cell = tours.size() == 1 && cells <= 144 ? 56 : 40;
    if (tours.stream().anyMatch(it -> it.squares.size() > MAX_NUMBERED)) {
      cell =
          (int) Math.max(BoardSheet.SMALLEST_CELL, Math.min(24, 1200 / Math.sqrt((double) cells)));
    }
    String caption = title.orElseGet(this::caption);
    BoardSheet sheet;
    do {
      sheet = new BoardSheet(tours.size(), rows, cols, cell--, caption, List.of());
    } while (cell >= BoardSheet.SMALLEST_CELL && !sheet.opensAsBitmap());
    return sheet;
  }

  /** Tours of different questions have no one caption. */
  private String caption() {
    Question question = tours.get(0).question;
    String one = Phrases.question(question);
    if (tours.stream().anyMatch(it -> !it.question.equals(question))) {
      return "";
    }
    return tours.size() == 1 ? one : tours.size() + " " + one.replace(" tour of ", " tours of ");
  }

  private static void paintMoves(Graphics2D pen, Chessboard board, Drawn tour) {
    List<Square> offsets = board.board().offsets(tour.question.piece());
    double width = Math.max(0.7, Math.round(10 * Math.sqrt(board.cell()) / 3) / 10.0);
    Path2D direct = new Path2D.Float();
    Path2D wrapped = new Path2D.Float();
    Path2D illegal = new Path2D.Float();
    int moves = tour.squares.size() - (tour.question.kind() == Kind.CYCLES ? 0 : 1);
    for (int move = 1; move <= moves; move++) {
      Square from = tour.squares.get(move - 1);
      Square to = tour.squares.get(move % tour.squares.size());
      if (!board.trace(from, to, offsets, direct, wrapped)) {
        board.join(from, to, illegal);
      }
      if (move % MOVES_IN_A_PATH == 0 || move == moves) {
        Chessboard.stroke(pen, direct, Chessboard.LINE, width, false);
        Chessboard.stroke(pen, wrapped, Chessboard.WRAPPED, width, true);
        Chessboard.stroke(pen, illegal, Chessboard.END, 2 * width, false);
      }
    }
  }

  private static void paintStep(
      Graphics2D pen, Chessboard board, List<Square> tour, int step, Color ground) {
    double radius = Math.max(LEAST_END_RADIUS, board.cell() * (tour.size() >= 100 ? 0.3 : 0.25));
    board.disc(pen, tour.get(step), radius, ground, step + 1, board.cell() * 28 / 100);
  }
}
