package knights.engine.internal.tour;

import static knights.engine.internal.tour.Links.FREE;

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
import knights.engine.internal.job.Watch;

/**
 * Builds a knight's tour of a plain rectangle in linear time.
 *
 * <p>The question is first answered on the one {@link Block} that holds the start. Each further
 * block is then taken in as a detour: a move a-b of the tour so far is replaced by a move from a
 * into the block, a path through all of it, and a move back to b. The ends never change, so a cycle
 * stays a cycle and an unclosable path unclosable. A corner has only two moves, so a block always
 * offers its neighbour the same ones, and only a few different detours are ever searched for.
 */
final class Construction {
  private static final int[] DOWN = {-2, -2, -1, -1, 1, 1, 2, 2};
  private static final int[] RIGHT = {-1, 1, -2, 2, -2, 2, -1, 1};

  /** How far from a block a knight can be and still enter it. */
  private static final int REACH = 2;

  /** Many times what a block needs; a search that lasts longer is given up. */
  private static final int ROUNDS = 500;

  /** A first block whose path ends on the wrong corner is searched for again, this often. */
  private static final int ATTEMPTS = 20;

  private final Board board;
  private final Watch watch;
  private final int[] links;
  private final Map<List<Object>, Optional<Tour>> detours = new HashMap<>();

  private Construction(Board board, Watch watch) {
    this.board = board;
    this.watch = watch;
    links = new int[2 * board.rows() * board.cols()];
  }

  /** Returns a tour from a square of a board whose sides are 3 or more; nothing proves nothing. */
  static Optional<Tour> build(Board board, Kind kind, Square start, Watch watch) {
    List<Block> blocks = Block.cover(board, start);
    Block first = blocks.get(0);
    Square within = new Square(start.row() - first.top(), start.col() - first.left());
    Question question = Question.of(first.board(), kind).withFrom(within);
    Construction construction = new Construction(board, watch);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Optional<Tour> seed = construction.search(question, attempt);
      if (seed.isEmpty()) {
        break;
      }
      Optional<Tour> tour = construction.grow(seed.get(), kind, blocks);
      if (tour.isPresent()) {
        return tour;
      }
    }
    return Optional.empty();
  }

  private Optional<Tour> search(Question question, long seed) {
    Circuit circuit = new Circuit(question, BoardGraph.of(question.board(), Piece.KNIGHT));
    try {
      return new Search(circuit, seed).run(ROUNDS, watch);
    } catch (NoTour none) {
      return Optional.empty();
    }
  }

  private Optional<Tour> grow(Tour seed, Kind kind, List<Block> blocks) {
    Arrays.fill(links, FREE);
    int start = cell(blocks.get(0), seed, 0);
    int end = cell(blocks.get(0), seed, seed.length() - 1);
    boolean closed = kind == Kind.CYCLES;
    lay(blocks.get(0), seed, closed ? end : FREE, closed ? start : FREE);
    for (Block block : blocks.subList(1, blocks.size())) {
      watch.check();
      if (!takeIn(block)) {
        return Optional.empty();
      }
    }
    int[] cells = Links.walk(links, links[2 * start], start, links.length / 2);
    return Optional.of(new Tour(board, cells));
  }

  private boolean takeIn(Block block) {
    int bottom = Math.min(board.rows(), block.top() + block.rows() + REACH);
    int right = Math.min(board.cols(), block.left() + block.cols() + REACH);
    for (int row = Math.max(0, block.top() - REACH); row < bottom; row++) {
      for (int col = Math.max(0, block.left() - REACH); col < right; col++) {
        int cell = row * board.cols() + col;
        for (int slot = 2 * cell; slot < 2 * cell + 2; slot++) {
          if (links[slot] > cell && divert(cell, links[slot], block)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Replaces the move between two cells by a detour through a block, if there is one. */
  private boolean divert(int before, int after, Block block) {
    for (int in = 0; in < DOWN.length; in++) {
      int entry = landing(before, in, block);
      for (int out = 0; out < DOWN.length && entry != FREE; out++) {
        int exit = landing(after, out, block);
        Optional<Tour> path = exit == FREE ? Optional.empty() : detour(block, entry, exit);
        if (path.isPresent()) {
          Tour detour = path.get();
          lay(block, detour, before, after);
          links[Links.slot(links, before, after)] = cell(block, detour, 0);
          links[Links.slot(links, after, before)] = cell(block, detour, detour.length() - 1);
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the block's own cell on which a leap from a cell of the board lands, or FREE. */
  private int landing(int cell, int leap, Block block) {
    int row = cell / board.cols() + DOWN[leap] - block.top();
    int col = cell % board.cols() + RIGHT[leap] - block.left();
    return block.has(row, col) ? row * block.cols() + col : FREE;
  }

  private Optional<Tour> detour(Block block, int entry, int exit) {
    // A list, as a record's own hashCode is slow to link at start-up.
    List<Object> key = List.of(block.part(), block.rows(), block.cols(), entry, exit);
    Optional<Tour> known = detours.get(key);
    if (known == null) {
      Question question =
          Question.of(block.board(), Kind.PATHS)
              .withFrom(new Square(entry / block.cols(), entry % block.cols()))
              .withTo(new Square(exit / block.cols(), exit % block.cols()));
      known = search(question, 0);
      detours.put(key, known);
    }
    return known;
  }

  /** Links a block's cells along a path of it, and the path's ends to two other cells. */
  private void lay(Block block, Tour path, int before, int after) {
    int previous = before;
    int cell = cell(block, path, 0);
    for (int step = 1; step <= path.length(); step++) {
      int next = step < path.length() ? cell(block, path, step) : after;
      links[2 * cell] = previous;
      links[2 * cell + 1] = next;
      previous = cell;
      cell = next;
    }
  }

  private int cell(Block block, Tour path, int step) {
    return (block.top() + path.row(step)) * board.cols() + block.left() + path.col(step);
  }
}
