package knights.engine.internal.count;

import static knights.engine.internal.job.Problem.ANY;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import knights.engine.Amounts;
import knights.engine.Computation;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.CountException.Remedy;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.graph.QuestionGraph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;
import knights.engine.internal.survey.Survey;
import knights.engine.internal.symmetry.Quotient;
import knights.engine.internal.symmetry.SymmetricTours;
import org.jspecify.annotations.Nullable;

/**
 * Turns a question into the few {@link Problem}s that solvers know, and their results into counts.
 * What a short argument settles needs no problem, and if it can, no graph either.
 */
public final class Reduction {
  /** The most cells, holes included, of a board that is counted. */
  public static final long MAX_CELLS = 1_000_000;

  /** A graph's bytes for each cell, besides its edges: a place, an array and the symmetries. */
  private static final long CELL_BYTES = 100;

  /** One entry of one problem's result, taken a whole number of halves times. */
  private record Term(int problem, int entry, int halves) {}

  /** How one count follows from the results: it is the constant plus the terms. */
  private record Formula(int constant, List<Term> terms, Optional<String> note) {}

  private final Question question;
  private final boolean fromEach;
  private final long memory;
  private final @Nullable Survey boardSurvey;
  private final List<Problem> problems = new ArrayList<>();
  private final Map<List<?>, Integer> problemNumbers = new HashMap<>();
  private final List<Formula> formulas = new ArrayList<>();
  private @Nullable Graph graph;
  private @Nullable Survey graphSurvey;

  /**
   * Reduces a question as it stands, or for each start in reading order.
   *
   * @throws CountException if that needs the graph of a board that is too big
   */
  public Reduction(Question question, boolean fromEach, Job job) {
    this.question = question;
    this.fromEach = fromEach;
    memory = job.memory();
    boardSurvey = question.isFlat() ? Survey.of(question.board(), question.piece()) : null;
    if (!fromEach) {
      formulas.add(reduce(question));
      return;
    }
    int[] classes = graph().classes(last(question));
    for (int start = 0; start < graph().squares(); start++) {
      Formula twin = classes[start] < start ? formulas.get(classes[start]) : null;
      // A note may name its square, and twins have different parts.
      boolean shared = twin != null && twin.note.isEmpty() && question.part().isEmpty();
      formulas.add(shared ? formulas.get(classes[start]) : reduce(question.withFrom(start(start))));
    }
  }

  /** Returns the starts that the counts from each square belong to. */
  static List<Square> starts(Question question, Job job) {
    Graph graph = graphOf(question, job.memory());
    List<Square> starts = new ArrayList<>();
    for (int vertex = 0; vertex < graph.squares(); vertex++) {
      starts.add(graph.place(vertex));
    }
    return starts;
  }

  /** Returns what is left to solve, the costliest first. */
  public List<Problem> problems() {
    return problems;
  }

  /** Returns how many times a problem's result goes into the directed count of a lone question. */
  double times(int problem) {
    return formulas.get(0).terms.stream()
        .filter(term -> term.problem == problem)
        .mapToDouble(term -> term.halves / 2.0)
        .sum();
  }

  private Square start(int index) {
    return graph().place(index);
  }

  /** Returns the counts, given a result for each problem. */
  List<Count> counts(List<List<BigInteger>> results, Optional<Computation> how) {
    Question asked = fromEach ? question.withFrom(start(0)) : question;
    List<Count> counts = new ArrayList<>();
    for (Formula formula : formulas) {
      BigInteger halves = BigInteger.valueOf(2L * formula.constant);
      for (Term term : formula.terms) {
        BigInteger result = results.get(term.problem).get(term.entry);
        halves = halves.add(result.multiply(BigInteger.valueOf(term.halves)));
      }
      Optional<Computation> counter = formula.terms.isEmpty() ? Optional.empty() : how;
      counts.add(count(asked, halves.shiftRight(1), counter, formula.note));
    }
    return counts;
  }

  /**
   * Returns the count of so many directed tours. A fixed end, or an arc, leaves only one direction.
   */
  public static Count count(
      Question question, BigInteger directed, Optional<Computation> how, Optional<String> note) {
    // The one path of a single square is its own reverse.
    BigInteger undirected = question.board().squareCount() == 1 ? directed : directed.shiftRight(1);
    boolean reversible =
        !question.isDirected() && (question.kind() == Kind.CYCLES || isFree(question));
    return new Count(
        directed, reversible ? Optional.of(undirected) : Optional.empty(), how, note, Map.of());
  }

  /** Returns the unclosable paths of a question with a free end and no avoided move. */
  public static Count unclosable(Question question, Count paths, Count cycles) {
    int halves = halvesPerCycle(question);
    BigInteger closable = cycles.directed().multiply(BigInteger.valueOf(halves)).shiftRight(1);
    return count(question, paths.directed().subtract(closable), paths.computation(), paths.note());
  }

  private static boolean isFree(Question question) {
    return question.from().isEmpty() && question.to().isEmpty();
  }

