package knights.cli.picture;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.List;
import knights.cli.terminal.Failure;
import knights.engine.board.Board;

/**
 * Places boards side by side, on a sheet that is about as wide as it is high, with a caption above
 * and a key below.
 *
 * @param rows the most rows of any board
 * @param cols the most columns
 * @param cell the side of a square
 */
public record BoardSheet(
    int boards, int rows, int cols, int cell, String caption, List<KeyLine> key) {
  /** A sample of a line, and what it stands for. */
  public record KeyLine(Color colour, double width, String meaning) {}

  public static final int SMALLEST_CELL = 4;

  private static final int MAX_TITLE = 200;
  private static final int MARGIN = 28;
  private static final int CAPTION_SIZE = 15;
  private static final int KEY_SIZE = 13;

  /** A bound on the mean width of a character, as no font is measured. */
  private static final int PITCH = 8;

  /** Returns --title as a caption. */
  public static String caption(String title) {
    if (title.length() > MAX_TITLE) {
      throw Failure.badInput("--title may have at most " + MAX_TITLE + " characters");
    }
    return Lettering.printable(title);
  }

  private long pitchX() {
    return (long) cols * cell + MARGIN * 3 / 2;
  }

  private long pitchY() {
    return (long) rows * cell + MARGIN * 3 / 2;
  }

  private int across() {
    return (int) Math.min(boards, Math.ceil(Math.sqrt((double) boards * pitchY() / pitchX())));
  }

  private int keyPitch() {
    return key.stream().mapToInt(it -> it.meaning.length()).max().orElse(0) * PITCH + MARGIN;
  }

  private long width() {
    int texts = Math.max(caption.length() * (PITCH + 1), key.size() * keyPitch());
    return Math.max(across() * pitchX() + MARGIN / 2, texts);
  }

  private long height() {
    return (boards + across() - 1) / across() * pitchY() + MARGIN * (key.isEmpty() ? 1L : 3);
  }

  public boolean opensAsBitmap() {
    return PictureFormat.opensAsBitmap(width(), height());
  }

  public Dimension size() {
    return new Dimension((int) width(), (int) height());
  }

  /** Paints one of the boards, empty, and returns it. */
  public Chessboard paintBoard(Graphics2D pen, int index, Board board) {
    long left = (width() - across() * pitchX()) / 2 + MARGIN * 3 / 4 + index % across() * pitchX();
    long top = MARGIN * 3 / 2 + index / across() * pitchY();
    Chessboard placed = new Chessboard(board, (int) left, (int) top, cell);
    placed.paint(pen);
    return placed;
  }

  public void paintCaptionAndKey(Graphics2D pen) {
    if (!caption.isEmpty()) {
      Lettering.centre(pen, caption, width() / 2.0, MARGIN * 0.75, CAPTION_SIZE, Lettering.INK);
    }
    for (int i = 0; i < key.size(); i++) {
      double x = width() / 2.0 + (i - (key.size() - 1) / 2.0) * keyPitch();
      double y = height() - 1.7 * MARGIN;
      Path2D sample = new Path2D.Double();
      sample.moveTo(x - MARGIN / 2.0, y);
      sample.lineTo(x + MARGIN / 2.0, y);
      Chessboard.stroke(pen, sample, key.get(i).colour, key.get(i).width, false);
      Lettering.centre(pen, key.get(i).meaning, x, y + 1.4 * KEY_SIZE, KEY_SIZE, Lettering.INK);
    }
  }
}
