package knights.engine.internal.survey;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.graph.Digraph;
import knights.engine.internal.graph.Graph;
import org.jspecify.annotations.Nullable;

/**
 * A few facts about a board, and the short arguments that follow from them. An objection is a proof
 * that there is no tour; the lack of one proves nothing.
 */
public abstract sealed class Survey permits BoardSurvey, GraphSurvey {
  /** The question that names the squares, if they are not those of a flat board. */
  private final @Nullable Question names;

  Survey(@Nullable Question names) {
    this.names = names;
  }

  /** Surveys a flat board of any size, in time that depends only on its holes and the piece. */
  public static Survey of(Board board, Piece piece) {
    return new BoardSurvey(board, piece);
  }

  /** Surveys every square. If it has no objection, the graph is connected. */
  public static Survey of(Graph graph) {
    return new GraphSurvey(graph, null);
  }

  /** Surveys a question's graph, and speaks of its vertices by their names. */
  public static Survey of(Graph graph, Question question) {
    Digraph digraph = graph.digraph();
    return digraph == null
        ? new GraphSurvey(graph, question)
        : new DigraphSurvey(graph, digraph, question);
  }

  /** Returns why a question about what was surveyed has no tour, if a short argument shows it. */
  public Optional<String> against(Question question) {
    if (question.kind() == Kind.CYCLES) {
      return againstCycles();
    }
    Square from = question.from().orElse(null);
    Square to = question.to().orElse(null);
    if (question.kind() == Kind.UNCLOSABLE
        && from != null
        && to != null
        && squares() >= question.shortestCycle()
        && question.neighbours(to).contains(from)) {
      return Optional.of("the ends are one move apart, so every path between them could close");
    }
    return againstPaths(from, to);
  }

  abstract long squares();

  /** Returns why some square cannot reach another, if that is known. */
  abstract Optional<String> gap();

  /** Returns squares that have just one move, not necessarily all of them. */
  abstract List<Square> deadEnds();

  /** Returns +1 or -1 if every move changes that colour, and otherwise 0. */
  abstract int colour(Square square);

  /** Returns the sum of all the colours. */
  abstract long surplus();

  /** Returns why there is no cycle, if a short argument shows it. */
  public Optional<String> againstCycles() {
    if (squares() < 3) {
      return Optional.of("a cycle needs three " + word("squares", "vertices") + " or more");
    }
    if (gap().isPresent()) {
      return gap();
    }
    if (surplus() != 0) {
      return byBalance();
    }
    if (!deadEnds().isEmpty()) {
      return Optional.of(noun() + name(deadEnds().get(0)) + " has one move; a cycle needs two");
    }
    return Optional.empty();
  }

  Optional<String> byBalance() {
    return surplus() == 0
        ? Optional.empty()
        : Optional.of(imbalance() + "; a cycle needs as many of each");
  }

  /** Returns why there is no path between these ends, each free if null. */
  public Optional<String> againstPaths(@Nullable Square from, @Nullable Square to) {
    if (squares() == 1) {
      return Optional.empty();
    }
    if (from != null && from.equals(to)) {
      return Optional.of("a path cannot end where it starts");
    }
    if (gap().isPresent()) {
      return gap();
    }
    Optional<String> byColour = byColour(from, to);
    return byColour.isPresent() ? byColour : byDeadEnds(from, to);
  }

  private Optional<String> byColour(@Nullable Square from, @Nullable Square to) {
    if (Math.abs(surplus()) > 1) {
      return Optional.of(imbalance() + "; a path needs them to differ by at most 1");
    }
    int first = from == null ? 0 : colour(from);
    int last = to == null ? 0 : colour(to);
    if (first * surplus() < 0 || last * surplus() < 0) {
      String end = name(Objects.requireNonNull(first * surplus() < 0 ? from : to));
      return Optional.of(imbalance() + "; " + end + " has the rarer colour, so cannot be an end");
    }
    if (surplus() == 0 && first * last > 0) {
      return Optional.of(imbalance() + "; so the ends must differ in colour, and these do not");
    }
    return Optional.empty();
  }

  private Optional<String> byDeadEnds(@Nullable Square from, @Nullable Square to) {
    int freeEnds = (from == null ? 1 : 0) + (to == null ? 1 : 0);
    for (Square square : deadEnds()) {
      if (!square.equals(from) && !square.equals(to) && --freeEnds < 0) {
        return Optional.of(
            "a "
                + noun()
                + "with one move must end the path, and no end is left for "
                + name(square));
      }
    }
    return Optional.empty();
  }

  private String imbalance() {
    long more = (squares() + Math.abs(surplus())) / 2;
    return everyMove()
        + " changes colour, and the colours have "
        + more
        + " and "
        + (squares() - more)
        + word(" squares", " vertices");
  }

  String everyMove() {
    return "every move";
  }

  String outOfReach(Square square) {
    return noun() + name(square) + " is out of reach: it has no move";
  }

  String inParts(Square first, Square second) {
    return word("the board", "the graph")
        + " is in parts: no moves lead from "
        + name(first)
        + " to "
        + name(second);
  }

  private String noun() {
    return word("square ", "vertex ");
  }

  private String word(String forBoards, String forGraphs) {
    return names == null || names.graph().isEmpty() ? forBoards : forGraphs;
  }

  String name(Square square) {
    return names == null ? square.toString() : names.name(square);
  }
}
