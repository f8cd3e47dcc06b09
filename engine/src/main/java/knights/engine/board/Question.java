package knights.engine.board;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which tours of which board, by which piece, between which ends. Immutable. */
public final class Question {
  private final Board board;
  private final Kind kind;
  private final Piece piece;
  private final @Nullable Square from;
  private final @Nullable Square to;

  private Question(
      Board board, Kind kind, Piece piece, @Nullable Square from, @Nullable Square to) {
    this.board = board;
    this.kind = kind;
    this.piece = piece;
    this.from = from;
    this.to = to;
  }

  /** Returns the question about a knight's tours of this kind, with no end fixed. */
  public static Question of(Board board, Kind kind) {
    return new Question(board, kind, Piece.KNIGHT, null, null);
  }

  /** Returns this question for another piece. */
  public Question withPiece(Piece piece) {
    return new Question(board, kind, piece, from, to);
  }

  /**
   * Returns this question for the tours that start on a square. Every square starts all cycles.
   *
   * @throws IllegalArgumentException if the board lacks the square
   */
  public Question withFrom(Square from) {
    return new Question(board, kind, piece, onBoard("start", from), to);
  }

  /**
   * Returns this question for the tours that end on a square.
   *
   * @throws IllegalArgumentException if the board lacks the square, or the tours are cycles
   */
  public Question withTo(Square to) {
    if (kind == Kind.CYCLES) {
      throw new IllegalArgumentException("a cycle has no end square; paths and unclosable do");
    }
    return new Question(board, kind, piece, from, onBoard("end", to));
  }

  private Square onBoard(String role, Square square) {
    board.requireInside(role, square);
    if (!board.has(square)) {
      throw new IllegalArgumentException(
          role + " " + square + " is a hole: choose one of the board's squares");
    }
    return square;
  }

  /** Returns the board. */
  public Board board() {
    return board;
  }

  /** Returns the kind of tour. */
  public Kind kind() {
    return kind;
  }

  /** Returns the piece. */
  public Piece piece() {
    return piece;
  }

  /** Returns the first square, if it is fixed. */
  public Optional<Square> from() {
    return Optional.ofNullable(from);
  }

  /** Returns the last square, if it is fixed. */
  public Optional<Square> to() {
    return Optional.ofNullable(to);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Question that
        && board.equals(that.board)
        && kind == that.kind
        && piece.equals(that.piece)
        && Objects.equals(from, that.from)
        && Objects.equals(to, that.to);
  }

  @Override
  public int hashCode() {
    return Objects.hash(board, kind, piece, from, to);
  }

  @Override
  public String toString() {
    String ends = (from == null ? "" : " from " + from) + (to == null ? "" : " to " + to);
    return piece + " " + kind + " on " + board + ends;
  }
}
