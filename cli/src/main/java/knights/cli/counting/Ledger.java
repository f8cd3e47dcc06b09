package knights.cli.counting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import knights.cli.counts.CountRow;
import knights.cli.counts.CountsWriter;
import knights.cli.counts.Fingerprints;
import knights.cli.counts.Rounding;
import knights.cli.counts.SampledCells;
import knights.cli.question.Key;
import knights.cli.terminal.Spelling;
import knights.cli.text.Format;

/** A table set against a plan's slots: which rows answer them, and which a new row replaces. */
final class Ledger {
  /** The row that answers each slot that has one. */
  final IdentityHashMap<Slot, StoredRow> answers = new IdentityHashMap<>();

  private final StoredTable table;
  private final Map<Key, List<StoredRow>> byKey = new HashMap<>();
  private final Fingerprints fingerprints = new Fingerprints();

  Ledger(StoredTable table) {
    this.table = table;
    for (StoredRow row : table.rows) {
      if (row.key != null) {
        byKey.computeIfAbsent(row.key, key -> new ArrayList<>()).add(row);
      }
    }
  }

  /** Returns the slots that no row answers, and says which stored rows are of no use. */
  List<Slot> missing(List<Slot> slots, Consumer<String> messages) {
    List<Slot> missing = new ArrayList<>();
    int otherRuns = 0;
    int otherFingerprints = 0;
    for (Slot slot : slots) {
      List<StoredRow> done = rowsOf(slot).stream().filter(this::isEnough).toList();
      List<StoredRow> same = done.stream().filter(row -> fits(row, slot)).toList();
      StoredRow answer = same.stream().filter(row -> row.suits(slot)).findFirst().orElse(null);
      if (answer != null) {
        // A kill may have left a failed row above the one that replaced it.
        replaceBy(answer, slot);
      } else {
        missing.add(slot);
        otherRuns += same.isEmpty() ? 0 : 1;
        otherFingerprints += same.isEmpty() && !done.isEmpty() ? 1 : 0;
      }
    }
    reportDoubts(messages);
    if (otherRuns > 0) {
      messages.accept(
          "counting "
              + Spelling.some(otherRuns, "row")
              + " again, as the file has another --threads or --method; give --missing-only to skip such rows");
    }
    if (otherFingerprints > 0) {
      messages.accept(
          "counting "
              + Spelling.some(otherFingerprints, "row")
              + " again, as the stored fingerprint does not match; the graph or the split may have changed");
    }
    return missing;
  }

  private void reportDoubts(Consumer<String> messages) {
    if (table.hasCutLine()) {
      messages.accept(
          "the last line has no line end and may be cut short, so it is kept as a comment unless"
              + " its row is counted again");
    }
    List<String> faults = table.rows.stream().flatMap(row -> Stream.ofNullable(row.fault)).toList();
    if (!faults.isEmpty()) {
      messages.accept(
          "rows that cannot be read, and are kept but not used: %s; the first is %s"
              .formatted(faults.size(), faults.get(0)));
    }
    Rounding.warn(
        table.rows.stream().flatMap(row -> Stream.ofNullable(row.entry)).toList(), messages);
  }

  /** A sampled row will do only for a sweep that samples. */
  private boolean isEnough(StoredRow row) {
    return row.isDone()
        || (table.ours.contains(SampledCells.APPROXIMATE) && SampledCells.read(row.row) != null);
  }

  private boolean fits(StoredRow row, Slot slot) {
    return row.entry != null && fingerprints.fits(row.entry, slot.question(), slot.run().method());
  }

  private List<StoredRow> rowsOf(Slot slot) {
    return byKey.isEmpty() ? List.of() : byKey.getOrDefault(Key.of(slot.question()), List.of());
  }

  /** Adds a row that the sweep has counted. It takes over other people's cells of a failed row. */
  StoredRow add(Slot slot, CountRow counted) {
    Map<String, String> cells =
        CountsWriter.cells(slot.question(), Format.CSV, CountRow.ALL_RESULTS, counted.results());
    cells.put(Fingerprints.COLUMN, fingerprints.of(slot.question(), slot.run().method()));
    StoredRow failed =
        rowsOf(slot).stream().filter(it -> it.isFailed() && it.suits(slot)).findAny().orElse(null);
    StoredRow row = table.add(cells, failed);
    replaceBy(row, slot);
    return row;
  }

  /** Drops the slot's other rows that say nothing more than this one. It gets their comments. */
  private void replaceBy(StoredRow row, Slot slot) {
    answers.put(slot, row);
    for (StoredRow old : rowsOf(slot)) {
      boolean outdated = !isEnough(old) || !fits(old, slot);
      if (outdated && !old.replaced && old.suits(slot) && addsNothing(old, row)) {
        old.replaced = true;
        row.remarks.addAll(old.remarks);
      }
    }
  }

  private boolean addsNothing(StoredRow old, StoredRow row) {
    for (int at = 0; at < table.names.size(); at++) {
      String name = table.names.get(at);
      boolean matters =
          old.isFailed() ? !table.ours.contains(name) : !StoredTable.CIRCUMSTANCES.contains(name);
      String cell = old.cells.get(at);
      if (matters && !cell.isEmpty() && !cell.equals(row.cells.get(at))) {
        return false;
      }
    }
    return true;
  }
}
