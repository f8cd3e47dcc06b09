package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Recounts rows of results/published.csv. */
class PublishedTest {
  /** The most rows of a plain board that the slow profile recounts. */
  private static final Map<String, Integer> WIDEST = Map.of("knight", 7, "king", 10, "wazir", 12);

  private static final Map<String, Integer> WIDEST_QUICK =
      Map.of("knight", 5, "king", 6, "wazir", 8);

  record Row(Question question, String undirected, BigInteger directed, String source) {
    boolean isNoWiderThan(Map<String, Integer> widest) {
      Board board = question.board();
      return board.shape() == Shape.PLAIN
          && board.rows() <= widest.getOrDefault(question.piece().toString(), 0);
    }
  }

  static Stream<Row> rows() throws IOException {
    return Files.readAllLines(Path.of("../results/published.csv")).stream()
        .skip(1)
        .map(PublishedTest::parse);
  }

  private static Row parse(String line) {
    String[] cells = line.split(",", 13);
    int rows = Integer.parseInt(cells[1]);
    List<Square> holes =
        Arrays.stream(cells[4].split(" "))
            .filter(name -> !name.isEmpty())
            .map(name -> chessSquare(name, rows))
            .toList();
    Board board =
        Board.of(rows, Integer.parseInt(cells[2]))
            .withShape(Shape.valueOf(cells[3].toUpperCase(Locale.ROOT)))
            .withHoles(holes);
    Question question =
        Question.of(board, Kind.valueOf(cells[5].toUpperCase(Locale.ROOT)))
            .withPiece(Piece.of(cells[0]));
    if (!cells[6].isEmpty()) {
      question = question.withFrom(square(cells[6], cells[7]));
    }
    if (!cells[8].isEmpty()) {
      question = question.withTo(square(cells[8], cells[9]));
    }
    return new Row(question, cells[10], new BigInteger(cells[11]), cells[12]);
  }

  private static Square square(String row, String col) {
    return new Square(Integer.parseInt(row), Integer.parseInt(col));
  }

  private static Square chessSquare(String name, int rows) {
    int file = name.chars().filter(Character::isLetter).reduce(0, (a, c) -> 26 * a + c - 'a' + 1);
    return new Square(rows - Integer.parseInt(name.replaceAll("[a-z]", "")), file - 1);
  }

  static Stream<Row> fewTours() throws IOException {
    return rows()
        .filter(row -> row.directed.bitLength() <= 18 && row.question.board().squareCount() <= 42);
  }

  static Stream<Row> narrow() throws IOException {
    return rows()
        .filter(row -> row.isNoWiderThan(WIDEST_QUICK) || row.directed.bitLength() <= 24)
        .filter(row -> row.question.board().squareCount() <= 100);
  }

  static Stream<Row> inReach() throws IOException {
    return rows().filter(row -> row.isNoWiderThan(WIDEST));
  }

  @ParameterizedTest
  @MethodSource("fewTours")
  void backtrackingReproduces(Row row) {
    check(Method.BACKTRACK, row);
  }

  @ParameterizedTest
  @MethodSource("narrow")
  void theFrontierMethodReproduces(Row row) {
    check(Method.FRONTIER, row);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("inReach")
  void theChosenMethodReproduces(Row row) {
    check(Method.AUTO, row);
  }

  private static void check(Method method, Row row) {
    Count count = Counter.create().withMethod(method).count(row.question);
    assertThat(count.directed()).as("%s", row).isEqualTo(row.directed);
    assertThat(count.undirected().map(BigInteger::toString).orElse("")).isEqualTo(row.undirected);
  }
}
