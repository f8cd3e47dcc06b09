package knights.cli.picture;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.format.tour.Phrases;
import knights.cli.format.tour.TourWriter;
import knights.cli.terminal.Failure;
import knights.engine.board.Board;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.tour.Tours;

/** Gathers tours, and lays them out side by side in one picture under a caption. */
public final class Sheet implements TourWriter {
  private static final int MAX_TOURS = 400;

  /** The longest side and the largest area, in pixels, that viewers can be trusted to open. */
  private static final int MAX_SIDE = 32_000;

  private static final long MAX_PIXELS = 1L << 26;

  /** Step numbers of up to three digits are legible. */
  private static final int MAX_NUMBERED = 999;

  /** A narrower PNG is magnified, so that it is sharp in print and on a slide. */
  private static final int LEAST_PNG_WIDTH = 1200;

  private static final int MAX_TITLE = 200;
  private static final int SMALLEST_CELL = 4;
  private static final int MARGIN = 28;
  private static final int CAPTION_SIZE = 15;

  /** A bound on the mean width of the caption's characters, as no font is measured. */
  private static final int CAPTION_PITCH = 9;

  private final Question question;
  private final Optional<String> title;
  private final boolean png;
  private final OutputStream out;
  private final List<List<Square>> tours = new ArrayList<>();
  private final long capacity;

  /** Refuses at once a number of tours, or a board, that cannot be drawn. */
  public Sheet(
      Question question, long limit, Optional<String> title, boolean png, OutputStream out) {
    if (title.orElse("").length() > MAX_TITLE) {
      throw Failure.badInput("--title may have at most " + MAX_TITLE + " characters");
    }
    this.title = title;
    this.question = question;
    this.png = png;
    this.out = out;
    capacity = Math.max(1, Math.min(MAX_TOURS, Tours.MAX_SQUARES / cells()));
    requireRoom(limit == Long.MAX_VALUE ? 1 : limit);
  }

  private long cells() {
    return (long) question.board().rows() * question.board().cols();
  }

  private void requireRoom(long count) {
    if (count > capacity) {
      throw Failure.badInput(
          "a picture of this board holds at most " + Phrases.tours(capacity) + ": lower --limit");
    }
    if (png && !new Layout((int) count, SMALLEST_CELL).fits()) {
      throw Failure.badInput(
          "a PNG holds about 2000x2000 squares, and 7,900 in a row; this needs more: use .svg");
    }
  }

  @Override
  public void write(List<Square> tour) {
    requireRoom(tours.size() + 1L);
    tours.add(tour);
  }

  @Override
  public void flush() {}

  @Override
  public void finish() throws IOException {
    Layout layout = new Layout(tours.size(), bestCell());
    while (layout.cell > SMALLEST_CELL && !layout.fits()) {
      layout = new Layout(tours.size(), layout.cell - 1);
    }
    String caption = Phrases.question(question);
    if (tours.size() > 1) {
      caption = tours.size() + " " + caption.replace(" tour of ", " tours of ");
    }
    caption = title.orElse(caption);
    int width = (int) Math.max(layout.width(), (long) caption.length() * CAPTION_PITCH);
    int height = (int) layout.height();
    Canvas canvas =
        png
            ? new PngCanvas(out, width, height, zoom(width, height))
            : new SvgCanvas(out, width, height, caption);
    canvas.rectangle(0, 0, width, height, Diagram.PAPER);
    if (!caption.isEmpty()) {
      canvas.text(width / 2.0, MARGIN * 0.75, CAPTION_SIZE, Diagram.INK, caption);
    }
    int left = (int) (width - layout.width()) / 2 + MARGIN;
    for (int i = 0; i < tours.size(); i++) {
      int x = left + (int) (i % layout.across * layout.pitchX);
      int y = MARGIN * 3 / 2 + (int) (i / layout.across * layout.pitchY);
      new Diagram(question, canvas, x, y, layout.cell).draw(tours.get(i));
    }
    canvas.finish();
  }

  /** A whole factor keeps the edges of squares sharp. */
  private static int zoom(int width, int height) {
    int zoom = 1;
    while (width * zoom < LEAST_PNG_WIDTH && opens(width * (zoom + 1L), height * (zoom + 1L))) {
      zoom++;
    }
    return zoom;
  }

  private static boolean opens(long width, long height) {
    return Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS;
  }

  private int bestCell() {
    if (question.board().squareCount() <= MAX_NUMBERED) {
      return tours.size() == 1 && cells() <= 144 ? 56 : 40;
    }
    return (int) Math.max(SMALLEST_CELL, Math.min(24, 1200 / Math.sqrt((double) cells())));
  }

  /** Diagrams in rows, on a sheet that is about as wide as it is high. */
  private final class Layout {
    private final int count;
    private final int cell;
    private final long pitchX;
    private final long pitchY;
    private final int across;

    Layout(int count, int cell) {
      Board board = question.board();
      this.count = count;
      this.cell = cell;
      pitchX = (long) board.cols() * cell + MARGIN * 3 / 2;
      pitchY = (long) board.rows() * cell + MARGIN * 3 / 2;
      across = (int) Math.min(count, Math.ceil(Math.sqrt((double) count * pitchY / pitchX)));
    }

    long width() {
      return across * pitchX + MARGIN / 2;
    }

    long height() {
      return (count + across - 1) / across * pitchY + MARGIN;
    }

    boolean fits() {
      return opens(width(), height());
    }
  }
}
