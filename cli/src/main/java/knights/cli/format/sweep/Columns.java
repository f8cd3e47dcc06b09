package knights.cli.format.sweep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import knights.cli.format.table.CountRow;
import knights.cli.text.Cells;

/** A table's columns: those that it came with, in their order, and then any of ours it lacked. */
final class Columns {
  private final List<String> titles;
  private final List<String> names = new ArrayList<>();
  private final int original;

  Columns(List<String> header) {
    titles = new ArrayList<>(header);
    original = header.size();
    for (String title : header) {
      names.add(Cells.strip(title).toLowerCase(Locale.ROOT));
    }
    for (String ours : CountRow.COLUMNS) {
      if (!names.contains(ours)) {
        titles.add(ours);
        names.add(ours);
      }
    }
  }

  /** Returns whether the header, as it came, is that of a counts table. */
  boolean holdCounts() {
    List<String> came = names.subList(0, original);
    return came.containsAll(List.of("rows", "cols"))
        && !Collections.disjoint(came, List.of("undirected", "directed", "count"));
  }

  /** Returns those of our columns that the header names more than once. */
  List<String> repeated() {
    return CountRow.COLUMNS.stream()
        .filter(name -> Collections.frequency(names, name) > 1)
        .toList();
  }

  List<String> titles() {
    return titles;
  }

  int originalWidth() {
    return original;
  }

  /** Returns whether a sweep can have written rows under the header as it came. */
  boolean cameComplete() {
    return original == names.size();
  }

  /** Returns the name of the rightmost of our columns. */
  String lastOfOurs() {
    return Collections.max(CountRow.COLUMNS, (a, b) -> indexOf(a) - indexOf(b));
  }

  /** Returns the number of columns up to the rightmost of ours. */
  int widthOfOurs() {
    return indexOf(lastOfOurs()) + 1;
  }

  String name(int index) {
    return names.get(index);
  }

  /** Returns our cells from a full row, in the order of {@link CountRow#COLUMNS}. */
  List<String> ours(List<String> cells) {
    return CountRow.COLUMNS.stream().map(name -> get(cells, name)).toList();
  }

  private int indexOf(String name) {
    return names.indexOf(name);
  }

  /** Returns one of our cells from a full row, without the blanks round it. */
  String get(List<String> cells, String name) {
    return Cells.strip(cells.get(indexOf(name)));
  }

  /** Returns the cells, with empty ones added to make a full row. */
  List<String> pad(List<String> cells) {
    List<String> row = new ArrayList<>(cells);
    row.addAll(Collections.nCopies(names.size() - cells.size(), ""));
    return row;
  }

  /** Returns a full row with our cells, and with the others of the row that it replaces. */
  List<String> fill(List<String> replaced, List<String> ours) {
    List<String> row = pad(replaced);
    for (int i = 0; i < ours.size(); i++) {
      row.set(indexOf(CountRow.COLUMNS.get(i)), ours.get(i));
    }
    return row;
  }

  /** Returns whether all that one full row holds in other people's columns is in another too. */
  boolean othersAreIn(List<String> row, List<String> keeper) {
    for (int i = 0; i < names.size(); i++) {
      String cell = row.get(i);
      if (!CountRow.COLUMNS.contains(names.get(i))
          && !cell.isEmpty()
          && !cell.equals(keeper.get(i))) {
        return false;
      }
    }
    return true;
  }
}
