package knights.cli.sweep;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import knights.cli.counting.Plan;
import knights.cli.counting.Run;
import knights.cli.graph.GraphFile;
import knights.cli.question.BoardOptions;
import knights.cli.question.Breakdown;
import knights.cli.question.Budget;
import knights.cli.question.KeyTerm;
import knights.cli.question.Words;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Ranges;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import knights.engine.Method;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.apache.commons.cli.Option;

/** Reads a sweep's options into a plan. */
final class SweepOptions {
  static final Option ROWS =
      Flags.valued("rows", "RANGE", "the numbers of rows, such as 3..12, 4..40:2 or 3,5,8");
  static final Option COLS = Flags.valued("cols", "RANGE", "the numbers of columns");
  static final Option LAYERS =
      Flags.valued("layers", "RANGE", "the third side, which makes each board a box");
  static final Option SIZE =
      Flags.valued("size", "RANGE", "square boards, in place of --rows and --cols");

  static final Option MISSING_ONLY =
      Flags.toggle(
          "missing-only", "skip every board with an ok row, whatever its method and threads");

  private static final int MAX_BOARDS_NAMED = 20;

  /** About what a sweep holds for each row, and for each vertex of a graph. */
  private static final long ROW_BYTES = 3000;

  private static final long VERTEX_BYTES = 100;

  private SweepOptions() {}

  static Plan plan(Arguments arguments, Streams streams) {
    List<Run> runs = runs(arguments);
    SortedSet<Kind> kinds = new TreeSet<>();
    for (String word : list(arguments, Flags.KIND)) {
      kinds.add(Words.kind(word));
    }
    if (kinds.isEmpty()) {
      kinds.add(BoardOptions.kind(arguments));
    }
    Breakdown breakdown = Breakdown.of(arguments);
    Optional<String> graphs = BoardOptions.graphFile(arguments);
    if (graphs.isPresent()) {
      return new Plan(graphs(graphs.get(), kinds, arguments, streams), breakdown, runs);
    }
    List<Question> topics = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    double rows = 0;
    for (Board frame : frames(arguments)) {
      if (!hasNamedSquares(frame, arguments)) {
        leftOut.add(Words.size(frame));
        continue;
      }
      Board board = BoardOptions.shaped(frame, arguments);
      for (Kind kind : kinds) {
        Question topic = BoardOptions.question(board, kind, arguments);
        topics.add(topic);
        rows += (double) breakdown.rows(topic).size() * runs.size();
        Ranges.requireWithinLimit(rows);
      }
    }
    if (topics.isEmpty()) {
      throw Failure.badInput(
          "no board of the sweep ("
              + some(leftOut)
              + ") has the squares of --from, --to and --holes: name other squares, or larger boards");
    } else if (!leftOut.isEmpty()) {
      streams.message(
          "these boards lack a square of --from, --to or --holes, and are left out: "
              + some(leftOut));
    }
    return new Plan(topics, breakdown, runs);
  }

  private static List<Question> graphs(
      String path, SortedSet<Kind> kinds, Arguments arguments, Streams streams) {
    if (arguments.has(ROWS)
        || arguments.has(COLS)
        || arguments.has(SIZE)
        || arguments.has(LAYERS)) {
      throw Failure.notTogether("a range of boards", "--graph");
    }
    List<Question> topics = new ArrayList<>();
    long room = Runtime.getRuntime().maxMemory();
    try (GraphFile file = new GraphFile(path, arguments, streams)) {
      if (file.isEmpty()) {
        streams.message("there is no graph to count");
        return topics;
      }
      Iterator<NamedGraph> graphs = Stream.concat(Stream.of(file.first()), file.rest()).iterator();
      while (graphs.hasNext()) {
        NamedGraph graph = graphs.next();
        room -= VERTEX_BYTES * graph.vertices().size() + 2L * Long.BYTES * graph.edgeCount();
        room -= ROW_BYTES * kinds.size();
        if (room < 0 || topics.size() + kinds.size() > Ranges.MAX_ROWS) {
          throw Failure.badInput(
              "a sweep has at most "
                  + Ranges.MAX_ROWS
                  + " rows"
                  + (room < 0 ? ", and only " + topics.size() + " of these fit in its memory" : "")
                  + ": use count --graph, which takes any number of graphs");
        }
        for (Kind kind : kinds) {
          topics.add(BoardOptions.narrowed(Question.of(graph, kind), arguments));
        }
      }
    }
    return topics;
  }

