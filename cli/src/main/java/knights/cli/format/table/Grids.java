package knights.cli.format.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import knights.cli.option.Words;
import knights.cli.terminal.Failure;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/** Shares counts out among grids, so that each has a cell and no cell has two. */
public final class Grids {
  private static final int MAX_CELLS = 4_000_000;

  private static final List<KeyTerm> CAPTIONED =
      List.of(KeyTerm.PIECE, KeyTerm.SHAPE, KeyTerm.KIND, KeyTerm.SYMMETRY);

  /** A grid of sizes has room for these too, but not for both ends. */
  private static final List<KeyTerm> ON_A_GRID = List.of(KeyTerm.SIZE, KeyTerm.FROM, KeyTerm.TO);

  /** The terms that may differ between the rows of a list, in the order of its columns. */
  private static final List<KeyTerm> LISTED =
      Stream.concat(Stream.of(KeyTerm.GRAPH), Stream.of(KeyTerm.values()))
          .filter(term -> !CAPTIONED.contains(term))
          .distinct()
          .toList();

  private Grids() {}

  /**
   * Grids of rows by columns, then grids shaped like a board, then lists of the counts that fit
   * neither.
   *
   * @param transposed whether a grid of rows by columns has the columns run down the page
   */
  public static List<Grid> of(List<ShownCount> data, boolean transposed) {
    List<CountsByStart> boards = CountsByStart.among(data);
    Map<Topic, List<ShownCount>> sizes = new LinkedHashMap<>();
    Map<Topic, List<ShownCount>> lists = new LinkedHashMap<>();
    for (ShownCount datum : NamedEnds.unite(CountsByStart.outside(data, boards))) {
      Key key = datum.entry().key();
      boolean listed =
          (key.has(KeyTerm.FROM) && key.has(KeyTerm.TO))
              || LISTED.stream().anyMatch(it -> key.has(it) && !ON_A_GRID.contains(it));
      Topic topic = listed ? datum.topic().without(LISTED.toArray(KeyTerm[]::new)) : datum.topic();
      (listed ? lists : sizes).computeIfAbsent(topic, it -> new ArrayList<>()).add(datum);
    }
    List<Grid> grids = new ArrayList<>();
    sizes.forEach(
        (topic, rows) -> {
          if (rows.size() > 1
              && rows.stream().allMatch(it -> it.board().rows() == it.board().cols())) {
            rows.sort(Comparator.comparingInt(it -> it.board().rows()));
            grids.add(list(topic, rows));
          } else {
            Grid grid = bySize(topic, rows);
            grids.add(transposed ? grid.transposed("cols \\ rows") : grid);
          }
        });
    boards.forEach(starts -> grids.add(byStart(starts)));
    lists.forEach((topic, rows) -> grids.add(list(topic, rows)));
    return grids;
  }

  private static Grid bySize(Topic topic, List<ShownCount> data) {
    Map<Square, ShownCount> sizes = new HashMap<>();
    data.forEach(it -> sizes.put(new Square(it.board().rows(), it.board().cols()), it));
    int[] rows = data.stream().mapToInt(it -> it.board().rows()).distinct().sorted().toArray();
    int[] cols = data.stream().mapToInt(it -> it.board().cols()).distinct().sorted().toArray();
    List<List<String>> lines =
        fill(
            rows.length,
            cols.length,
            row -> Integer.toString(rows[row]),
            col -> Integer.toString(cols[col]),
            (row, col) -> cell(sizes.get(new Square(rows[row], cols[col]))));
    lines.get(0).set(0, "rows \\ cols");
    return new Grid(topic.caption(), lines, 1);
  }

  private static Grid byStart(CountsByStart starts) {
    Board board = starts.board();
    return new Grid(
        starts.caption("x"),
        fill(
            board.rows(),
            board.cols(),
            row -> Integer.toString(board.rows() - row),
            Words::fileName,
            (row, col) -> {
              Square square = new Square(row, col);
              return board.has(square) ? cell(starts.counts().get(square)) : "#";
            }),
        1);
  }

  private static List<List<String>> fill(
      int rows,
      int cols,
      IntFunction<String> rowName,
      IntFunction<String> colName,
      BiFunction<Integer, Integer, String> cell) {
    if ((long) rows * cols > MAX_CELLS) {
      throw Failure.badInput(
          "a grid of " + rows + " by " + cols + " is past the limit of " + MAX_CELLS + " cells");
    }
    List<List<String>> lines = new ArrayList<>();
    lines.add(line("", cols, colName));
    IntStream.range(0, rows)
        .forEach(row -> lines.add(line(rowName.apply(row), cols, col -> cell.apply(row, col))));
    return lines;
  }

  private static List<String> line(String name, int cols, IntFunction<String> cell) {
    List<String> line = new ArrayList<>(List.of(name));
    IntStream.range(0, cols).mapToObj(cell).forEach(line::add);
    return line;
  }

  private static Grid list(Topic topic, List<ShownCount> data) {
    List<KeyTerm> terms = new ArrayList<>(LISTED);
    terms.removeIf(
        it -> topic.key().has(it) || data.stream().noneMatch(row -> row.entry().key().has(it)));
    List<List<String>> lines = new ArrayList<>();
    lines.add(line(terms, term -> term == KeyTerm.SIZE ? "board" : term.spelling(), "count"));
    data.forEach(datum -> lines.add(line(terms, term -> word(datum, term), cell(datum))));
    return new Grid(topic.caption(), lines, terms.size());
  }

  private static List<String> line(
      List<KeyTerm> terms, Function<KeyTerm, String> word, String last) {
    return Stream.concat(terms.stream().map(word), Stream.of(last)).toList();
  }

  private static String word(ShownCount datum, KeyTerm term) {
    String word = datum.entry().key().get(term);
    return term == KeyTerm.GRAPH && word.equals("-") ? word : CountsWriter.readable(word);
  }

  /** A count; or why there is none, if the table has the row. */
  private static String cell(@Nullable ShownCount datum) {
    if (datum == null) {
      return "";
    }
    String status = datum.entry().status();
    return Objects.toString(datum.figure(), status.isEmpty() || status.equals("ok") ? "?" : status);
  }
}
