package knights.cli.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import knights.cli.Failure;
import knights.cli.Words;
import knights.cli.input.InputException;
import knights.cli.sheet.Family.Side;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * A table of counts or an OEIS b-file, read whole.
 *
 * @param titles the names of its columns as they were written
 * @param boardless rows whose index gives a board with no squares, as a sequence's a(0) often does
 */
public record CountsFile(
    String name, List<String> titles, List<Entry> entries, List<Row> boardless) {

  /** The most rows of a file. */
  public static final int MAX_ROWS = 1_000_000;

  private static final List<String> USED =
      List.of(
          ("piece rows cols shape holes kind from_row from_col to_row to_col undirected directed"
                  + " count")
              .split(" "));

  /** Reads the rows of a sheet; {@code given} fills in what they leave out. */
  public static CountsFile read(Sheet sheet, Selection given) {
    String name = sheet.name();
    if (sheet.holdsJourneys()) {
      throw new InputException(name, "this table holds journeys, not counts; plot can draw it");
    }
    sheet.requireUnique(USED);
    boolean headed = !sheet.titles().isEmpty();
    Supplier<@Nullable Row> rows = headed ? sheet::nextRow : new BFile(sheet)::nextRow;
    List<Entry> entries = new ArrayList<>();
    List<Row> boardless = new ArrayList<>();
    for (Row row = rows.get(); row != null; row = rows.get()) {
      if (entries.size() + boardless.size() == MAX_ROWS) {
        throw row.line().error("the table is longer than the limit of " + MAX_ROWS + " rows");
      }
      try {
        Board board = board(row, given.boards());
        if (board == null) {
          boardless.add(row);
        } else {
          entries.add(entry(row, board, given));
        }
      } catch (InputException placed) {
        throw placed;
      } catch (Failure | IllegalArgumentException e) {
        throw row.line().error(String.valueOf(e.getMessage()));
      }
    }
    if (entries.isEmpty()) {
      throw new InputException(
          name, "no counts: expected rows under a header with rows, cols and count, or a b-file");
    }
    return new CountsFile(name, headed ? sheet.titles() : BFile.COLUMNS, entries, boardless);
  }

  private static @Nullable Board board(Row row, @Nullable Family family) {
    long rows = side(row, "rows", family == null ? null : family.rows());
    long cols = side(row, "cols", family == null ? null : family.cols());
    if (Math.max(rows, cols) > Integer.MAX_VALUE) {
      throw row.line().error("the board " + rows + "x" + cols + " is too large");
    }
    return rows < 1 || cols < 1 ? null : Board.of((int) rows, (int) cols);
  }

  private static long side(Row row, String column, @Nullable Side given) {
    boolean indexed = row.names().contains("n");
    if (!row.get(column).isEmpty() || (given == null && row.names().contains(column))) {
      return row.wholeNumber(column, 1);
    }
    if (given != null && (given.step() == 0 || indexed)) {
      return given.at(given.step() == 0 ? 0 : row.wholeNumber("n", 0));
    }
    throw row.line()
        .error(
            indexed
                ? "an index needs --board, such as 6xn, 3x2n or 2nx2n, to give its board"
                : "no value for " + column + "; add that column, or give --board, such as 6xn");
  }

  private static Entry entry(Row row, Board size, Selection given) {
    String piece = row.get("piece");
    String shape = row.get("shape");
    String kind = row.get("kind");
    Shape joined = Objects.requireNonNullElse(given.shape(), Shape.PLAIN);
    Entry entry =
        new Entry(
            row,
            Words.withHoles(
                size.withShape(shape.isEmpty() ? joined : Words.shape(shape)), row.get("holes")),
            piece.isEmpty()
                ? Objects.requireNonNullElse(given.piece(), Piece.KNIGHT)
                : Words.piece(piece),
            kind.isEmpty() ? given.kind() : Words.kind(kind),
            square(row, "from"),
            square(row, "to"),
            figures(row, given.value()));
    // Refuses ends that do not suit the board or the kind.
    entry.question(Objects.requireNonNullElse(entry.kind(), Kind.PATHS));
    return entry;
  }

  private static @Nullable Square square(Row row, String end) {
    return row.get(end + "_row").isEmpty() && row.get(end + "_col").isEmpty()
        ? null
        : new Square(row.wholeNumber(end + "_row", 0), row.wholeNumber(end + "_col", 0));
  }

  private static SortedMap<Value, Figure> figures(Row row, @Nullable Value meaningOfCount) {
    SortedMap<Value, Figure> figures = new TreeMap<>();
    for (Value column : Value.values()) {
      String cell = row.get(column.column());
      if (!cell.isEmpty()) {
        boolean named =
            column == Value.COUNT && meaningOfCount != null && !figures.containsKey(meaningOfCount);
        figures.put(named ? meaningOfCount : column, Figure.parse(cell, row.line()));
      }
    }
    return figures;
  }
}
