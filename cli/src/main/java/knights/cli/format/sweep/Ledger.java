package knights.cli.format.sweep;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import knights.cli.format.sweep.StoredRow.State;
import knights.cli.format.table.CountRow;
import knights.cli.format.table.Rounding;
import knights.cli.option.Words;
import knights.cli.text.InputException;
import knights.engine.board.Question;

/** A table set against a sweep's slots: which rows answer them, and which have been replaced. */
final class Ledger {
  private final StoredTable table;
  private final List<Slot> slots;
  private final Map<Question, List<StoredRow>> byQuestion = new HashMap<>();
  private final Set<StoredRow> replaced = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The rows that this sweep has counted. */
  private final Map<Slot, CountRow> counted = new LinkedHashMap<>();

  private Ledger(StoredTable table, List<Slot> slots) {
    this.table = table;
    this.slots = slots;
    table.rows.forEach(this::index);
  }

  /** Takes up a table at the start of a sweep, perhaps after a kill. */
  static Ledger open(StoredTable table, List<Slot> slots, Consumer<String> messages) {
    Ledger ledger = new Ledger(table, slots);
    ledger.dropDoubtfulRow();
    ledger.dropSuperseded();
    ledger.settleTornLine(ledger.missing(), messages);
    ledger.warnOfRounding(messages);
    return ledger;
  }

  /** Returns a ledger of the table as somebody has changed it, with the slots' rows put back. */
  Ledger movedTo(StoredTable changed, Consumer<String> messages) {
    Ledger next = new Ledger(changed, slots);
    next.counted.putAll(counted);
    // No kill has come between, so a torn line is somebody else's.
    next.settleTornLine(List.of(), messages);
    for (Slot slot : slots) {
      CountRow row = counted.get(slot);
      List<StoredRow> done = rowsOf(slot, State.DONE);
      if (row != null && !next.holds(slot, row)) {
        next.put(slot, row.cells());
      } else if (!done.isEmpty() && next.rowsOf(slot, State.DONE).isEmpty()) {
        next.put(slot, table.columns.ours(done.get(0).cells()));
      }
    }
    next.dropSuperseded();
    return next;
  }

  /** Returns the slots that no row answers. */
  List<Slot> missing() {
    return slots.stream().filter(slot -> rowsOf(slot, State.DONE).isEmpty()).toList();
  }

  List<String> titles() {
    return table.columns.titles();
  }

  /** Adds a row that the sweep has counted, and returns its cells in the table's columns. */
  List<String> add(Slot slot, CountRow row) {
    counted.put(slot, row);
    return put(slot, row.cells());
  }

  /** Writes the table, sorted and without the rows that have been replaced. */
  void writeTo(OutputStream out) throws IOException {
    table.rows.removeIf(replaced::contains);
    table.writeTo(out);
  }

  private List<String> put(Slot slot, List<String> ours) {
    Optional<StoredRow> old = rowsOf(slot, State.FAILED).stream().findFirst();
    List<String> cells = table.columns.fill(old.map(StoredRow::cells).orElse(List.of()), ours);
    StoredRow stored =
        StoredRow.of(old.map(StoredRow::remarks).orElse(List.of()), cells, table.columns);
    old.ifPresent(replaced::add);
    table.rows.add(stored);
    index(stored);
    return cells;
  }

  private void index(StoredRow row) {
    row.question()
        .ifPresent(key -> byQuestion.computeIfAbsent(key, k -> new ArrayList<>()).add(row));
  }

  private List<StoredRow> rowsOf(Slot slot, State state) {
    return byQuestion.getOrDefault(slot.question(), List.of()).stream()
        .filter(row -> row.state() == state && row.isOf(slot.run()) && !replaced.contains(row))
        .toList();
  }

  /** Whether a row says what this one does: every digit of a count, or the same failure. */
  private boolean holds(Slot slot, CountRow row) {
    if (row.count().isEmpty()) {
      return rowsOf(slot, State.FAILED).stream()
          .anyMatch(
              it -> table.columns.get(it.cells(), "status").equals(Words.spell(row.status())));
    }
    String directed = row.count().get().directed().toString();
    return rowsOf(slot, State.DONE).stream()
        .anyMatch(it -> table.columns.get(it.cells(), "directed").equals(directed));
  }

  /**
   * A failed row may still stand above the one that replaced it. It is dropped, unless it holds
   * something that a person added.
   */
  private void dropSuperseded() {
    for (Slot slot : slots) {
      List<StoredRow> failed = rowsOf(slot, State.FAILED);
      List<StoredRow> done = rowsOf(slot, State.DONE);
      List<StoredRow> known = done.isEmpty() ? failed : done;
      for (StoredRow row : failed) {
        StoredRow keeper = known.get(known.size() - 1);
        if (!row.equals(keeper)
            && row.remarks().isEmpty()
            && table.columns.othersAreIn(row.cells(), keeper.cells())) {
          replaced.add(row);
        }
      }
    }
  }

  /** A last row that may be cut short is counted again, if this sweep could have written it. */
  private void dropDoubtfulRow() {
    if (table.lastRowInDoubt) {
      StoredRow last = table.rows.get(table.rows.size() - 1);
      List<String> cells = last.cells().subList(0, table.columns.widthOfOurs());
      if (last.state() == State.DONE
          && last.remarks().isEmpty()
          && table.columns.othersAreIn(last.cells(), table.columns.pad(List.of()))
          && startsRowOfAny(slots, cells)) {
        replaced.add(last);
      }
    }
  }

  /** Drops a torn line that may be the start of a row for one of these slots; keeps any other. */
  private void settleTornLine(List<Slot> wanted, Consumer<String> messages) {
    table.tornLine.ifPresent(
        torn -> {
          if (startsRowOfAny(wanted, table.cellsOfTorn(torn))) {
            messages.accept("dropped the half-written last line: " + torn);
          } else {
            table.addComment(torn);
            messages.accept(
                "the last line has too few cells and no line end, and is kept as a comment: "
                    + InputException.quote(torn));
          }
        });
  }

  private boolean startsRowOfAny(List<Slot> wanted, List<String> cells) {
    for (Slot slot : wanted) {
      List<String> inherited =
          rowsOf(slot, State.FAILED).stream().findFirst().map(StoredRow::cells).orElse(List.of());
      if (RowStart.fits(cells, slot, table.columns, inherited)) {
        return true;
      }
    }
    return false;
  }

  private void warnOfRounding(Consumer<String> messages) {
    Rounding.warning(
            table.rows.stream()
                .filter(row -> row.state() == State.DONE && row.question().isPresent())
                .toList(),
            row -> row.counts(table.columns),
            row -> Words.size(row.question().orElseThrow().board()))
        .ifPresent(messages);
  }
}
