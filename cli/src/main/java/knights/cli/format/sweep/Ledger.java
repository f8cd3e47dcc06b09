package knights.cli.format.sweep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import knights.cli.format.table.CountRow;
import knights.cli.format.table.CountWarnings;
import knights.cli.format.table.CountsWriter;
import knights.cli.format.table.Key;
import knights.cli.text.Format;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import org.jspecify.annotations.Nullable;

/** A table set against a sweep's slots: which rows answer them, and which have been replaced. */
final class Ledger {
  /** What a sweep writes in the columns that its question does not settle. */
  private static final Map<String, String> OWN_CELLS =
      Map.of(
          "undirected", "\\d*",
          "directed", "\\d*",
          "status", "ok|too-big|timed-out",
          "method", "[a-z]*",
          "threads", "\\d+",
          "seconds", "[\\d.]*",
          "version", "[\\w.+-]+",
          "note", ".*");

  final StoredTable table;
  private final List<Slot> slots;
  private final Map<Key, List<StoredRow>> byKey = new HashMap<>();

  /** The same lists, without spelling a slot's key out again. */
  private final IdentityHashMap<Slot, List<StoredRow>> bySlot = new IdentityHashMap<>();

  /** The results that this sweep has counted. */
  private final Map<Slot, List<String>> counted = new LinkedHashMap<>();

  private Ledger(StoredTable table, List<Slot> slots) {
    this.table = table;
    this.slots = slots;
    table.rows.forEach(this::index);
  }

  /** Takes up a table at the start of a sweep, perhaps after a kill. */
  static Ledger open(StoredTable table, List<Slot> slots, Consumer<String> messages) {
    Ledger ledger = new Ledger(table, slots);
    ledger.settleUnendedLine(true, messages);
    ledger.dropSuperseded();
    List<String> faults = table.rows.stream().flatMap(row -> Stream.ofNullable(row.fault)).toList();
    if (!faults.isEmpty()) {
      messages.accept(
          "rows that cannot be read, and are kept but not used: %s; the first is %s"
              .formatted(faults.size(), faults.get(0)));
    }
    CountWarnings.report(
        table.rows.stream().filter(StoredRow::isDone).map(row -> row.entry).toList(), messages);
    long repeats =
        ledger.missing().stream()
            .filter(slot -> ledger.rowsOf(slot).stream().anyMatch(StoredRow::isDone))
            .count();
    if (repeats > 0) {
      messages.accept(
          "rows that are there for another --threads or --method, and are counted again: "
              + repeats
              + "; --missing-only counts just the boards with no ok row");
    }
    return ledger;
  }

  /** A ledger of the table as somebody has changed it, with the slots' rows put back. */
  Ledger movedTo(StoredTable changed, Consumer<String> messages) {
    Ledger next = new Ledger(changed, slots);
    next.counted.putAll(counted);
    next.settleUnendedLine(false, messages);
    for (Slot slot : slots) {
      List<String> results = counted.get(slot);
      List<StoredRow> done = rowsOf(slot, StoredRow::isDone);
      if (results != null && next.rowsOf(slot, row -> says(row, results)).isEmpty()) {
        next.put(slot, results);
      } else if (!done.isEmpty() && next.rowsOf(slot, StoredRow::isDone).isEmpty()) {
        next.put(slot, CountRow.RESULTS.stream().map(done.get(0).row::get).toList());
      }
    }
    next.dropSuperseded();
    return next;
  }

  /** Whether a row holds every digit of these results, or the same failure. */
  private static boolean says(StoredRow row, List<String> results) {
    return List.of("undirected", "directed", "status").stream()
        .allMatch(name -> row.word(name).equals(results.get(CountRow.RESULTS.indexOf(name))));
  }

  /** The slots that no row answers. */
  List<Slot> missing() {
    return slots.stream().filter(slot -> rowsOf(slot, StoredRow::isDone).isEmpty()).toList();
  }

  /** Adds a row that the sweep has counted, and returns its cells in the table's columns. */
  List<String> add(Slot slot, CountRow row) {
    counted.put(slot, row.results());
    return put(slot, row.results());
  }

