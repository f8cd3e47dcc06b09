package knights.experiments;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.board.Shape;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.PassPlanner;
import knights.engine.internal.frontier.plan.SavedPlan;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.job.Problem;

/**
 * One whole sweep as it really went. It keeps its plan, so it holds when the planner changes. Each
 * list has a figure for each stage, or for the cut that the stage wrote.
 *
 * @param name the piece, size, shape and kind, such as {@code knight:5x5:torus:cycles}
 * @param micros the processor time
 * @param scratch the bytes that one worker booked
 */
record Measurement(
    String name,
    SavedPlan saved,
    List<Long> records,
    List<Long> entries,
    List<Long> bytes,
    List<Long> micros,
    List<Long> scratch) {
  private static final Pattern NAME =
      Pattern.compile(
          "(?:([a-z+]+):)?(\\d{1,5})x(\\d{1,5})(?::(plain|cylinder|torus|moebius|klein))?:(cycles|paths)");

  static final String HEADER = "name,order,mirror,cuts,records,entries,bytes,micros,scratch";

  /** Returns those that the forecast was fitted to. */
  static List<Measurement> stored() throws IOException {
    try (InputStream in =
        Objects.requireNonNull(Measurement.class.getResourceAsStream("measurements.csv"))) {
      String text = new String(in.readAllBytes(), StandardCharsets.US_ASCII);
      return text.lines().skip(1).map(Measurement::parse).toList();
    }
  }

  static Measurement parse(String row) {
    String[] cells = row.split(",", -1);
    return new Measurement(
        cells[0],
        new SavedPlan(ints(cells[1]), ints(cells[2]), ints(cells[3]), List.of()),
        longs(cells[4]),
        longs(cells[5]),
        longs(cells[6]),
        longs(cells[7]),
        longs(cells[8]));
  }

  private static List<Long> longs(String cell) {
    return cell.isEmpty() ? List.of() : Arrays.stream(cell.split(" ")).map(Long::valueOf).toList();
  }

  private static List<Integer> ints(String cell) {
    return longs(cell).stream().map(Long::intValue).toList();
  }

  String row() {
    return Stream.of(
            saved.order(), saved.mirror(), saved.cuts(), records, entries, bytes, micros, scratch)
        .map(list -> list.stream().map(Object::toString).collect(Collectors.joining(" ")))
        .collect(Collectors.joining(",", name + ",", ""));
  }

  /** Returns the problem that a name stands for. */
  static Problem problem(String name) {
    Matcher words = NAME.matcher(name);
    if (!words.matches()) {
      throw new BadInputException(
          "a count is like 9x9:paths or king:5x5:torus:cycles, not " + name);
    }
    Board board = Board.of(Integer.parseInt(words.group(2)), Integer.parseInt(words.group(3)));
    String shape = Objects.requireNonNullElse(words.group(4), "plain").toUpperCase(Locale.ROOT);
    Piece piece = Piece.of(Objects.requireNonNullElse(words.group(1), "knight"));
    return Problem.of(
        BoardGraph.of(board.withShape(Shape.valueOf(shape)), piece),
        Problem.Goal.valueOf(words.group(5).toUpperCase(Locale.ROOT)));
  }

  /** Returns today's plan for a named count. */
  static PassPlan plan(String name) {
    PassPlan plan = PassPlanner.plan(problem(name), 0);
    if (plan == null) {
      throw new BadInputException(name + " is too wide for the frontier method");
    }
    return plan;
  }

  PassPlan plan() {
    return PassPlanner.restore(problem(name), saved);
  }

  double seconds() {
    return micros.stream().mapToLong(Long::longValue).sum() / 1e6;
  }

  @Override
  public String toString() {
    return name;
  }
}
