package knights.cli.format.tour;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import knights.cli.option.Arguments;
import knights.cli.option.BoardOptions;
import knights.cli.option.Flags;
import knights.cli.option.Words;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.tour.TourChecker;
import knights.engine.tour.Tours;

/** Settles which board a claim is about, and words its first fault in the file's own notation. */
public final class Referee {
  private static final int SHORTEST_CYCLE = 3;

  private final Optional<Board> given;
  private final Arguments arguments;
  private final Piece piece;

  public Referee(Optional<Board> given, Arguments arguments) {
    this.given = given;
    this.arguments = arguments;
    piece = BoardOptions.piece(arguments);
  }

  public Verdict judge(Claim claim) {
    return new Hearing(claim).verdict();
  }

  /** One claim, placed on its board. */
  private final class Hearing {
    private final Claim claim;
    private final Board board;
    private final Numbering numbering;

    // The claim's bounding rectangle, and then the board's top left corner in the claim's terms.
    private int top = Integer.MAX_VALUE;
    private int left = Integer.MAX_VALUE;
    private int bottom = Integer.MIN_VALUE;
    private int right = Integer.MIN_VALUE;

    Hearing(Claim claim) {
      this.claim = claim;
      numbering = new Numbering(claim.steps);
      for (int i = 0; i < claim.size(); i++) {
        include(claim.rows.getInt(i), claim.cols.getInt(i));
      }
      for (Square hole : claim.holes) {
        include(hole.row(), hole.col());
      }
      boolean names = claim.form == Claim.Form.NAMES;
      if (given.isPresent()) {
        board = given.get();
        requireCheckable(board.rows(), board.cols());
        left = isNumberedFromOne(board) ? 1 : 0;
        top = names ? -board.rows() : left;
        return;
      }
      if (arguments.has(Flags.HOLES)) {
        // Holes are named from a corner, so the board must reach it.
        include(names ? -1 : 0, 0);
      }
      requireCheckable(bottom - top + 1, right - left + 1);
      Board bounds = Board.of(bottom - top + 1, right - left + 1);
      board = BoardOptions.shaped(bounds.withHoles(claim.holes), arguments);
    }

    /** Whether the pairs lie on the board if they count from 1, and do not if from 0. */
    private boolean isNumberedFromOne(Board on) {
      return claim.form == Claim.Form.PAIRS
          && Math.min(top, left) >= 1
          && Math.max(bottom - on.rows(), right - on.cols()) == 0;
    }

    private void include(int row, int col) {
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
      left = Math.min(left, col);
      right = Math.max(right, col);
    }

    private void requireCheckable(int rows, int cols) {
      if ((long) rows * cols > Tours.MAX_SQUARES) {
        throw claim.start.error(
            "the board of this tour is "
                + rows
                + "x"
                + cols
                + "; the limit is "
                + Tours.MAX_SQUARES
                + " squares");
      }
    }

    Verdict verdict() {
      if (claim.form == Claim.Form.GRID
          && (bottom + 1 != board.rows() || right + 1 != board.cols())) {
        return invalid("the grid is " + (bottom + 1) + "x" + (right + 1));
      }
      if (numbering.fault().isPresent()) {
        return invalid(numbering.fault().get());
      }
      boolean returns = claim.size() > SHORTEST_CYCLE && square(claim.size() - 1).equals(square(0));
      int length = claim.size() - (returns ? 1 : 0);
      List<Square> tour = IntStream.range(0, length).mapToObj(this::square).toList();
      TourChecker checker = new TourChecker(Question.of(board, Kind.PATHS).withPiece(piece));
      Optional<TourChecker.Fault> fault = checker.fault(tour);
      if (fault.isPresent()) {
        return invalid(describe(fault.get()));
      }
      if (returns && !checker.closes(tour)) {
        return invalid(illegalMove(length));
      }
      Verdict.Status status =
          checker.closes(tour) ? Verdict.Status.CLOSED : Verdict.Status.UNCLOSABLE;
      return new Verdict(claim.start.number(), board, piece, status, "");
    }

    private String describe(TourChecker.Fault fault) {
      int step = fault.step();
      return switch (fault.flaw()) {
        case OFF_BOARD ->
            landing(step)
                + "is off the board, which runs from "
                + name(new Square(0, 0))
                + " to "
                + name(new Square(board.rows() - 1, board.cols() - 1));
        case HOLE -> landing(step) + "is a hole";
        case REPEAT -> landing(step) + "repeats step " + firstVisit(fault.squares().get(0));
        case ILLEGAL_MOVE -> illegalMove(step);
        default ->
            "it visits "
                + step
                + " of "
                + board.squareCount()
                + " squares, and misses "
                + name(fault.squares().get(0));
      };
    }

    private String illegalMove(int step) {
      return "step "
          + numbering.label(step)
          + ", "
          + name(square(step - 1))
          + " to "
          + name(square(step))
          + ", is not a "
          + Phrases.owner(piece)
          + " move";
    }

    private int firstVisit(Square square) {
      int step = 0;
      while (!square(step).equals(square)) {
        step++;
      }
      return numbering.label(step);
    }

    private String landing(int step) {
      return "step " + numbering.label(step) + ", " + name(square(step)) + ", ";
    }

    private Square square(int step) {
      int place = numbering.place(step);
      return new Square(claim.rows.getInt(place) - top, claim.cols.getInt(place) - left);
    }

    private String name(Square square) {
      Square written = new Square(square.row() + top, square.col() + left);
      return switch (claim.form) {
        case GRID -> Words.chessName(written, board.rows());
        case NAMES -> Words.chessName(written, 0);
        case PAIRS -> written.toString();
      };
    }

    private Verdict invalid(String fault) {
      return new Verdict(claim.start.number(), board, piece, Verdict.Status.INVALID, fault);
    }
  }
}
