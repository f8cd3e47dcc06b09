package knights.cli.counts;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import knights.cli.question.KeyTerm;
import knights.cli.text.Header;
import knights.cli.text.InputException;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import knights.engine.board.Kind;

/**
 * A table of counts, read whole.
 *
 * @param headers those that name its columns; a grid or a sequence has none
 * @param boardless rows whose index gives no graph, or a board with no squares, as a(0) often does
 * @param open whether its titles say that the tours of no stated kind are paths of some kind
 */
public record CountsFile(
    String name, List<Header> headers, List<Entry> entries, List<Row> boardless, boolean open) {

  /** Reads the rows of a table; {@code given} fills in what they leave out. */
  static CountsFile read(TableReader table, Selection given) {
    String name = table.name();
    if (table.holdsJourneys()) {
      throw new InputException(
          name, "this table holds journeys, not counts; draw it with knights plot");
    }
    List<Entry> entries = new ArrayList<>();
    List<Row> boardless = new ArrayList<>();
    List<Title> said = new ArrayList<>();
    for (Section section : table.sections()) {
      said.addAll(section.said());
      for (Row row : section.described(table.options())) {
        Entry entry = Entry.of(row, given);
        if (entry == null) {
          boardless.add(row);
        } else {
          entries.add(entry);
        }
      }
    }
    requireOneOption(table);
    if (entries.isEmpty() && !boardless.isEmpty() && given.terms().has(KeyTerm.GRAPH)) {
      throw new InputException(
          name, "every index is below that of the first graph; give a lower --offset");
    } else if (entries.isEmpty()) {
      throw new InputException(
          name,
          "no counts: expected rows under a header with rows, cols and count, a grid, a b-file"
              + " or a list of terms");
    } else if (!table.headers().isEmpty()) {
      if (!given.terms().has(KeyTerm.GRAPH) && !entries.stream().allMatch(Entry::isGraph)) {
        given.refuseOffset(name);
      }
    } else if (given.countColumn() != null) {
      throw new InputException(name, "no header names its columns: leave --count-column out");
    }
    boolean open = said.stream().anyMatch(title -> title.kind() == Kind.PATHS);
    return new CountsFile(name, table.headers(), entries, boardless, open);
  }

  /** An option speaks for the whole file, so it cannot stand for titles that differ. */
  private static void requireOneOption(TableReader table) {
    Map<KeyTerm, String> first = null;
    for (Section section : table.sections()) {
      Map<KeyTerm, String> hints = new EnumMap<>(KeyTerm.class);
      section.said().forEach(title -> hints.putAll(title.hints()));
      hints.keySet().retainAll(table.options().words().keySet());
      if (first != null && !section.titles.isEmpty() && !hints.equals(first)) {
        throw section
            .titles
            .get(0)
            .error("this table counts something else than the first; give it a file of its own");
      }
      first = first == null ? hints : first;
    }
  }

  /** This file with other entries. */
  public CountsFile with(List<Entry> others) {
    return new CountsFile(name, headers, others, boardless, open);
  }

  /** The titles of the columns that mean nothing here: all, or those that hold a number. */
  public List<String> ignored(boolean numeric) {
    Set<String> titles = new LinkedHashSet<>();
    for (Header header : headers) {
      for (int at : CountColumns.unknown(header)) {
        String name = header.names().get(at);
        if (numeric
            ? entries.stream().anyMatch(it -> Numbers.parse(it.row().get(name)) != null)
            : entries.stream().noneMatch(it -> Section.isTelling(it.row(), name))) {
          titles.add(header.titles().get(at));
        }
      }
    }
    return List.copyOf(titles);
  }
}
