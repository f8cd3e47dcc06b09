package knights.engine.board;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Which tours of which board or graph, by which piece, between which ends, with which moves.
 * Immutable.
 *
 * <p>Every {@code with} method throws {@link IllegalArgumentException}, in words for the user, if
 * the question would name a square or move that the board lacks, or join things that do not go
 * together.
 */
public final class Question {
  /** Changed only between {@link #copy} and the next question's birth. */
  private static final class Terms {
    Board board;
    Kind kind;
    Piece piece = Piece.KNIGHT;
    @Nullable NamedGraph graph;
    @Nullable Square from;
    @Nullable Square to;
    SortedSet<Move> using = Collections.emptySortedSet();
    SortedSet<Move> avoiding = Collections.emptySortedSet();
    @Nullable Symmetry symmetry;
    @Nullable Part part;

    Terms(Board board, Kind kind) {
      this.board = board;
      this.kind = kind;
    }

    Terms copy() {
      Terms copy = new Terms(board, kind);
      copy.piece = piece;
      copy.graph = graph;
      copy.from = from;
      copy.to = to;
      copy.using = using;
      copy.avoiding = avoiding;
      copy.symmetry = symmetry;
      copy.part = part;
      return copy;
    }

    @Nullable Object[] all() {
      return new @Nullable Object[] {
        board, kind, piece, graph, from, to, using, avoiding, symmetry, part
      };
    }
  }

  private final Terms terms;

  private Question(Terms terms) {
    this.terms = terms;
    terms.board.requireSuits(terms.piece);
    requireOnBoard("start", terms.from);
    requireOnBoard("end", terms.to);
    if (terms.to != null && terms.kind == Kind.CYCLES) {
      throw new BadInputException("a cycle has no end square; paths and unclosable do");
    }
    for (Move move : terms.using) {
      requireOnBoard(move);
      if (terms.avoiding.contains(move)) {
        throw new BadInputException(name(move) + " cannot be both used and avoided");
      }
    }
    for (Move move : terms.avoiding) {
      requireOnBoard(move);
    }
    if (terms.part != null && terms.kind == Kind.UNCLOSABLE) {
      throw new BadInputException(
          "parts are not supported with unclosable paths: count the paths and the cycles in parts");
    }
    String clash = terms.symmetry == null ? "" : clashWithSymmetry();
    if (!clash.isEmpty()) {
      throw new BadInputException("symmetry " + terms.symmetry + " is not supported with " + clash);
    }
  }

  /** Returns the question about a knight's tours of this kind, with no end fixed. */
  public static Question of(Board board, Kind kind) {
    return new Question(new Terms(board, kind));
  }

  /** Returns the question about a graph's Hamiltonian cycles or paths, with no end fixed. */
  public static Question of(NamedGraph graph, Kind kind) {
    Terms terms = new Terms(Board.of(1, graph.vertices().size()), kind);
    terms.graph = graph;
    return new Question(terms);
  }

  /** Returns this question for another kind of tour. */
  public Question withKind(Kind kind) {
    Terms next = terms.copy();
    next.kind = kind;
    return new Question(next);
  }

  /** Returns this question for another piece. A graph takes none. */
  public Question withPiece(Piece piece) {
    if (terms.graph != null) {
      throw new BadInputException("a graph takes no piece: its edges are the moves");
    }
    Terms next = terms.copy();
    next.piece = piece;
    return new Question(next);
  }

  /** Returns this question for the tours that start on a square. Every square starts all cycles. */
  public Question withFrom(Square from) {
    Terms next = terms.copy();
    next.from = from;
    return new Question(next);
  }

  /** Returns this question for the tours that end on a square. Cycles have no end. */
  public Question withTo(Square to) {
    Terms next = terms.copy();
    next.to = to;
    return new Question(next);
  }

  /** Returns this question with no end fixed. */
  public Question withoutEnds() {
    Terms next = terms.copy();
    next.from = null;
    next.to = null;
    return new Question(next);
  }

  /** Returns this question for the tours that make all these {@linkplain #move moves} as well. */
  public Question withUsing(Collection<Move> moves) {
    Terms next = terms.copy();
    next.using = union(terms.using, moves);
    return new Question(next);
  }

  /**
   * Returns this question for the tours that make none of these moves either. A path whose ends are
   * an avoided move apart could still close.
   */
  public Question withAvoiding(Collection<Move> moves) {
    Terms next = terms.copy();
    next.avoiding = union(terms.avoiding, moves);
    return new Question(next);
  }

  /** Returns this question for symmetric tours, or for classes of tours. */
  public Question withSymmetry(Symmetry symmetry) {
    Terms next = terms.copy();
    next.symmetry = symmetry;
    return new Question(next);
  }

  /** Returns this question for one part of its count. */
  public Question withPart(Part part) {
    Terms next = terms.copy();
    next.part = part;
    return new Question(next);
  }

  private static SortedSet<Move> union(SortedSet<Move> moves, Collection<Move> more) {
    SortedSet<Move> all = new TreeSet<>(moves);
    all.addAll(more);
    return Collections.unmodifiableSortedSet(all);
  }

