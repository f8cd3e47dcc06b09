package knights.engine.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/** Turns a board and a piece into a graph: its squares, its moves and its symmetries. */
public final class BoardGraph {
  /** The most cells, holes included, of a board whose graph is built. */
  public static final int MAX_CELLS = 1 << 24;

  private static final int HOLE = -1;
  private static final int SQUARES_PER_PULSE = 256;
  private static final Square CORNER = new Square(0, 0);

  private final Board board;
  private final int rows;
  private final int cols;
  private final int[] vertexOfCell;
  private final Square[] places;
  private final @Nullable Runnable pulse;

  private BoardGraph(Board board, @Nullable Runnable pulse) {
    this.pulse = pulse;
    this.board = board;
    rows = board.rows();
    cols = board.cols();
    vertexOfCell = new int[rows * cols];
    for (Square hole : board.holes()) {
      vertexOfCell[hole.row() * cols + hole.col()] = HOLE;
    }
    places = new Square[(int) board.squareCount()];
    int vertex = 0;
    for (int cell = 0; cell < vertexOfCell.length; cell++) {
      beat(cell);
      if (vertexOfCell[cell] != HOLE) {
        places[vertex] = new Square(cell / cols, cell % cols);
        vertexOfCell[cell] = vertex++;
      }
    }
  }

  /** Returns the graph of a board that has at most {@link #MAX_CELLS} cells. */
  public static Graph of(Board board, Piece piece) {
    return of(board, piece, null);
  }

  /** The same, and calls {@code pulse}, which may throw, every few milliseconds. */
  static Graph of(Board board, Piece piece, @Nullable Runnable pulse) {
    if ((long) board.rows() * board.cols() > MAX_CELLS) {
      throw new BadInputException(board + " has more than " + MAX_CELLS + " cells");
    }
    BoardGraph grid = new BoardGraph(board, pulse);
    if (board.isBox()) {
      return grid.ofBox(piece);
    }
    List<Square> offsets = board.offsets(piece);
    int[][] neighbours = new int[grid.places.length][];
    for (int vertex = 0; vertex < neighbours.length; vertex++) {
      grid.beat(vertex);
      neighbours[vertex] = grid.landings(vertex, offsets);
    }
    return new Graph(neighbours, grid.places, neighbours.length, grid.symmetries(), new BitSet());
  }

  /** The places lie in one row, so orders and symmetries are sought as for any other graph. */
  private Graph ofBox(Piece piece) {
    int[][] neighbours = new int[places.length][];
    for (int vertex = 0; vertex < neighbours.length; vertex++) {
      beat(vertex);
      List<Square> around = board.neighbours(places[vertex], piece);
      neighbours[vertex] = new int[around.size()];
      for (int i = 0; i < around.size(); i++) {
        neighbours[vertex][i] = vertexOfCell[around.get(i).col()];
      }
      Arrays.sort(neighbours[vertex]);
    }
    return Graph.of(neighbours, places);
  }

  private void beat(int square) {
    if (pulse != null && square % SQUARES_PER_PULSE == 0) {
      pulse.run();
    }
  }

  /** Two leaps that land on one square are one move, and a leap onto the square itself is none. */
  private int[] landings(int vertex, List<Square> offsets) {
    int[] found = new int[offsets.size()];
    for (int i = 0; i < found.length; i++) {
      Square offset = offsets.get(i);
      found[i] = at(places[vertex].row() + offset.row(), places[vertex].col() + offset.col());
    }
    Arrays.sort(found);
    int kept = 0;
    for (int landing : found) {
      if (landing != HOLE && landing != vertex && (kept == 0 || found[kept - 1] != landing)) {
        found[kept++] = landing;
      }
    }
    return Arrays.copyOf(found, kept);
  }

  private int at(int row, int col) {
    if (row >= 0 && row < rows && col >= 0 && col < cols) {
      return vertexOfCell[row * cols + col];
    }
    Square landing = board.landing(CORNER, new Square(row, col));
    return board.has(landing) ? at(landing.row(), landing.col()) : HOLE;
  }

  private List<int[]> symmetries() {
    List<int[]> found = new ArrayList<>();
    for (Motion motion : Motion.values()) {
      // The quarter turn back adds nothing to the group.
      if (motion != Motion.QUARTER_TURN_BACK && motion.keeps(board)) {
        addSymmetry(found, motion, 0, 0);
      }
    }
    Shape shape = board.shape();
    if (shape.joinsSides()) {
      addSymmetry(found, Motion.IDENTITY, 0, 1);
    }
    // A twist turns a shift round, so only the one by half the rows agrees with itself.
    if (shape.joinsTopAndBottom() && (!shape.isTwisted() || rows % 2 == 0)) {
      addSymmetry(found, Motion.IDENTITY, shape.isTwisted() ? rows / 2 : 1, 0);
    }
    return List.copyOf(found);
  }

  /** Adds a motion followed by a shift, if that moves some square, and none onto a hole. */
  private void addSymmetry(List<int[]> found, Motion motion, int down, int right) {
    int[] image = new int[places.length];
    boolean moves = false;
    for (int vertex = 0; vertex < image.length; vertex++) {
      beat(vertex);
      Square moved = motion.apply(places[vertex], board);
      image[vertex] = at(moved.row() + down, moved.col() + right);
      if (image[vertex] == HOLE) {
        return;
      }
      moves |= image[vertex] != vertex;
    }
    if (moves) {
      found.add(image);
    }
  }
}