  private static List<Run> runs(Arguments arguments) {
    SortedSet<Method> methods = new TreeSet<>(Comparator.comparing(Spelling::spell));
    for (String word : list(arguments, Flags.METHOD)) {
      methods.add(Words.method(word));
    }
    if (methods.isEmpty()) {
      methods.add(Method.AUTO);
    }
    boolean methodIsKey = methods.size() > 1 || methods.first() != Method.AUTO;
    Optional<String> range = arguments.value(Flags.THREADS);
    String threadCounts = range.orElse(Integer.toString(Budget.cores()));
    boolean anyRowWillDo = arguments.has(MISSING_ONLY);
    List<Run> runs = new ArrayList<>();
    for (Method method : methods) {
      for (int threads : Ranges.parse("--threads", threadCounts, Budget.MAX_THREADS)) {
        runs.add(
            new Run(
                method, threads, methodIsKey && !anyRowWillDo, range.isPresent() && !anyRowWillDo));
      }
    }
    if (anyRowWillDo && runs.size() > 1) {
      throw Failure.notTogether("--missing-only", "several methods or threads");
    }
    return runs;
  }

  private static List<String> list(Arguments arguments, Option option) {
    return arguments.has(option)
        ? List.of(String.join(",", arguments.values(option)).split(",", -1))
        : List.of();
  }

  private static List<Board> frames(Arguments arguments) {
    boolean square = arguments.has(SIZE);
    if (arguments.has(ROWS) == square || arguments.has(COLS) == square) {
      throw Failure.badInput(
          "sweep needs both --rows and --cols, or else --size: such as --rows 3..6 --cols 3..10");
    }
    SortedSet<Integer> heights = sides(arguments, square ? SIZE : ROWS);
    SortedSet<Integer> widths = sides(arguments, square ? SIZE : COLS);
    Collection<Integer> depths = arguments.has(LAYERS) ? sides(arguments, LAYERS) : List.of();
    Ranges.requireWithinLimit(
        (double) heights.size() * (square ? 1 : widths.size()) * Math.max(1, depths.size()));
    List<Board> frames = new ArrayList<>();
    for (int rows : heights) {
      for (int cols : square ? List.of(rows) : widths) {
        if (depths.isEmpty()) {
          frames.add(Board.of(rows, cols));
        }
        for (int layers : depths) {
          frames.add(Board.of(List.of(rows, cols, layers)));
        }
      }
    }
    return frames;
  }

  private static SortedSet<Integer> sides(Arguments arguments, Option option) {
    String text = String.join(",", arguments.values(option));
    return Ranges.parse("--" + option.getLongOpt(), text, Integer.MAX_VALUE);
  }

  /** Reads every word even after one is found missing, so that a misspelt one is refused. */
  private static boolean hasNamedSquares(Board frame, Arguments arguments) {
    boolean all = true;
    Set<Square> holes = new TreeSet<>();
    for (String word : Words.split(KeyTerm.HOLES.wordIn(arguments).orElse(""))) {
      Optional<Square> hole = Words.square(word, frame);
      hole.ifPresent(holes::add);
      all &= hole.isPresent();
    }
    for (Option end :
        BoardOptions.fromAll(arguments) ? List.of(Flags.TO) : List.of(Flags.FROM, Flags.TO)) {
      for (String word : arguments.values(end)) {
        all &= Words.square(word, frame).filter(it -> !holes.contains(it)).isPresent();
      }
    }
    return all && holes.size() < frame.squareCount();
  }

  private static String some(List<String> boards) {
    int named = Math.min(boards.size(), MAX_BOARDS_NAMED);
    String more = named < boards.size() ? " and " + (boards.size() - named) + " more" : "";
    return String.join(" ", boards.subList(0, named)) + more;
  }
}
