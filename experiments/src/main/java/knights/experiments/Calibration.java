package knights.experiments;

import static knights.engine.board.Kind.CYCLES;
import static knights.engine.board.Kind.PATHS;
import static knights.engine.board.Kind.UNCLOSABLE;

import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import knights.engine.Approximation;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.NamedGraph;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/** Samples counts that are known, to see whether the standard errors are honest. */
final class Calibration {
  private static final Square FIRST = new Square(0, 0);
  private static final Square SECOND = new Square(0, 1);

  private Calibration() {}

  /** Prints a line for each count, and how many are near. The arguments are seconds and a seed. */
  static void print(String[] arguments, PrintStream out) throws IOException {
    double seconds = arguments.length > 0 ? Double.parseDouble(arguments[0]) : 1;
    Random seeds = new Random(arguments.length > 1 ? Long.parseLong(arguments[1]) : 1);
    Path launcher = Path.of(System.getenv().getOrDefault("KNIGHTS", "knights")).toAbsolutePath();
    List<String> published = Files.readAllLines(launcher.resolveSibling("results/published.csv"));
    Counter counter = Counter.create().withTimeLimit(Duration.ofMillis((long) (1000 * seconds)));
    List<Question> questions = new ArrayList<>(boards());
    questions.addAll(graphs());
    List<Double> offs = new ArrayList<>();
    for (Question question : questions) {
      try {
        Approximation sampled = counter.approximate(question, seeds.nextLong());
        BigDecimal exact = exact(question, published);
        BigDecimal error = sampled.standardError();
        double off =
            sampled.value().subtract(exact).divide(error, MathContext.DECIMAL64).doubleValue();
        offs.add(Math.abs(off));
        out.printf(
            "%+5.1f errors off: %s: %s +- %s, for %.6g%n",
            off, question, sampled.value(), error, exact);
      } catch (CountException declined) {
        out.printf("        declined: %s: %s%n", question, declined.getMessage());
      }
    }
    out.printf(
        "Of %d counts, %d lie within two standard errors, %d within four, %d beyond, and %d were declined.%n",
        questions.size(),
        offs.stream().filter(off -> off <= 2).count(),
        offs.stream().filter(off -> off <= 4).count(),
        offs.stream().filter(off -> off > 4).count(),
        questions.size() - offs.size());
  }

  /** Returns the published count of a whole board with no ends, or else counts. */
  private static BigDecimal exact(Question question, List<String> published) {
    Board board = question.board();
    String key =
        "%s,%s,%s,%s,,%s,,,,,"
            .formatted(question.piece(), board.rows(), board.cols(), board.shape(), question.kind())
            .toLowerCase(Locale.ROOT);
    boolean plain = question.isBasic() && question.from().isEmpty() && board.holes().isEmpty();
    for (String row : published) {
      if (plain && row.startsWith(key)) {
        return new BigDecimal(row.substring(key.length(), row.indexOf(',', key.length())));
      }
    }
    Count count = Counter.create().count(question);
    return new BigDecimal(count.undirected().orElse(count.directed()));
  }

  private static List<Question> boards() {
    Move first = new Move(new Square(2, 2), new Square(3, 4));
    Board holed = Board.of(7, 7).withHoles(List.of(FIRST));
    return List.of(
        board("knight", 6, 6, CYCLES),
        board("knight", 8, 8, CYCLES),
        board("knight", 9, 10, CYCLES),
        board("knight", 8, 32, CYCLES),
        board("knight", 7, 10, PATHS),
        board("knight", 8, 12, PATHS),
        board("knight", 6, 6, UNCLOSABLE),
        board("knight", 6, 7, PATHS).withFrom(FIRST),
        board("knight", 6, 8, PATHS).withFrom(FIRST).withTo(SECOND),
        board("knight", 6, 8, CYCLES).withUsing(List.of(first)),
        Question.of(holed, CYCLES),
        Question.of(Board.of(5, 5).withShape(Shape.TORUS), CYCLES),
        board("knight", 3, 60, CYCLES),
        board("knight", 3, 40, PATHS),
        board("knight", 4, 20, PATHS),
        board("knight", 5, 30, CYCLES),
        board("wazir", 2, 50, PATHS),
        board("wazir", 4, 60, CYCLES),
        board("wazir", 5, 31, PATHS).withFrom(FIRST),
        board("wazir", 12, 12, CYCLES),
        board("wazir", 15, 16, CYCLES),
        board("wazir", 13, 13, PATHS),
        board("wazir", 9, 9, PATHS).withFrom(FIRST).withTo(new Square(8, 8)),
        Question.of(Board.of(10, 10).withShape(Shape.TORUS), CYCLES).withPiece(Piece.of("wazir")),
        board("king", 8, 8, CYCLES),
        board("king", 12, 12, CYCLES),
        board("king", 10, 10, PATHS),
        board("king", 6, 6, PATHS).withFrom(FIRST).withTo(SECOND),
        board("king", 3, 50, CYCLES),
        board("queen", 4, 4, CYCLES));
  }

  private static Question board(String piece, int rows, int cols, Kind kind) {
    return Question.of(Board.of(rows, cols), kind).withPiece(Piece.of(piece));
  }

  private static List<Question> graphs() {
    return List.of(
        Question.of(dense(20, false), CYCLES),
        Question.of(dense(17, false), PATHS),
        Question.of(dense(18, false), PATHS).withFrom(FIRST).withTo(SECOND),
        Question.of(dense(16, true), CYCLES),
        Question.of(dense(15, true), PATHS).withFrom(FIRST),
        Question.of(cubic(40), CYCLES),
        Question.of(cubic(80), CYCLES),
        Question.of(cubic(50), PATHS),
        Question.of(cubic(60), PATHS).withFrom(FIRST),
        Question.of(cubic(70), PATHS).withFrom(FIRST).withTo(SECOND));
  }

  /** Returns a random graph with half of all edges or arcs. */
  private static NamedGraph dense(int size, boolean directed) {
    Random random = new Random(size);
    NamedGraph.Builder graph = NamedGraph.builder((directed ? "directed-" : "dense-") + size);
    for (int one = 0; one < size; one++) {
      for (int other = directed ? 0 : one; other < size; other++) {
        if (random.nextBoolean()) {
          graph = directed ? graph.arc("v" + one, "v" + other) : graph.edge("v" + one, "v" + other);
        }
      }
    }
    return graph.build();
  }

  /** Returns a ring with a random chord at each vertex. */
  private static NamedGraph cubic(int size) {
    Random random = new Random(size);
    List<Integer> paired = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    while (true) {
      Collections.shuffle(paired, random);
      NamedGraph.Builder builder = NamedGraph.builder("cubic-" + size);
      for (int at = 0; at < size; at++) {
        builder.edge("v" + at, "v" + (at + 1) % size);
        builder.edge("v" + paired.get(at), "v" + paired.get(at ^ 1));
      }
      NamedGraph graph = builder.build();
      if (2 * graph.edgeCount() == 3 * size) {
        return graph;
      }
    }
  }
}
