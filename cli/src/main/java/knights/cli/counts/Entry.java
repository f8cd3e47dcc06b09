package knights.cli.counts;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import knights.cli.question.Family;
import knights.cli.question.Family.Side;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.question.Words;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Spelling;
import knights.cli.text.Header;
import knights.cli.text.InputException;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * What a row of a counts table says.
 *
 * @param figures its counts; none if the count was not made
 * @param graph the one that its key names, once that has been read
 */
public record Entry(
    Row row, Key key, SortedMap<Value, WrittenCount> figures, @Nullable NamedGraph graph) {
  private static final List<String> FAILURES = List.of("timed-out", "too-big");

  /**
   * Reads a row, and fills in what it leaves out. Null if its index gives no squares, or no graph.
   */
  public static @Nullable Entry of(Row row, Selection given) {
    Map<KeyTerm, String> words = CountColumns.words(row);
    if (given.terms().has(KeyTerm.GRAPH) && isIndexed(row)) {
      String name = given.graphAt(row.wholeNumber("n", 0));
      if (name == null) {
        return null;
      }
      words.put(KeyTerm.GRAPH, name);
    }
    boolean graph = words.containsKey(KeyTerm.GRAPH);
    String size = graph ? "" : size(row, given.boards());
    if (size == null) {
      return null;
    }
    words.put(KeyTerm.SIZE, size);
    for (KeyTerm term : given.terms().words().keySet()) {
      if (term != KeyTerm.GRAPH && !(graph && term.isOfBoards())) {
        words.putIfAbsent(term, given.terms().get(term));
      }
    }
    return new Entry(row, placed(row, new Key(words)::respelt), figures(row, given.value()), null);
  }

  /** Whether a row has an index n, and names no board or graph. */
  public static boolean isIndexed(Row row) {
    return row.names().contains("n")
        && Collections.disjoint(row.names(), List.of("rows", "cols", "board", "size", "graph"));
  }

  static SortedMap<Value, WrittenCount> figures(Row row, @Nullable Value meaning) {
    SortedMap<Value, WrittenCount> figures = new TreeMap<>();
    for (Value column : Value.values()) {
      String cell = row.get(column.column());
      if (!cell.isEmpty() && !FAILURES.contains(cell)) {
        Value value =
            column != Value.COUNT || meaning == null || figures.containsKey(meaning)
                ? column
                : meaning;
        figures.put(value, WrittenCount.parse(cell, row.line()));
      }
    }
    return figures;
  }

  private static <T> T placed(Row row, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InputException placed) {
      throw placed;
    } catch (Failure | IllegalArgumentException e) {
      throw row.line().error(String.valueOf(e.getMessage()));
    }
  }

  private static @Nullable String size(Row row, @Nullable Family family) {
    List<String> names = row.names();
    String index = "n";
    if (!names.contains("rows") && !names.contains("cols")) {
      String column = names.contains("board") ? "board" : "size";
      if (names.contains(column) && (family == null || !names.contains("n"))) {
        // A lone number may be a side, a length, an area or a serial number: --board says which.
        if (family == null || !Numbers.looksNumeric(row.get(column))) {
          return row.get(column).replaceAll("\\*|by", "x");
        }
        index = column;
      }
    }
    long rows = side(row, "rows", index, family == null ? null : family.sides().get(0));
    long cols = side(row, "cols", index, family == null ? null : family.sides().get(1));
    String layers = CountColumns.further(row, KeyTerm.SIZE);
    String size = rows + "x" + cols + (layers.isEmpty() ? "" : "x" + layers);
    long least = Math.min(rows, cols);
    // A row that gives its rows and columns, and no layers, is about a flat board.
    if (family != null
        && layers.isEmpty()
        && (row.get("rows").isEmpty() || row.get("cols").isEmpty())) {
      for (Side further : family.sides().subList(2, family.sides().size())) {
        long length = side(row, "layers", index, further);
        least = Math.min(least, length);
        size += "x" + length;
      }
    }
    return least < 1 ? null : size;
  }

  private static long side(Row row, String column, String index, @Nullable Side given) {
    boolean indexed = row.names().contains(index);
    if (!row.get(column).isEmpty() || (given == null && row.names().contains(column))) {
      return row.wholeNumber(column, 1);
    } else if (given != null && (given.step() == 0 || indexed)) {
      return given.at(given.step() == 0 ? 0 : row.wholeNumber(index, 0));
    }
    throw row.line()
        .error(
            indexed
                ? "an index needs --board to give its board; give it as in 6xn, 3x2n or 2nx2n, or give --graph, or name the columns of the sides rows and cols"
                : "no value for "
                    + column
                    + "; add that column, or give --board, such as 6xn, or name the columns of the sides rows and cols");
  }

  /** A fault of its row, to be thrown. */
  public InputException error(String cause) {
    return row.line().error(cause);
  }

  /** Whether it is about a graph, and so has no {@link #board}. */
  public boolean isGraph() {
    return key.has(KeyTerm.GRAPH);
  }

  /** Whether it is about a directed graph. Until that has been read, the row alone says. */
  boolean isDigraph() {
    return graph != null ? graph.isDirected() : isGraph() && Fingerprints.isOfDigraph(this);
  }

  /** Its board. */
  public Board board() {
    return key.board();
  }

  /** The kind of its tours; null if the table does not say. */
  public @Nullable Kind kind() {
    return key.kind();
  }

  /** The square that its tours start on, if it is about a flat board and fixes one. */
  public @Nullable Square from() {
    return isGraph() || !key.has(KeyTerm.FROM) || board().isBox()
        ? null
        : Words.squareOn(board(), "from", key.get(KeyTerm.FROM));
  }

  /** Its question, if its tours are of this kind. Refuses, with its line, one that cannot be. */
  public Question question(Kind tours) {
    return placed(row, () -> key.question(tours, graph));
  }

  /** Why it has no count, as far as the row says. */
  public String status() {
    return Header.COUNTS.stream()
        .map(row::get)
        .filter(FAILURES::contains)
        .findFirst()
        .orElse(row.get("status"));
  }

  /** Whether it has no count for lack of time or space, or was only sampled. */
  public boolean hasFailed() {
    return figures.isEmpty() && (FAILURES.contains(status()) || SampledCells.read(row) != null);
  }

  /** Whether a tour's reverse is no other tour here, so that both columns hold the one count. */
  public boolean hasOneCount(@Nullable Kind tours) {
    return key.hasDirection(tours) || key.isClasses() || isDigraph();
  }

  /** Whether it has both counts in full, and directed is not twice undirected, as it must be. */
  public boolean contradictsItself() {
    WrittenCount undirected = figures.get(Value.UNDIRECTED);
    WrittenCount directed = figures.get(Value.DIRECTED);
    if (undirected == null || directed == null || undirected.isRounded() || directed.isRounded()) {
      return false;
    }
    BigInteger half = undirected.value();
    if (isDigraph()) {
      return !directed.value().equals(half);
    }
    // A lone square is its own reverse. A graph's row does not show whether it has only one vertex.
    boolean lone = half.equals(BigInteger.ONE) && (isGraph() || board().squareCount() == 1);
    if (directed.value().equals(half.shiftLeft(1))) {
      return lone && !isGraph();
    }
    return !directed.value().equals(half) || !(lone || hasOneCount(kind()));
  }

  /** Names the first of some entries, and says how many follow. */
  static String names(List<Entry> entries) {
    int more = entries.size() - 1;
    return entries.get(0).name()
        + (more > 0 ? ", like that of " + Spelling.some(more, "other row") + "," : "");
  }

  /** What it counts in a few words, for a message: {@code 5x6 (line 7)}. */
  public String name() {
    String subject = key.get(isGraph() ? KeyTerm.GRAPH : KeyTerm.SIZE);
    return subject + " (line " + row.line().number() + ")";
  }
}
