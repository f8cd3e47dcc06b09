package knights.cli.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import knights.cli.counts.CountsByStart;
import knights.cli.counts.CountsWriter;
import knights.cli.counts.NamedEnds;
import knights.cli.counts.ShownCount;
import knights.cli.counts.Topic;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.question.Words;
import knights.cli.terminal.Failure;
import knights.engine.board.Board;

/**
 * A table ready to print, in any notation.
 *
 * @param lines the heading, then the rows
 * @param labels how many cells of a row name it; the others hold counts
 */
record Grid(String caption, List<List<String>> lines, int labels) {
  private static final int MAX_CELLS = 4_000_000;

  /** The terms that may differ between the rows of a list, in the order of its columns. */
  private static final List<KeyTerm> LISTED =
      Stream.concat(
              Stream.of(KeyTerm.GRAPH, KeyTerm.SIZE, KeyTerm.HOLES, KeyTerm.FROM, KeyTerm.TO),
              KeyTerm.CONDITIONS.stream().filter(term -> term != KeyTerm.SYMMETRY))
          .toList();

  /**
   * Lays counts out, so that each has a cell and no cell has two: in grids of rows by columns, then
   * grids shaped like a board, then lists of the counts that fit neither.
   *
   * @param transposed whether a grid of rows by columns has the columns run down the page
   */
  static List<Grid> of(List<ShownCount> data, boolean transposed) {
    List<CountsByStart> boards = CountsByStart.among(data);
    Map<Topic, List<ShownCount>> sizes = new LinkedHashMap<>();
    Map<Topic, List<ShownCount>> lists = new LinkedHashMap<>();
    for (ShownCount datum : NamedEnds.unite(CountsByStart.outside(data, boards))) {
      boolean listed = needsList(datum.entry().key()) || datum.board().isBox();
      Topic topic = listed ? datum.topic().without(LISTED.toArray(KeyTerm[]::new)) : datum.topic();
      (listed ? lists : sizes).computeIfAbsent(topic, it -> new ArrayList<>()).add(datum);
    }
    List<Grid> grids = new ArrayList<>();
    sizes.forEach((topic, rows) -> grids.add(bySize(topic, rows, transposed)));
    boards.forEach(starts -> grids.add(byStart(starts)));
    lists.forEach((topic, rows) -> grids.add(list(topic, rows)));
    return grids;
  }

  /** A grid of sizes has room for one end, in its caption, and for no other listed term. */
  private static boolean needsList(Key key) {
    for (KeyTerm term : LISTED) {
      if (key.has(term) && term != KeyTerm.SIZE && term != KeyTerm.FROM && term != KeyTerm.TO) {
        return true;
      }
    }
    return key.has(KeyTerm.FROM) && key.has(KeyTerm.TO);
  }

  private static Grid bySize(Topic topic, List<ShownCount> data, boolean transposed) {
    if (data.size() > 1 && data.stream().allMatch(it -> it.board().rows() == it.board().cols())) {
      data.sort(Comparator.comparingInt(it -> it.board().rows()));
      return list(topic, data);
    }
    ToIntFunction<ShownCount> down = it -> transposed ? it.board().cols() : it.board().rows();
    ToIntFunction<ShownCount> across = it -> transposed ? it.board().rows() : it.board().cols();
    int[] rows = data.stream().mapToInt(down).distinct().sorted().toArray();
    int[] cols = data.stream().mapToInt(across).distinct().sorted().toArray();
    Grid grid =
        blank(
            topic.caption(),
            rows.length,
            cols.length,
            row -> "" + rows[row],
            col -> "" + cols[col]);
    grid.lines.get(0).set(0, transposed ? "cols \\ rows" : "rows \\ cols");
    for (ShownCount datum : data) {
      int row = Arrays.binarySearch(rows, down.applyAsInt(datum));
      grid.put(row, Arrays.binarySearch(cols, across.applyAsInt(datum)), cell(datum));
    }
    return grid;
  }

  private static Grid byStart(CountsByStart starts) {
    Board board = starts.board();
    int rows = board.rows();
    Grid grid =
        blank(starts.caption("x"), rows, board.cols(), row -> "" + (rows - row), Words::fileName);
    board.holes().forEach(hole -> grid.put(hole.row(), hole.col(), "#"));
    starts.counts().forEach((start, datum) -> grid.put(start.row(), start.col(), cell(datum)));
    return grid;
  }

  private static Grid blank(
      String caption,
      int rows,
      int cols,
      IntFunction<String> rowName,
      IntFunction<String> colName) {
    if ((long) rows * cols > MAX_CELLS) {
      throw Failure.badInput(
          "a grid of "
              + rows
              + " by "
              + cols
              + " is past the limit of "
              + MAX_CELLS
              + " cells; choose fewer rows with --board");
    }
    Grid grid = new Grid(caption, new ArrayList<>(), 1);
    for (int row = -1; row < rows; row++) {
      grid.lines.add(new ArrayList<>(Collections.nCopies(cols + 1, "")));
      grid.put(row, -1, row < 0 ? "" : rowName.apply(row));
    }
    IntStream.range(0, cols).forEach(col -> grid.put(-1, col, colName.apply(col)));
    return grid;
  }

  /** Sets a cell. The heading is row -1, and the labels are column -1. */
  private void put(int row, int col, String cell) {
    lines.get(row + 1).set(col + 1, cell);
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

  /** A count; or why there is none. */
  private static String cell(ShownCount datum) {
    if (datum.figure() != null) {
      return datum.figure().toString();
    }
    String status = datum.entry().status();
    return status.isEmpty() || status.equals("ok") ? "?" : status;
  }
}
