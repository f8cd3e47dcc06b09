package knights.engine;

import static knights.engine.internal.job.Problem.ANY;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Problem.Goal;
import knights.engine.internal.job.Stop;
import knights.engine.internal.survey.Survey;
import org.jspecify.annotations.Nullable;

/**
 * Turns a question into the few {@link Problem}s that solvers know, and their results into counts.
 * What a short argument settles needs no problem, and if it can, no graph either.
 */
final class Reduction {
  /** The most cells, holes included, of a board that is counted. */
  static final long MAX_CELLS = 1_000_000;

  /** A graph's bytes for each cell, besides its edges: a place, an array and the symmetries. */
  private static final long CELL_BYTES = 100;

  private static final int NONE = -1;

  /**
   * How one count follows from the results: {@code constant + results[plus][entry] - times *
   * results[minus][0]}, without the terms whose problem is NONE.
   */
  private record Formula(
      int constant, int plus, int entry, int minus, int times, Optional<String> note) {
    static Formula known(int value, Optional<String> note) {
      return new Formula(value, NONE, 0, NONE, 0, note);
    }
  }

  private final Question question;
  private final @Nullable Square to;
  private final boolean fromEach;
  private final long memory;
  private final Survey boardSurvey;
  private final List<Problem> problems = new ArrayList<>();
  private final List<Formula> formulas = new ArrayList<>();
  private @Nullable Graph graph;
  private @Nullable Survey graphSurvey;
  private int cyclesProblem = NONE;
  private int eachProblem = NONE;

  /**
   * Reduces a question as it stands, or for each start in reading order.
   *
   * @throws Stop if that needs the graph of a board that is too big
   */
  Reduction(Question question, boolean fromEach, Job job) {
    if (!question.isBasic()) {
      throw new IllegalArgumentException("not supported yet: " + question);
    }
    this.question = question;
    this.fromEach = fromEach;
    to = question.to().orElse(null);
    memory = job.memory();
    boardSurvey = Survey.of(question.board(), question.piece());
    if (!fromEach) {
      formulas.add(reduce(question.from().orElse(null)));
      return;
    }
    int[] classes = graph().classes(vertex(to));
    for (int start = 0; start < classes.length; start++) {
      Formula twin = classes[start] < start ? formulas.get(classes[start]) : null;
      // A note may name its square, so it is not shared.
      formulas.add(twin != null && twin.note.isEmpty() ? twin : reduce(graph().place(start)));
    }
  }

  /** Returns what is left to solve, the costliest first. */
  List<Problem> problems() {
    return problems;
  }

  /** Returns the start that a count of {@link #counts} belongs to, when there is one for each. */
  Square start(int index) {
    return graph().place(index);
  }

  /** Returns the counts, given a result for each problem. */
  List<Count> counts(List<List<BigInteger>> results, Optional<Method> method) {
    boolean reversible =
        question.kind() == Kind.CYCLES || (!fromEach && question.from().isEmpty() && to == null);
    List<Count> counts = new ArrayList<>();
    for (Formula formula : formulas) {
      BigInteger directed = BigInteger.valueOf(formula.constant);
      if (formula.plus != NONE) {
        directed = directed.add(results.get(formula.plus).get(formula.entry));
      }
      if (formula.minus != NONE) {
        BigInteger cycles = results.get(formula.minus).get(0);
        directed = directed.subtract(cycles.multiply(BigInteger.valueOf(formula.times)));
      }
      // The one path of a single square is its own reverse.
      BigInteger undirected =
          question.board().squareCount() == 1 ? directed : directed.shiftRight(1);
      counts.add(
          new Count(
              directed,
              reversible ? Optional.of(undirected) : Optional.empty(),
              formula.plus == NONE ? Optional.empty() : method,
              formula.note));
    }
    return counts;
  }

  private Formula reduce(@Nullable Square from) {
    Optional<String> objection = objection(question.kind(), from);
    if (objection.isPresent()) {
      return Formula.known(0, objection);
    }
    if (question.kind() == Kind.CYCLES) {
      return new Formula(0, cycles(), 0, NONE, 0, Optional.empty());
    }
    int size = graph().size();
    boolean free = from == null && to == null;
    if (size < 3) {
      return Formula.known(free ? size : 1, Optional.empty());
    }
    int paths = paths(from);
    int entry = paths == eachProblem ? vertex(from) : 0;
    // Each directed cycle, cut before any one square, is a closable path from that square.
    boolean someClose =
        question.kind() == Kind.UNCLOSABLE
            && (from == null || to == null)
            && objection(Kind.CYCLES, null).isEmpty();
    return new Formula(
        0, paths, entry, someClose ? cycles() : NONE, free ? size : 1, Optional.empty());
  }

  private Optional<String> objection(Kind kind, @Nullable Square from) {
    if (kind == Kind.UNCLOSABLE
        && from != null
        && to != null
        && question.board().squareCount() >= 3
        && BoardGraph.moves(question.board(), question.piece(), from).contains(to)) {
      return Optional.of("the ends are one move apart, so every path between them could close");
    }
    Optional<String> quick = objection(boardSurvey, kind, from);
    if (quick.isPresent()) {
      return quick;
    }
    if (graphSurvey == null) {
      graphSurvey = Survey.of(graph());
    }
    return objection(graphSurvey, kind, from);
  }

  private Optional<String> objection(Survey survey, Kind kind, @Nullable Square from) {
    return kind == Kind.CYCLES ? survey.againstCycles() : survey.againstPaths(from, to);
  }

  private int cycles() {
    if (cyclesProblem == NONE) {
      cyclesProblem = add(Problem.of(graph(), Goal.CYCLES));
    }
    return cyclesProblem;
  }

  private int paths(@Nullable Square from) {
    if (fromEach && to == null) {
      if (eachProblem == NONE) {
        eachProblem = add(Problem.of(graph(), Goal.PATHS_FROM_EACH));
      }
      return eachProblem;
    }
    // The paths to a square are the paths from it, reversed.
    return add(
        from == null
            ? new Problem(graph(), Goal.PATHS, vertex(to), ANY)
            : new Problem(graph(), Goal.PATHS, vertex(from), vertex(to)));
  }

  private int add(Problem problem) {
    problems.add(problem.withPart(question.part().orElse(Part.WHOLE)));
    return problems.size() - 1;
  }

  private int vertex(@Nullable Square square) {
    return square == null ? ANY : graph().vertexAt(square);
  }

  private Graph graph() {
    if (graph == null) {
      Board board = question.board();
      long cells = (long) board.rows() * board.cols();
      String name = board.rows() + "x" + board.cols();
      if (cells > MAX_CELLS) {
        throw new Stop(
            Stop.Reason.TOO_BIG,
            name + " has " + cells + " squares; tours are counted on at most " + MAX_CELLS);
      }
      long bytes =
          cells * (CELL_BYTES + Integer.BYTES * Math.min(cells, question.piece().offsets().size()));
      if (bytes > memory) {
        throw new Stop(
            Stop.Reason.TOO_BIG,
            "the moves of "
                + name
                + " alone take "
                + Amounts.bytes(bytes)
                + " of memory, and "
                + Amounts.bytes(memory)
                + " is allowed; allow more memory");
      }
      graph = BoardGraph.of(board, question.piece());
    }
    return graph;
  }
}
