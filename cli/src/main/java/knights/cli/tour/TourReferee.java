package knights.cli.tour;

import java.util.AbstractList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import knights.cli.question.BoardOptions;
import knights.cli.question.Words;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Flags;
import knights.cli.text.Numbering;
import knights.cli.tour.WrittenTour.SquareNotation;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.tour.TourChecker;
import knights.engine.tour.TourChecker.Fault;
import org.jspecify.annotations.Nullable;

/** Places a written tour on its board, and words its first fault in the file's own notation. */
public final class TourReferee {
  private final WrittenTour written;
  private final Numbering numbering;
  private final Question question;
  private final Board board;
  private final boolean anyKind;
  private final boolean ownBoard;

  // The tour's bounding rectangle, and then the board's top left corner in the tour's terms.
  private int top = Integer.MAX_VALUE;
  private int left = Integer.MAX_VALUE;
  private int bottom = Integer.MIN_VALUE;
  private int right = Integer.MIN_VALUE;

  /** Without a given question, the board is the tour's own rectangle. */
  public TourReferee(WrittenTour written, @Nullable Question given, Arguments arguments) {
    this.written = written;
    numbering = Numbering.ofSteps(written.steps.toIntArray());
    ownBoard = given == null;
    anyKind = !arguments.has(Flags.KIND);
    for (int i = 0; i < written.size(); i++) {
      include(written.rows.getInt(i), written.cols.getInt(i));
    }
    written.holes.forEach(hole -> include(hole.row(), hole.col()));
    boolean names = written.notation == SquareNotation.NAMES;
    if (given == null && written.box != null) {
      board = BoardOptions.shaped(written.box.withHoles(written.holes), arguments);
      question = BoardOptions.question(board, BoardOptions.kind(arguments, Kind.PATHS), arguments);
      left = 0;
    } else if (given == null) {
      if (arguments.has(Flags.HOLES)) {
        if (written.notation == SquareNotation.PAIRS && Math.min(top, left) > 0) {
          written.doubt = "these pairs may count from 0 or from 1: give --board";
        }
        // Holes are named from a corner, so the board must reach it.
        include(names ? -1 : 0, 0);
      }
      Board bounds = Board.of(bottom - top + 1, right - left + 1).withHoles(written.holes);
      board = BoardOptions.shaped(bounds, arguments);
      question = BoardOptions.question(board, BoardOptions.kind(arguments, Kind.PATHS), arguments);
    } else {
      question = given;
      board = given.board();
      boolean turned = bottom - top + 1 == board.cols() && right - left + 1 == board.rows();
      if (written.notation == SquareNotation.PAIRS && turned && board.rows() != board.cols()) {
        written.doubt = "these pairs fit the board only with the column first: put the row first";
      }
      left = given.graph().isEmpty() && isNumberedFromOne() ? 1 : 0;
      top = names ? -board.rows() : written.notation == SquareNotation.INDICES ? 0 : left;
    }
  }

  private void include(int row, int col) {
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }

  /** Whether no number is 0, and the squares are not all on the board if they count from 0. */
  private boolean isNumberedFromOne() {
    if (written.notation == SquareNotation.INDICES) {
      return left >= 1 && !written.cols.intStream().allMatch(index -> board.has(atIndex(index)));
    }
    return written.notation == SquareNotation.PAIRS
        && Math.min(top, left) >= 1
        && !IntStream.range(0, written.size()).mapToObj(written::square).allMatch(board::has);
  }

  /** Returns what check says of the tour. */
  public TourVerdict verdict() {
    TourChecker checker;
    try {
      checker = new TourChecker(question);
    } catch (IllegalArgumentException e) {
      throw written.start.error(String.valueOf(e.getMessage()));
    }
    Board box = written.box;
    if (box == null ? board.isBox() : !box.sides().equals(board.sides())) {
      String other = box == null ? "a flat board" : box.size();
      return verdict(List.of(), false, "it is written for " + other);
    } else if (!written.fault.isEmpty()) {
      return verdict(List.of(), false, written.fault);
    }
    requireFewRepeats(numbering.missing());
    if (written.notation == SquareNotation.GRID
        && (bottom + 1 != board.rows() || right + 1 != board.cols())) {
      return verdict(List.of(), false, "the grid is " + (bottom + 1) + "x" + (right + 1));
    } else if (numbering.missing() > 0) {
      return verdict(List.of(), false, numbering.fault("is out of range") + " is missing");
    }
    List<Square> all = new Steps();
    boolean returns =
        all.size() > question.shortestCycle() && all.get(all.size() - 1).equals(all.get(0));
    List<Square> tour = all.subList(0, all.size() - (returns ? 1 : 0));
    Optional<Fault> fault = checker.fault(tour);
    boolean whole =
        fault.isEmpty() || fault.get().flaw().compareTo(TourChecker.Flaw.MISSED_SQUARE) > 0;
    boolean closes = whole && checker.closes(tour);
    if (fault.isPresent() && closes && anyKind && question.to().isEmpty()) {
      // The move that closes it may be one that is asked for.
      fault = new TourChecker(question.withKind(Kind.CYCLES)).fault(tour);
    }
    if (fault.isPresent()) {
      requireFewRepeats(
          fault.get().flaw() == TourChecker.Flaw.REPEAT
              ? tour.size() - new HashSet<>(tour).size()
              : 0);
      if (fault.get().step() == 1 && isTourWithoutZero(checker, tour)) {
        throw written.start.error(TourLayout.holeOrNot("0"));
      }
      List<Square> drawn = tour.stream().allMatch(board::has) ? tour : List.of();
      return verdict(drawn, false, describe(fault.get(), tour));
    }
    return returns && !closes
        ? verdict(all, false, move(tour.size(), all) + "is not " + Phrases.move(question))
        : verdict(tour, closes, "");
  }

