package knights.cli.format.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import knights.cli.option.Words;
import knights.cli.terminal.Failure;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/** Shares counts out among grids, so that each has a cell and no cell has two. */
public final class Grids {
  private static final int MAX_CELLS = 4_000_000;

  private Grids() {}

  /**
   * Grids of rows by columns, then grids shaped like a board, then lists of the counts that fit
   * neither: those with holes or with both ends fixed.
   *
   * @param transposed whether a grid of rows by columns has the columns run down the page
   */
  public static List<Grid> of(List<Datum> data, boolean transposed) {
    List<Starts> boards = Starts.among(data);
    Map<Topic, List<Datum>> sizes = new LinkedHashMap<>();
    Map<Topic, List<Datum>> lists = new LinkedHashMap<>();
    for (Datum datum : Ends.unite(Starts.outside(data, boards))) {
      Topic topic = datum.topic();
      if (datum.board().holes().isEmpty() && (topic.from() == null || topic.to() == null)) {
        sizes.computeIfAbsent(topic, key -> new ArrayList<>()).add(datum);
      } else {
        lists.computeIfAbsent(topic.withoutEnds(), key -> new ArrayList<>()).add(datum);
      }
    }
    List<Grid> grids = new ArrayList<>();
    sizes.forEach(
        (topic, rows) -> {
          Grid grid = bySize(topic, rows);
          grids.add(transposed ? grid.transposed("cols \\ rows") : grid);
        });
    boards.forEach(starts -> grids.add(byStart(starts)));
    lists.forEach((topic, rows) -> grids.add(list(topic, rows)));
    return grids;
  }

  private static Grid bySize(Topic topic, List<Datum> data) {
    Map<Square, Datum> sizes = new HashMap<>();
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
    return new Grid(topic.caption(), lines);
  }

  private static Grid byStart(Starts starts) {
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
            }));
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

  private static Grid list(Topic topic, List<Datum> data) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(new ArrayList<>(List.of("board", "holes", "from", "to", "count")));
    for (Datum datum : data) {
      lines.add(
          new ArrayList<>(
              List.of(
                  Words.size(datum.board()),
                  Words.holes(datum.board()),
                  Objects.toString(datum.entry().from(), ""),
                  Objects.toString(datum.entry().to(), ""),
                  cell(datum))));
    }
    for (int column = lines.get(0).size() - 1; column > 0; column--) {
      int at = column;
      if (lines.stream().skip(1).allMatch(line -> line.get(at).isEmpty())) {
        lines.forEach(line -> line.remove(at));
      }
    }
    return new Grid(topic.caption(), lines);
  }

  /** A count; or why there is none, if the table has the row. */
  private static String cell(@Nullable Datum datum) {
    if (datum == null) {
      return "";
    }
    String status = datum.entry().row().get("status");
    return Objects.toString(datum.figure(), status.isEmpty() || status.equals("ok") ? "?" : status);
  }
}