  private void requireOnBoard(String role, @Nullable Square square) {
    if (square != null && !terms.board.has(square)) {
      terms.board.requireInside(role, square);
      throw new BadInputException(
          role + " " + name(square) + " is a hole: choose one of the board's squares");
    }
  }

  private void requireOnBoard(Move move) {
    String role = "in the move " + (terms.board.isBox() ? name(move) : move) + ",";
    requireOnBoard(role, move.first());
    requireOnBoard(role, move.second());
    if (move.oneWay() != isDirected()) {
      throw new BadInputException(
          name(move)
              + (move.oneWay() ? " goes one way" : " has no direction")
              + ", unlike the moves here; make it with Question.move");
    } else if (!neighbours(move.first()).contains(move.second())) {
      throw new BadInputException(
          terms.graph == null
              ? name(move) + " is no move of the " + terms.piece + " on this board"
              : name(move) + (isDirected() ? " is no arc of " : " is no edge of ") + terms.graph);
    }
  }

  /** Returns what this question has that a symmetry cannot go with, or nothing. */
  private String clashWithSymmetry() {
    if (terms.graph != null) {
      return isDirected() ? "a directed graph" : "a graph";
    } else if (terms.board.isBox()) {
      return "a box";
    } else if (terms.board.shape() != Shape.PLAIN) {
      return "joined edges";
    } else if (terms.from != null || terms.to != null) {
      return "a fixed end";
    } else if (!terms.using.isEmpty() || !terms.avoiding.isEmpty()) {
      return "moves to use or avoid";
    } else if (terms.kind == Kind.UNCLOSABLE) {
      return "unclosable paths";
    }
    return terms.part == null ? "" : "parts";
  }

  /** Returns the board; for a graph, the one row that holds its vertices. */
  public Board board() {
    return terms.board;
  }

  /** Returns the graph, if the question is about one. Its piece then means nothing. */
  public Optional<NamedGraph> graph() {
    return Optional.ofNullable(terms.graph);
  }

  /** Returns whether it is about a board of two sides, and so about neither a box nor a graph. */
  public boolean isFlat() {
    return terms.graph == null && !terms.board.isBox();
  }

  /** Returns whether it is about a directed graph. */
  public boolean isDirected() {
    return terms.graph != null && terms.graph.isDirected();
  }

  /** Returns the fewest squares of a cycle: 3, or 2 where there and back are different arcs. */
  public int shortestCycle() {
    return isDirected() ? 2 : 3;
  }

  /** Returns the kind of tour. */
  public Kind kind() {
    return terms.kind;
  }

  /** Returns the piece. */
  public Piece piece() {
    return terms.piece;
  }

  /** Returns the first square, if it is fixed. */
  public Optional<Square> from() {
    return Optional.ofNullable(terms.from);
  }

  /** Returns the last square, if it is fixed. */
  public Optional<Square> to() {
    return Optional.ofNullable(terms.to);
  }

  /** Returns the moves that every tour must make. */
  public SortedSet<Move> using() {
    return terms.using;
  }

  /** Returns the moves that no tour may make. */
  public SortedSet<Move> avoiding() {
    return terms.avoiding;
  }

  /** Returns the symmetry, if one is asked for. */
  public Optional<Symmetry> symmetry() {
    return Optional.ofNullable(terms.symmetry);
  }

  /** Returns the part, if only one is asked for. */
  public Optional<Part> part() {
    return Optional.ofNullable(terms.part);
  }

  /**
   * Returns whether a flat board, kind, piece and ends are all of it: no move, symmetry or part.
   */
  public boolean isBasic() {
    return isFlat()
        && terms.using.isEmpty()
        && terms.avoiding.isEmpty()
        && terms.symmetry == null
        && terms.part == null;
  }

  /** Returns the squares one move from a square, avoided moves included. */
  public List<Square> neighbours(Square square) {
    return terms.graph == null
        ? terms.board.neighbours(square, terms.piece)
        : terms.graph.neighbours(square);
  }

  /** Returns the move from one square to another, which goes one way in a directed graph. */
  public Move move(Square from, Square to) {
    return new Move(from, to, isDirected());
  }

  /** Returns a square's coordinates, or a vertex's own name. */
  public String name(Square square) {
    return terms.graph == null ? terms.board.name(square) : terms.graph.nameOf(square);
  }

  /** Returns the names of a move's squares, joined by a hyphen. */
  public String name(Move move) {
    return name(move.first()) + "-" + name(move.second());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Question that && Arrays.equals(terms.all(), that.terms.all());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(terms.all());
  }

  @Override
  public String toString() {
    StringJoiner words = new StringJoiner(" ");
    words.add(
        terms.graph == null
            ? terms.piece + " " + terms.kind + " on " + terms.board
            : terms.kind + " of " + terms.graph);
    from().ifPresent(from -> words.add("from " + name(from)));
    to().ifPresent(to -> words.add("to " + name(to)));
    terms.using.forEach(move -> words.add("using " + name(move)));
    terms.avoiding.forEach(move -> words.add("avoiding " + name(move)));
    symmetry().ifPresent(symmetry -> words.add("symmetry " + symmetry));
    part().ifPresent(part -> words.add("part " + part));
    return words.toString();
  }
}