  /** The new row takes the place of a failed one, with its remarks and other people's cells. */
  private List<String> put(Slot slot, List<String> results) {
    Map<String, String> ours = CountsWriter.cells(slot.question(), Format.CSV);
    for (int at = 0; at < results.size(); at++) {
      ours.put(CountRow.RESULTS.get(at), results.get(at));
    }
    StoredRow old = failedRow(slot);
    List<String> cells = table.filled(old == null ? List.of() : old.cells, ours);
    StoredRow row =
        new StoredRow(
            old == null ? List.of() : old.remarks, new Line("", 0, ""), table.names, cells);
    if (old != null) {
      old.replaced = true;
    }
    table.rows.add(row);
    index(row);
    return cells;
  }

  private @Nullable StoredRow failedRow(Slot slot) {
    return rowsOf(slot, StoredRow::isFailed).stream().findFirst().orElse(null);
  }

  private void index(StoredRow row) {
    if (row.key != null) {
      byKey.computeIfAbsent(row.key, key -> new ArrayList<>()).add(row);
    }
  }

  private List<StoredRow> rowsOf(Slot slot) {
    return bySlot.computeIfAbsent(
        slot, it -> byKey.computeIfAbsent(Key.of(it.question()), key -> new ArrayList<>()));
  }

  private List<StoredRow> rowsOf(Slot slot, Predicate<StoredRow> wanted) {
    return rowsOf(slot).stream()
        .filter(row -> !row.replaced && row.suits(slot) && wanted.test(row))
        .toList();
  }

  /**
   * A failed row may still stand above the one that replaced it. It is dropped, unless it holds
   * something that a person added.
   */
  private void dropSuperseded() {
    for (Slot slot : slots) {
      List<StoredRow> failed = rowsOf(slot, StoredRow::isFailed);
      for (StoredRow row : failed) {
        List<StoredRow> done = rowsOf(slot, StoredRow::isDone);
        List<StoredRow> known = done.isEmpty() ? failed : done;
        StoredRow keeper = known.get(known.size() - 1);
        row.replaced = !row.equals(keeper) && row.remarks.isEmpty() && othersAreIn(row, keeper);
      }
    }
  }

  private boolean othersAreIn(StoredRow row, StoredRow keeper) {
    for (int at = 0; at < table.names.size(); at++) {
      String cell = row.cells.get(at);
      boolean theirs = !table.ours.contains(table.names.get(at)) && !cell.isEmpty();
      if (theirs && !cell.equals(keeper.cells.get(at))) {
        return false;
      }
    }
    return true;
  }

  /**
   * A last line with no line end is dropped if a kill can have cut it from a row that this sweep
   * will write again. Any other is a row, or a comment if it may be cut short.
   */
  private void settleUnendedLine(boolean afterKill, Consumer<String> messages) {
    Line line = table.unended;
    if (line == null) {
      return;
    }
    List<String> cells = table.cellsOf(line);
    int last = table.ours.stream().mapToInt(table.names::indexOf).max().orElseThrow();
    boolean full = !table.mayBeCut(line);
    // A note is written only where the count is 0 or missing, so after any other none is lost.
    boolean whole =
        full
            && table.names.get(last).equals("note")
            && !cells.get(Math.min(last, table.names.indexOf("directed"))).matches("0?");
    if (afterKill && !whole && missing().stream().anyMatch(slot -> mayStartRow(cells, slot))) {
      messages.accept("dropped the half-written last line: " + line.text());
    } else if (full) {
      table.add(line);
      index(table.rows.get(table.rows.size() - 1));
    } else {
      table.closingRemarks.add("# " + line.text());
      messages.accept(
          "the last line has no line end and may be cut short, so it is kept as a comment: "
              + InputException.quote(line.text()));
    }
  }

  /** Whether the sweep's row for a slot can begin with these cells, the last cut short. */
  private boolean mayStartRow(List<String> cells, Slot slot) {
    StoredRow old = failedRow(slot);
    List<String> inherited = old == null ? List.of() : old.cells;
    List<String> known = table.filled(inherited, CountsWriter.cells(slot.question(), Format.CSV));
    boolean fits = !cells.isEmpty() && cells.size() <= known.size();
    for (int at = 0; fits && at < cells.size(); at++) {
      boolean cut = at == cells.size() - 1;
      String own = OWN_CELLS.get(table.names.get(at));
      if (own == null) {
        fits = cut ? known.get(at).startsWith(cells.get(at)) : known.get(at).equals(cells.get(at));
      } else {
        Matcher cell = Pattern.compile(own).matcher(cells.get(at));
        fits = cell.matches() || (cut && cell.hitEnd());
      }
    }
    return fits;
  }
}
