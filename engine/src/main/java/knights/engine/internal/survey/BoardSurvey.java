package knights.engine.internal.survey;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * The facts that need no graph: what the leaps' parities and common divisor imply, and what can be
 * seen from the suspects, which are the squares at the corners, at the centre and next to holes.
 */
final class BoardSurvey extends Survey {
  /** A part of the board with more squares than this is not noticed by walking round it. */
  private static final int POCKET = 16;

  /** Bounds the work on boards that are full of holes: suspects times leaps. */
  private static final int MAX_LEAPS_TRIED = 100_000;

  private static final String FOUR_LINES =
      "on a board four squares wide, a knight that alternates between the outer and the inner lines"
          + " meets the outer ones on one colour only; ";

  private final Board board;
  private final Piece piece;
  private final boolean changesColour;
  private final long surplus;
  private final List<Square> deadEnds = new ArrayList<>();
  private final Optional<String> gap;

  BoardSurvey(Board board, Piece piece) {
    super(null);
    this.board = board;
    this.piece = piece;
    changesColour = !piece.isRider() && everyMoveHasParity(1);
    long sum = changesColour ? (long) board.rows() * board.cols() % 2 : 0;
    for (Square hole : board.holes()) {
      sum -= colour(hole);
    }
    surplus = sum;
    List<Square> suspects = suspects();
    // A rider may have too many moves to list, and is seldom short of them.
    List<Square> walked = piece.isRider() ? List.of() : suspects;
    for (Square suspect : walked) {
      if (moves(suspect).size() == 1) {
        deadEnds.add(suspect);
      }
    }
    Optional<String> pocket = findPocket(walked);
    gap = pocket.isPresent() ? pocket : findStrangers(suspects);
  }

  private List<Square> moves(Square square) {
    return board.neighbours(square, piece);
  }

  private static int parity(Square square) {
    return (square.row() ^ square.col()) & 1;
  }

  /** Joined edges may spoil the chequering, and nothing is claimed then. */
  private boolean everyMoveHasParity(int parity) {
    for (Square offset : piece.offsets()) {
      if (parity(offset) != parity) {
        return false;
      }
    }
    int twist = board.shape().isTwisted() ? board.rows() - 1 : 0;
    return rowPeriod() % 2 == 0 && colPeriod() % 2 == twist % 2;
  }

  /** Returns what crossing the joined edges subtracts from a row number: 0 if they are not. */
  private int rowPeriod() {
    return board.shape().joinsTopAndBottom() ? board.rows() : 0;
  }

  private int colPeriod() {
    return board.shape().joinsSides() ? board.cols() : 0;
  }

  private List<Square> suspects() {
    Set<Square> found = new LinkedHashSet<>();
    for (int row : landmarks(board.rows())) {
      for (int col : landmarks(board.cols())) {
        found.add(new Square(row, col));
      }
    }
    int most = piece.isRider() ? 0 : MAX_LEAPS_TRIED / piece.offsets().size();
    for (Square hole : board.holes()) {
      if (found.size() < most) {
        found.addAll(moves(hole));
      }
    }
    List<Square> suspects = new ArrayList<>();
    for (Square square : found) {
      if (board.has(square)) {
        suspects.add(square);
      }
    }
    return suspects;
  }

  private static int[] landmarks(int side) {
    return new int[] {0, 1, side / 2, side - 1};
  }

  private Optional<String> findPocket(List<Square> suspects) {
    for (Square suspect : suspects) {
      if (squares() > 1 && moves(suspect).isEmpty()) {
        return Optional.of(outOfReach(suspect));
      }
    }
    // Whatever reaches these is no pocket.
    Set<Square> roomy = new HashSet<>();
    for (Square suspect : suspects) {
      List<Square> part = new ArrayList<>(List.of(suspect));
      boolean leadsOut = roomy.contains(suspect);
      for (int i = 0; i < part.size() && part.size() <= POCKET && !leadsOut; i++) {
        for (Square next : moves(part.get(i))) {
          leadsOut |= roomy.contains(next);
          if (part.size() <= POCKET && !part.contains(next)) {
            part.add(next);
          }
        }
      }
      if (!leadsOut && part.size() <= POCKET && part.size() < squares()) {
        return Optional.of(
            "the board is in parts: the one with "
                + suspect
                + " has "
                + part.size()
                + " of its "
                + squares()
                + " squares");
      }
      roomy.addAll(part);
    }
    return Optional.empty();
  }

  /** Looks for two squares that differ in something that no move changes. */
  private Optional<String> findStrangers(List<Square> suspects) {
    int divisor = 0;
    for (Square offset : piece.offsets()) {
      divisor = gcd(divisor, Math.abs(offset.row()));
    }
    int rowStep = board.shape().isTwisted() ? 1 : gcd(divisor, rowPeriod());
    int colStep = gcd(divisor, colPeriod());
    boolean keepsColour = everyMoveHasParity(0);
    for (Square other : suspects) {
      Square first = suspects.get(0);
      if ((keepsColour && parity(first) != parity(other))
          || (first.row() - other.row()) % rowStep != 0
          || (first.col() - other.col()) % colStep != 0) {
        return Optional.of(inParts(first, other));
      }
    }
    return Optional.empty();
  }

  private static int gcd(int first, int second) {
    return second == 0 ? first : gcd(second, first % second);
  }

  @Override
  public Optional<String> againstCycles() {
    Optional<String> general = super.againstCycles();
    return general.isEmpty() && isFourLines()
        ? Optional.of(FOUR_LINES + "a cycle would have to alternate")
        : general;
  }

  @Override
  public Optional<String> againstPaths(@Nullable Square from, @Nullable Square to) {
    Optional<String> general = super.againstPaths(from, to);
    return general.isEmpty() && isFourLines() && (isInner(from) || isInner(to))
        ? Optional.of(FOUR_LINES + "a path with an end on an inner line would have to alternate")
        : general;
  }

  /** The outer lines of such a board hold half its squares, and no move joins two of them. */
  private boolean isFourLines() {
    return piece.equals(Piece.KNIGHT)
        && board.shape() == Shape.PLAIN
        && board.holes().isEmpty()
        && (board.rows() == 4 || board.cols() == 4);
  }

  private boolean isInner(@Nullable Square square) {
    return square != null && (board.rows() == 4 ? square.row() : square.col()) % 3 != 0;
  }

  @Override
  long squares() {
    return board.squareCount();
  }

  @Override
  Optional<String> gap() {
    return gap;
  }

  @Override
  List<Square> deadEnds() {
    return deadEnds;
  }

  @Override
  int colour(Square square) {
    return changesColour ? 1 - 2 * parity(square) : 0;
  }

  @Override
  long surplus() {
    return surplus;
  }
}
