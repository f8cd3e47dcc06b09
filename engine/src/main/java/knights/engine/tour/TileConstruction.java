package knights.engine.tour;

import static knights.engine.tour.Links.FREE;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Watch;

/**
 * Builds a knight's tour of a plain rectangle in linear time.
 *
 * <p>The question is first answered on the one {@link Tile} that holds the start. Each further tile
 * is then taken in as a detour: a move a-b of the tour so far is replaced by a move from a into the
 * tile, a path through all of it, and a move back to b. The ends never change, so a cycle stays a
 * cycle and an unclosable path unclosable. A corner has only two moves, so a tile always offers its
 * neighbour the same ones, and only a few different detours are ever searched for.
 */
final class TileConstruction {
  private static final int[] DOWN = {-2, -2, -1, -1, 1, 1, 2, 2};
  private static final int[] RIGHT = {-1, 1, -2, 2, -2, 2, -1, 1};

  /** How far from a tile a knight can be and still enter it. */
  private static final int REACH = 2;

  /** Many times what a tile needs; a search that lasts longer is given up. */
  private static final int ROUNDS = 500;

  /** A first tile whose path ends on the wrong corner is searched for again, this often. */
  private static final int ATTEMPTS = 20;

  private final Board board;
  private final Watch watch;
  private final int[] links;
  private final Map<List<Object>, Optional<Tour>> detours = new HashMap<>();

  private TileConstruction(Board board, Watch watch) {
    this.board = board;
    this.watch = watch;
    links = new int[2 * board.rows() * board.cols()];
  }

  /** Returns a tour from a square of a board whose sides are 3 or more; nothing proves nothing. */
  static Optional<Tour> build(Board board, Kind kind, Square start, Watch watch) {
    List<Tile> tiles = Tile.cover(board, start);
    Tile first = tiles.get(0);
    Square within = new Square(start.row() - first.top(), start.col() - first.left());
    Question question = Question.of(first.board(), kind).withFrom(within);
    TileConstruction construction = new TileConstruction(board, watch);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Optional<Tour> seed = construction.search(question, attempt);
      if (seed.isEmpty()) {
        break;
      }
      Optional<Tour> tour = construction.grow(seed.get(), kind, tiles);
      if (tour.isPresent()) {
        return tour;
      }
    }
    return Optional.empty();
  }

  private Optional<Tour> search(Question question, long seed) {
    Graph graph = BoardGraph.of(question.board(), Piece.KNIGHT);
    CycleSearch search = new CycleSearch(new CycleProblem(question, graph, null), seed);
    try {
      for (int round = 0; round < ROUNDS; round++) {
        int[] cycle = search.round(watch);
        if (cycle != null) {
          return Optional.of(Tour.along(question.board(), graph, search.problem.vertices(cycle)));
        }
      }
    } catch (NoTourException none) {
      // Another seed or detour may do.
    }
    return Optional.empty();
  }

  private Optional<Tour> grow(Tour seed, Kind kind, List<Tile> tiles) {
    Arrays.fill(links, FREE);
    int start = cell(tiles.get(0), seed, 0);
    int end = cell(tiles.get(0), seed, seed.size() - 1);
    boolean closed = kind == Kind.CYCLES;
    lay(tiles.get(0), seed, closed ? end : FREE, closed ? start : FREE);
    for (Tile tile : tiles.subList(1, tiles.size())) {
      watch.check();
      if (!takeIn(tile)) {
        return Optional.empty();
      }
    }
    int[] cells = Links.walk(links, links[2 * start], start, links.length / 2);
    return Optional.of(new Tour(board, cells));
  }

  private boolean takeIn(Tile tile) {
    int bottom = Math.min(board.rows(), tile.top() + tile.rows() + REACH);
    int right = Math.min(board.cols(), tile.left() + tile.cols() + REACH);
    for (int row = Math.max(0, tile.top() - REACH); row < bottom; row++) {
      for (int col = Math.max(0, tile.left() - REACH); col < right; col++) {
        int cell = row * board.cols() + col;
        for (int slot = 2 * cell; slot < 2 * cell + 2; slot++) {
          if (links[slot] > cell && divert(cell, links[slot], tile)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Replaces the move between two cells by a detour through a tile, if there is one. */
  private boolean divert(int before, int after, Tile tile) {
    for (int in = 0; in < DOWN.length; in++) {
      int entry = landing(before, in, tile);
      for (int out = 0; out < DOWN.length && entry != FREE; out++) {
        int exit = landing(after, out, tile);
        Optional<Tour> path = exit == FREE ? Optional.empty() : detour(tile, entry, exit);
        if (path.isPresent()) {
          Tour detour = path.get();
          lay(tile, detour, before, after);
          links[Links.slot(links, before, after)] = cell(tile, detour, 0);
          links[Links.slot(links, after, before)] = cell(tile, detour, detour.size() - 1);
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the tile's own cell on which a leap from a cell of the board lands, or FREE. */
  private int landing(int cell, int leap, Tile tile) {
    int row = cell / board.cols() + DOWN[leap] - tile.top();
    int col = cell % board.cols() + RIGHT[leap] - tile.left();
    return tile.has(row, col) ? row * tile.cols() + col : FREE;
  }

  private Optional<Tour> detour(Tile tile, int entry, int exit) {
    // A list, as a record's own hashCode is slow to link at start-up.
    List<Object> key = List.of(tile.part(), tile.rows(), tile.cols(), entry, exit);
    Optional<Tour> known = detours.get(key);
    if (known == null) {
      Question question =
          Question.of(tile.board(), Kind.PATHS)
              .withFrom(new Square(entry / tile.cols(), entry % tile.cols()))
              .withTo(new Square(exit / tile.cols(), exit % tile.cols()));
      known = search(question, 0);
      detours.put(key, known);
    }
    return known;
  }

  /** Links a tile's cells along a path of it, and the path's ends to two other cells. */
  private void lay(Tile tile, Tour path, int before, int after) {
    int previous = before;
    int cell = cell(tile, path, 0);
    for (int step = 1; step <= path.size(); step++) {
      int next = step < path.size() ? cell(tile, path, step) : after;
      links[2 * cell] = previous;
      links[2 * cell + 1] = next;
      previous = cell;
      cell = next;
    }
  }

  private int cell(Tile tile, Tour path, int step) {
    return (tile.top() + path.row(step)) * board.cols() + tile.left() + path.col(step);
  }
}
