package knights.cli.sweep;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import knights.cli.CountRow;
import knights.cli.Failure;
import knights.cli.RowWriter;
import knights.cli.Streams;
import knights.cli.sweep.StoredRow.State;
import knights.engine.board.Question;

/**
 * The CSV file that a sweep updates. Each row is appended as soon as it is known, so a kill costs
 * at most half a line. The file is rewritten whole, in one step, at the start and at the end; only
 * then is it sorted, and rid of the failed rows that new ones have replaced.
 */
final class TableFile implements Sink, AutoCloseable {
  /** A power cut costs no more than this much work, and quick rows do not wait for the disk. */
  private static final long SYNC_NANOS = 1_000_000_000;

  private final Path path;
  private final TableLock lock;
  private final StoredTable table;
  private final Map<Question, List<StoredRow>> byQuestion = new HashMap<>();
  private final Set<StoredRow> replaced = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Slot> missing = new ArrayList<>();
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final RowWriter lineWriter;
  private final FileOutputStream end;
  private final Thread onInterrupt = new Thread(this::finishQuietly);
  private long synced = System.nanoTime();
  private boolean finished;

  private TableFile(Path path, TableLock lock, List<Slot> slots, Streams streams)
      throws IOException {
    this.path = path;
    this.lock = lock;
    table = StoredTable.read(path);
    table.tornLine.ifPresent(
        torn -> streams.message(path + ": dropped the half-written last line: " + torn));
    dropDoubtfulRow(slots);
    for (StoredRow row : table.rows) {
      row.question()
          .ifPresent(key -> byQuestion.computeIfAbsent(key, k -> new ArrayList<>()).add(row));
    }
    for (Slot slot : slots) {
      // After a kill, a failed row may still stand above the one that replaced it.
      List<StoredRow> done = rowsOf(slot, State.DONE);
      List<StoredRow> known = done.isEmpty() ? rowsOf(slot, State.FAILED) : done;
      if (!known.isEmpty()) {
        supersede(slot, known.get(known.size() - 1));
      }
      if (done.isEmpty()) {
        missing.add(slot);
      }
    }
    rewrite();
    lineWriter = RowWriter.csvWithoutHeader(line, table.columns.titles());
    end = new FileOutputStream(path.toFile(), true);
  }

  /** Locks and reads the table, and finds which of the slots it lacks. */
  static TableFile open(Path path, List<Slot> slots, Streams streams) {
    try {
      TableLock lock = TableLock.take(path);
      try {
        TableFile file = new TableFile(path, lock, slots, streams);
        Runtime.getRuntime().addShutdownHook(file.onInterrupt);
        return file;
      } catch (IOException | RuntimeException e) {
        lock.close();
        throw e;
      }
    } catch (IOException e) {
      throw Failure.badInput("cannot update " + path + ": " + Failure.reason(e));
    }
  }

  List<Slot> missing() {
    return missing;
  }

  @Override
  public synchronized void add(Slot slot, CountRow row) {
    if (finished) {
      return;
    }
    Optional<StoredRow> old = rowsOf(slot, State.FAILED).stream().findFirst();
    List<String> cells =
        table.columns.fill(old.map(StoredRow::cells).orElse(List.of()), row.cells());
    StoredRow stored =
        StoredRow.of(old.map(StoredRow::remarks).orElse(List.of()), cells, table.columns);
    old.ifPresent(replaced::add);
    table.rows.add(stored);
    try {
      line.reset();
      lineWriter.row(cells);
      lineWriter.flush();
      line.writeTo(end);
      if (System.nanoTime() - synced > SYNC_NANOS) {
        end.getFD().sync();
        synced = System.nanoTime();
      }
    } catch (IOException e) {
      throw Failure.cannotWrite(path, e);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      finish();
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
      } catch (IllegalStateException e) {
        // The process is ending, and the hook has nothing left to do.
      }
    }
  }

  private synchronized void finish() throws IOException {
    if (!finished) {
      finished = true;
      try (lock) {
        end.close();
        rewrite();
      }
    }
  }

  private void finishQuietly() {
    try {
      finish();
    } catch (IOException | Failure e) {
      // Every row is in the file already, and the next run sorts them.
    }
  }

  private void rewrite() throws IOException {
    table.rows.removeIf(replaced::contains);
    table.write(path);
  }

  private List<StoredRow> rowsOf(Slot slot, State state) {
    return byQuestion.getOrDefault(slot.question(), List.of()).stream()
        .filter(row -> row.state() == state && row.isOf(slot.run()) && !replaced.contains(row))
        .toList();
  }

  /** Drops a slot's other failed rows, unless they hold something that a person added. */
  private void supersede(Slot slot, StoredRow keeper) {
    for (StoredRow row : rowsOf(slot, State.FAILED)) {
      if (!row.equals(keeper)
          && row.remarks().isEmpty()
          && table.columns.othersAreIn(row.cells(), keeper.cells())) {
        replaced.add(row);
      }
    }
  }

  /** A last row that may be cut short is counted again, if this sweep wants it. */
  private void dropDoubtfulRow(List<Slot> slots) {
    if (table.lastRowInDoubt) {
      StoredRow last = table.rows.get(table.rows.size() - 1);
      boolean wanted =
          slots.stream()
              .anyMatch(
                  s -> last.question().equals(Optional.of(s.question())) && last.isOf(s.run()));
      if (wanted
          && last.state() == State.DONE
          && last.remarks().isEmpty()
          && table.columns.othersAreIn(last.cells(), table.columns.pad(List.of()))) {
        replaced.add(last);
      }
    }
  }
}