  private Formula reduce(Question asked) {
    Optional<String> objection = objection(asked);
    if (objection.isPresent()) {
      return new Formula(0, List.of(), objection);
    }
    if (asked.symmetry().isPresent()) {
      return reduce(new SymmetricTours(graph(), asked));
    }
    if (graph().squares() < asked.shortestCycle()) {
      int paths = isFree(asked) ? graph().squares() : 1;
      boolean first = asked.part().orElse(Part.WHOLE).index() == 1;
      return new Formula(first ? paths : 0, List.of(), Optional.empty());
    }
    int from = first(asked);
    int to = last(asked);
    // With no end fixed, a solver also finds each tour of a directed graph against its arcs.
    int halves = asked.isDirected() && (asked.kind() == Kind.CYCLES || isFree(asked)) ? 1 : 2;
    List<Term> terms = new ArrayList<>();
    if (asked.kind() == Kind.CYCLES) {
      terms.add(new Term(problem(Goal.CYCLES, ANY, ANY), 0, halves));
    } else if (fromEach && to == ANY && asked.part().isEmpty()) {
      terms.add(new Term(problem(Goal.PATHS_FROM_EACH, ANY, ANY), from, 2));
    } else {
      // The paths to a square are the paths from it, reversed.
      int paths = from == ANY ? problem(Goal.PATHS, to, ANY) : problem(Goal.PATHS, from, to);
      terms.add(new Term(paths, 0, halves));
    }
    if (asked.kind() == Kind.UNCLOSABLE && (from == ANY || to == ANY)) {
      subtractClosable(terms, asked);
    }
    return new Formula(0, terms, Optional.empty());
  }

  private Formula reduce(SymmetricTours tours) {
    List<Term> terms = new ArrayList<>();
    for (Quotient quotient : tours.quotients()) {
      // A fixed end has taken one of each tour's two directions away.
      terms.add(new Term(problems.size(), 0, quotient.problem().from() == ANY ? 2 : 4));
      problems.add(quotient.problem());
    }
    int directions = Math.min(2, graph().squares());
    return new Formula(directions * tours.listed().size(), terms, tours.objection());
  }

  /**
   * A closable path is a directed cycle less one move: any move, or the one that enters the path's
   * fixed end. That move is not one that the path must use, but may be one that it must avoid.
   */
  private void subtractClosable(List<Term> terms, Question asked) {
    Question open = question.withoutEnds();
    if (objection(open.withKind(Kind.CYCLES)).isEmpty()) {
      terms.add(new Term(problem(Goal.CYCLES, ANY, ANY), 0, -halvesPerCycle(asked)));
    }
    for (Move move : question.avoiding()) {
      Square start = move.oneWay() ? move.second() : move.first();
      Square end = move.oneWay() ? move.first() : move.second();
      Question across = open.withKind(Kind.PATHS).withFrom(start).withTo(end);
      if (halvesCutAt(move, asked) > 0 && objection(across).isEmpty()) {
        int paths = problem(Goal.PATHS, first(across), last(across));
        terms.add(new Term(paths, 0, -2 * halvesCutAt(move, asked)));
      }
    }
  }

  /** Returns the closable paths that a cycle gives, in both its directions if it has two. */
  private static int halvesPerCycle(Question asked) {
    int directions = asked.isDirected() ? 1 : 2;
    int halves = isFree(asked) ? directions * (int) asked.board().squareCount() : directions;
    for (Move move : asked.using()) {
      halves -= halvesCutAt(move, asked);
    }
    return halves;
  }

  /** Returns how many of a cycle's directions may be cut at one of its moves. */
  private static int halvesCutAt(Move move, Question asked) {
    int along = hasEnds(asked, move.second(), move.first()) ? 1 : 0;
    return along + (!move.oneWay() && hasEnds(asked, move.first(), move.second()) ? 1 : 0);
  }

  private static boolean hasEnds(Question asked, Square from, Square to) {
    return asked.from().orElse(from).equals(from) && asked.to().orElse(to).equals(to);
  }

  private Optional<String> objection(Question asked) {
    Optional<String> quick = boardSurvey == null ? Optional.empty() : boardSurvey.against(asked);
    if (quick.isPresent()) {
      return quick;
    }
    if (graphSurvey == null) {
      graphSurvey = Survey.of(graph(), question);
    }
    return graphSurvey.against(asked);
  }

  /** Returns the number of a problem, which is added if it is new. */
  private int problem(Goal goal, int from, int to) {
    Integer known = problemNumbers.putIfAbsent(List.of(goal, from, to), problems.size());
    if (known != null) {
      return known;
    }
    problems.add(new Problem(graph(), goal, from, to, question.part().orElse(Part.WHOLE)));
    return problems.size() - 1;
  }

  private int first(Question asked) {
    return asked.from().isEmpty() ? ANY : graph().startAt(asked.from().get());
  }

  private int last(Question asked) {
    return asked.to().isEmpty() ? ANY : graph().endAt(asked.to().get());
  }

  private Graph graph() {
    if (graph == null) {
      graph = graphOf(question, memory);
    }
    return graph;
  }

  private static Graph graphOf(Question question, long memory) {
    if (question.graph().isEmpty()) {
      requireRoom(question, memory);
    }
    return QuestionGraph.of(question);
  }

  private static void requireRoom(Question question, long memory) {
    Board board = question.board();
    long cells = (long) board.rows() * board.cols();
    if (cells > MAX_CELLS) {
      throw new CountException(
          Reason.TOO_BIG,
          "the board has " + cells + " squares; tours are counted on at most " + MAX_CELLS);
    }
    long bytes =
        cells * (CELL_BYTES + Integer.BYTES * Math.min(cells, board.mostMoves(question.piece())));
    if (bytes > memory) {
      throw new CountException(
          "the board's moves alone take "
              + Amounts.bytes(bytes)
              + " of memory, and "
              + Amounts.bytes(memory)
              + " is allowed",
          Set.of(Remedy.MORE_MEMORY));
    }
  }
}
