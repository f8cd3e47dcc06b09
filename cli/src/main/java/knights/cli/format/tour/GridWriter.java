package knights.cli.format.tour;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import knights.engine.board.Board;
import knights.engine.board.Square;

/** Writes each tour as a grid of step numbers from 1, with an empty line between tours. */
public final class GridWriter implements TourWriter {
  private final Board board;
  private final OutputStream out;

  /** The text of a whole grid. Every tour of a board writes over the same cells of it. */
  private byte[] grid = {};

  private int pitch;

  public GridWriter(Board board, OutputStream out) {
    this.board = board;
    this.out = out;
  }

  @Override
  public void write(List<Square> tour) throws IOException {
    if (grid.length == 0) {
      layOut();
    } else {
      out.write('\n');
    }
    for (int step = 0; step < tour.size(); step++) {
      Square square = tour.get(step);
      int start = (square.row() * board.cols() + square.col()) * pitch;
      int rest = step + 1;
      for (int at = start + pitch - 2; at >= start; at--) {
        grid[at] = (byte) (rest == 0 ? ' ' : '0' + rest % 10);
        rest /= 10;
      }
    }
    out.write(grid);
  }

  /** Makes a grid of holes, each cell as wide as the last step's number, and a separator. */
  private void layOut() {
    pitch = Long.toString(board.squareCount()).length() + 1;
    int cells = board.rows() * board.cols();
    grid = new byte[cells * pitch];
    Arrays.fill(grid, (byte) ' ');
    for (int cell = 1; cell <= cells; cell++) {
      grid[cell * pitch - 2] = '#';
    }
    for (int row = 1; row <= board.rows(); row++) {
      grid[row * board.cols() * pitch - 1] = '\n';
    }
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void finish() throws IOException {
    flush();
  }
}