  /** Where half of the entries are repeats, the file holds something else than one faulty tour. */
  private void requireFewRepeats(int repeats) {
    if (repeats > 2 && 2L * repeats >= written.size() - 1) {
      throw written.start.error(
          "half of these steps are repeated or out of range, so they are not one tour: put an empty"
              + " line between two tours, and a header such as step,row,col above a table");
    }
  }

  /** Whether a grid would be a tour if its 0 were a hole. */
  private boolean isTourWithoutZero(TourChecker checker, List<Square> tour) {
    return ownBoard
        && written.notation == SquareNotation.GRID
        && label(0) == 0
        && checker.fault(tour.subList(1, tour.size())).stream()
            .allMatch(rest -> rest.flaw() == TourChecker.Flaw.MISSED_SQUARE);
  }

  private TourVerdict verdict(List<Square> squares, boolean closed, String fault) {
    if (!fault.isEmpty() && !written.doubt.isEmpty()) {
      throw written.start.error(written.doubt);
    }
    return new TourVerdict(written.start.number(), question, squares, closed, fault);
  }

  private String describe(Fault fault, List<Square> tour) {
    int step = fault.step();
    Square square = fault.squares().get(0);
    String landing = "step " + label(step) + ", " + name(square) + ", ";
    String last = name(fault.squares().get(fault.squares().size() - 1));
    return switch (fault.flaw()) {
      case OFF_BOARD ->
          (landing + "is off the board, which runs from " + name(new Square(0, 0)))
              + (" to " + name(new Square(board.rows() - 1, board.cols() - 1)));
      case HOLE -> landing + "is a hole";
      case REPEAT -> landing + "repeats step " + label(tour.indexOf(square));
      case ILLEGAL_MOVE -> move(step, tour) + "is not " + Phrases.move(question);
      case MISSED_SQUARE ->
          ("it visits " + step + " of " + board.squareCount())
              + (question.graph().isEmpty() ? " squares" : " vertices")
              + (", and misses " + name(square));
      case WRONG_START -> "it starts on " + last + ", not " + name(question.from().orElseThrow());
      case WRONG_END -> "it ends on " + last + ", not " + name(question.to().orElseThrow());
      case OPEN -> "it does not close: " + name(square) + " to " + last + " is no move";
      case CLOSABLE -> "it could close, from " + name(square) + " to " + last;
      case AVOIDED_MOVE -> move(step, tour) + "is to be avoided";
      case ASYMMETRIC ->
          move(step, tour) + "has no " + question.symmetry().orElseThrow() + " image in the tour";
      case MISSED_MOVE -> "it does not use " + name(square) + "-" + last;
    };
  }

  private String move(int step, List<Square> tour) {
    String from = name(tour.get(step - 1));
    return "step " + label(step) + ", " + from + " to " + name(tour.get(step % tour.size())) + ", ";
  }

  /** Returns the number that the file gives to a step counted from 0. */
  private int label(int step) {
    return written.steps.getInt(numbering.placeOf(0)) + step;
  }

  private Square atIndex(int index) {
    return new Square(Math.floorDiv(index, board.cols()), Math.floorMod(index, board.cols()));
  }

  private String name(Square square) {
    Square asWritten = new Square(square.row() + top, square.col() + left);
    return switch (written.notation) {
      case GRID -> Words.name(asWritten, board);
      case COORDINATES -> BoxTours.name(board.coordinates(square), written.origin);
      case NAMES -> Words.chessName(asWritten, 0);
      case PAIRS -> asWritten.toString();
      case INDICES ->
          question.graph().isPresent()
              ? Phrases.vertex(question.name(square))
              : Integer.toString(square.row() * board.cols() + asWritten.col());
    };
  }

  /** The squares of the board in the order of their steps. */
  private final class Steps extends AbstractList<Square> {
    @Override
    public int size() {
      return written.size();
    }

    @Override
    public Square get(int step) {
      int place = numbering.placeOf(step);
      int col = written.cols.getInt(place) - left;
      return written.notation == SquareNotation.INDICES
          ? atIndex(col)
          : new Square(written.rows.getInt(place) - top, col);
    }
  }
}
