package knights.cli.tour;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import knights.cli.text.Cells;
import knights.cli.text.Format;
import knights.cli.text.RowWriter;
import knights.engine.board.Board;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * Writes the tours of one question: as text, a grid of step numbers or a line of vertices; else a
 * row for each step. Tours and steps count from 1. Nothing is written before the first tour.
 */
public final class TourWriter {
  /** Flushing this often is enough to notice a reader that has left. */
  private static final long FLUSH_NANOS = 50_000_000;

  private final Question question;
  private final Format format;
  private final OutputStream out;
  private @Nullable RowWriter rows;
  private long tours;
  private long flushed = System.nanoTime() - FLUSH_NANOS;

  /** The text of a whole grid. Every tour of a board writes over the same cells of it. */
  private byte[] grid = {};

  /** Starts an output of no tours. */
  public TourWriter(Question question, Format format, OutputStream out) {
    this.question = question;
    this.format = format;
    this.out = out;
  }

  /** Writes the next tour. */
  public void write(List<Square> tour) {
    try {
      tours++;
      if (format != Format.TEXT) {
        writeSteps(tour);
      } else {
        out.write(tours == 1 ? new byte[0] : new byte[] {'\n'});
        out.write(question.graph().isPresent() ? vertices(tour) : grid(tour));
      }
      if (System.nanoTime() - flushed >= FLUSH_NANOS) {
        if (rows != null) {
          rows.flush();
        }
        out.flush();
        flushed = System.nanoTime();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Ends the output. */
  public void finish() throws IOException {
    if (rows != null) {
      rows.finish();
    }
    out.flush();
  }

  private void writeSteps(List<Square> tour) throws IOException {
    boolean graph = question.graph().isPresent();
    Board board = question.board();
    if (rows == null) {
      String columns =
          graph ? "tour,step,vertex" : "tour,step,row,col" + (board.isBox() ? ",layer" : "");
      rows = RowWriter.open(format, out, List.of(columns.split(",", -1)));
    }
    long step = 0;
    for (Square square : tour) {
      rows.number(tours);
      rows.number(++step);
      if (graph) {
        String name = question.name(square);
        rows.text(format == Format.CSV && Cells.isFormula(name) ? "'" + name : name);
      } else {
        int[] place = board.coordinates(square);
        rows.number(place[0]);
        rows.number(place[1]);
        if (place.length == 3) {
          rows.number(place[2]);
        } else if (place.length > 3) {
          rows.text(BoxTours.name(Arrays.copyOfRange(place, 2, place.length), 0));
        }
      }
      rows.endRow();
    }
  }

  private byte[] vertices(List<Square> tour) {
    StringJoiner line = new StringJoiner(" ", "", "\n");
    tour.forEach(vertex -> line.add(Phrases.vertex(question.name(vertex))));
    return line.toString().getBytes(UTF_8);
  }

  /**
   * Each cell is as wide as the last step's number, and a separator. A box has its size above it,
   * and an empty line between its layers.
   */
  private byte[] grid(List<Square> tour) {
    Board board = question.board();
    int pitch = Integer.toString(tour.size()).length() + 1;
    byte[] heading = (board.isBox() ? board.size() + "\n" : "").getBytes(UTF_8);
    int width = board.sides().get(1);
    int layer = board.sides().get(0) * width;
    IntUnaryOperator startOf = cell -> heading.length + cell * pitch + cell / layer;
    if (grid.length == 0) {
      int cells = board.rows() * board.cols();
      grid = new byte[startOf.applyAsInt(cells - 1) + pitch];
      Arrays.fill(grid, (byte) '\n');
      System.arraycopy(heading, 0, grid, 0, heading.length);
      for (int cell = 0; cell < cells; cell++) {
        int start = startOf.applyAsInt(cell);
        Arrays.fill(grid, start, start + pitch - ((cell + 1) % width == 0 ? 1 : 0), (byte) ' ');
        grid[start + pitch - 2] = '#';
      }
    }
    for (int step = 0; step < tour.size(); step++) {
      Square square = tour.get(step);
      int start = startOf.applyAsInt(square.row() * board.cols() + square.col());
      int rest = step + 1;
      for (int at = start + pitch - 2; at >= start; at--) {
        grid[at] = (byte) (rest == 0 ? ' ' : '0' + rest % 10);
        rest /= 10;
      }
    }
    return grid;
  }
}
