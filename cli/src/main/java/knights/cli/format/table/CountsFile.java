package knights.cli.format.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import knights.cli.format.table.Family.Side;
import knights.cli.option.Words;
import knights.cli.terminal.Failure;
import knights.cli.text.InputException;
import knights.cli.text.Numbers;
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
 * @param ignored the titles of the columns that mean nothing here
 * @param boardless rows whose index gives a board with no squares, as a sequence's a(0) often does
 */
public record CountsFile(
    String name,
    List<String> titles,
    List<String> ignored,
    List<Entry> entries,
    List<Row> boardless) {

  /** The most rows of a file. */
  public static final int MAX_ROWS = 1_000_000;

  private static final String NAME_THE_SIDES = "name the columns of the sides rows and cols";

  private static final List<String> USED =
      List.of(
          ("piece rows cols shape holes kind from_row from_col to_row to_col undirected directed"
                  + " count")
              .split(" "));

  /** Columns of our own files that never change what a row counts. */
  private static final List<String> REMARKS =
      List.of(
          "status", "method", "threads", "seconds", "version", "note", "verdict", "recount",
          "cause");

  /** Reads the rows of a sheet; {@code given} fills in what they leave out. */
  public static CountsFile read(Sheet sheet, Selection given) {
    String name = sheet.name();
    if (sheet.holdsJourneys()) {
      throw new InputException(name, "this table holds journeys, not counts; plot can draw it");
    }
    List<String> used = used(sheet.names(), given);
    sheet.requireUnique(used);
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
    List<String> ignored = new ArrayList<>();
    for (int column = 0; column < sheet.names().size(); column++) {
      String spelt = sheet.names().get(column);
      if (!spelt.isEmpty() && !used.contains(spelt) && !REMARKS.contains(spelt)) {
        ignored.add(sheet.titles().get(column));
      }
    }
    return new CountsFile(
        name, headed ? sheet.titles() : BFile.COLUMNS, ignored, entries, boardless);
  }

  private static List<String> used(List<String> names, Selection given) {
    List<String> used = new ArrayList<>(USED);
    for (String end : List.of("from", "to")) {
      if (isNamedWhole(names, end)) {
        used.add(end);
      }
    }
    sizeColumn(names, given.boards()).ifPresent(used::add);
    if (given.boards() != null) {
      used.add("n");
    }
    return used;
  }

  /** Whether an end is in one column; a pair of columns for its row and column comes first. */
  private static boolean isNamedWhole(List<String> names, String end) {
    return !names.contains(end + "_row") && !names.contains(end + "_col");
  }

  /** The column that holds ROWSxCOLS, if nothing else gives the sides. */
  private static Optional<String> sizeColumn(List<String> names, @Nullable Family family) {
    return names.contains("rows")
            || names.contains("cols")
            || (family != null && names.contains("n"))
        ? Optional.empty()
        : Stream.of("board", "size").filter(names::contains).findFirst();
  }

  /** A lone number is refused: it may be a side, a length, an area or a serial number. */
  private static Board sized(Row row, String column) {
    String cell = row.get(column);
    return Words.size(cell)
        .filter(board -> !Numbers.looksNumeric(cell))
        .orElseThrow(
            () ->
                row.line()
                    .error(
                        column
                            + " must be ROWSxCOLS, such as 5x6, not "
                            + InputException.quote(cell)
                            + "; or "
                            + NAME_THE_SIDES));
  }

  private static @Nullable Board board(Row row, @Nullable Family family) {
    Optional<String> column = sizeColumn(row.names(), family);
    if (column.isPresent()) {
      return sized(row, column.get());
    }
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
                ? "an index needs --board, such as 6xn, 3x2n or 2nx2n, to give its board; or "
                    + NAME_THE_SIDES
                : "no value for "
                    + column
                    + "; add that column, or give --board, such as 6xn, or "
                    + NAME_THE_SIDES);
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
            square(row, size, "from"),
            square(row, size, "to"),
            figures(row, given.value()));
    // Refuses ends that do not suit the board or the kind.
    entry.question(Objects.requireNonNullElse(entry.kind(), Kind.PATHS));
    return entry;
  }

  private static @Nullable Square square(Row row, Board board, String end) {
    if (isNamedWhole(row.names(), end)) {
      return row.get(end).isEmpty() ? null : Words.squareOn(board, end, row.get(end));
    }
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
