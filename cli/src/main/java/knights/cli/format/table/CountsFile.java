package knights.cli.format.table;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import knights.cli.text.Header;
import knights.cli.text.InputException;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import knights.engine.board.NamedGraph;

/**
 * A table of counts, read whole.
 *
 * @param headers those that name its columns; a grid or a sequence has none
 * @param boardless rows whose index gives a board with no squares, as a sequence's a(0) often does
 * @param claims what its titles say of its counts
 */
public record CountsFile(
    String name,
    List<Header> headers,
    List<Entry> entries,
    List<Row> boardless,
    List<HeadingClaim> claims) {

  /** The most rows of a file. */
  public static final int MAX_ROWS = 1_000_000;

  /** Reads the rows of a table; {@code given} fills in what they leave out. */
  static CountsFile read(TableReader table, Selection given) {
    String name = table.name();
    if (table.holdsJourneys()) {
      throw new InputException(name, "this table holds journeys, not counts; plot can draw it");
    }
    List<Entry> entries = new ArrayList<>();
    List<Row> boardless = new ArrayList<>();
    for (Row row = table.nextRow(); row != null; row = table.nextRow()) {
      if (entries.size() + boardless.size() == MAX_ROWS) {
        throw row.line().error("the table is longer than the limit of " + MAX_ROWS + " rows");
      }
      Entry entry = Entry.of(row, given);
      if (entry == null) {
        boardless.add(row);
      } else {
        entries.add(entry);
      }
    }
    if (entries.isEmpty()) {
      throw new InputException(
          name,
          "no counts: expected rows under a header with rows, cols and count, a grid, a b-file"
              + " or a list of terms");
    } else if (!table.headers().isEmpty()) {
      given.refuseOffset(name);
    } else if (given.countColumn() != null) {
      throw new InputException(name, "no header names its columns: leave --count-column out");
    }
    return new CountsFile(name, table.headers(), entries, boardless, table.claims());
  }

  /** This file with the graphs that its rows name, which {@code graphs} finds. */
  public CountsFile withGraphs(Function<String, NamedGraph> graphs) {
    return with(entries.stream().map(it -> it.withGraph(graphs)).toList());
  }

  CountsFile with(List<Entry> others) {
    return new CountsFile(name, headers, others, boardless, claims);
  }

  /** The titles of the columns that mean nothing here: all, or those that hold a number. */
  public List<String> ignored(boolean numeric) {
    Set<String> titles = new LinkedHashSet<>();
    for (Header header : headers) {
      for (int at : CountColumns.unknown(header)) {
        String name = header.names().get(at);
        if (!numeric
            || entries.stream().anyMatch(it -> Numbers.parse(it.row().get(name)) != null)) {
          titles.add(header.titles().get(at));
        }
      }
    }
    return List.copyOf(titles);
  }
}
