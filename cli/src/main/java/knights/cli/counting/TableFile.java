package knights.cli.counting;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import knights.cli.counts.Confirmation;
import knights.cli.counts.CountRow;
import knights.cli.counts.CountsWriter;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Streams;
import knights.cli.text.LockedFile;
import knights.cli.text.Output;
import org.jspecify.annotations.Nullable;

/**
 * The CSV file that a sweep, or a count of parts, keeps up to date. Each row is appended as soon as
 * it is known, so a kill costs at most half a line. The file is sorted, in one step, at the start
 * and at the end. If somebody else changes it meanwhile, it is left alone, and the table goes on in
 * a file beside it.
 */
public final class TableFile implements AutoCloseable {
  /** A power cut costs no more than this much work, and quick rows do not wait for the disk. */
  private static final long SYNC_NANOS = 1_000_000_000;

  private final Path named;
  private final LockedFile lock;
  private final Streams streams;
  private final StoredTable table;
  private final Ledger ledger;
  private final List<Slot> missing;
  private final Thread onInterrupt = new Thread(this::finishQuietly);

  /** What the file holds, unless somebody else has changed it. */
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();

  /** The named file, or the one beside it. */
  private Path path;

  private long modified;
  private long synced = System.nanoTime();
  private boolean finished;

  /** Whether a write has failed. The file may end in half a line, which the next run sets aside. */
  private boolean broken;

  private TableFile(
      Path path, LockedFile lock, List<Slot> slots, List<String> results, Streams streams)
      throws IOException {
    this.named = path;
    this.path = path;
    this.lock = lock;
    this.streams = streams;
    List<String> columns = CountsWriter.columns(Slot.questions(slots), results);
    written.writeBytes(Files.exists(path) ? Files.readAllBytes(path) : new byte[0]);
    table = StoredTable.read(path.toString(), written.toByteArray(), columns);
    ledger = new Ledger(table);
    missing = ledger.missing(slots, this::tell);
    if (!lock.isLocked()) {
      tell("this file system has no locks; make sure that nothing else writes this file meanwhile");
    }
    rewrite();
  }

  /** Locks and reads the table, and finds which of the slots it lacks. */
  public static TableFile open(Path path, List<Slot> slots, List<String> results, Streams streams) {
    try {
      // The lock is on a file beside the table, since the table is replaced whenever it is sorted.
      Path real = Files.exists(path) ? path.toRealPath() : path;
      LockedFile lock = LockedFile.take(real.resolveSibling("." + real.getFileName() + ".lock"));
      if (lock == null) {
        throw Failure.badInput(
            "another sweep or count is writing " + path + ": wait for it, or name another file");
      }
      try {
        TableFile file = new TableFile(path, lock, slots, results, streams);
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

  /** Returns the slots that no stored row answers. */
  public List<Slot> missing() {
    return missing;
  }

  /** Adds the row of a missing slot. If that fails, its digits go to standard error. */
  public synchronized void add(Slot slot, CountRow row) {
    if (finished) {
      throw Failure.notDone("stopped before a row could be added to " + path);
    }
    byte[] line = StoredTable.bytes(ledger.add(slot, row));
    try {
      if (path.toFile().length() == written.size() && path.toFile().lastModified() == modified) {
        append(line);
      } else {
        rewrite();
      }
    } catch (IOException | Failure e) {
      broken = true;
      row.rescue(streams);
      throw e instanceof IOException cause ? Failure.cannotWrite(path, cause) : (Failure) e;
    }
  }

  /** Returns the row that answers a slot now, if one does. */
  @Nullable StoredRow answer(Slot slot) {
    return ledger.answers.get(slot);
  }

  /** Writes into a row what a second count has shown. */
  synchronized void amend(StoredRow stored, CountRow judged) {
    List<String> changed =
        judged.count().isPresent()
            ? List.of(Confirmation.COLUMN)
            : List.of("undirected", "directed", "status", "note");
    for (String name : changed) {
      String cell = judged.results().get(CountRow.CONFIRMED_RESULTS.indexOf(name));
      stored.cells.set(table.names.indexOf(name), cell);
    }
    if (!finished && System.nanoTime() - synced > SYNC_NANOS) {
      try {
        rewrite();
      } catch (IOException e) {
        throw Failure.cannotWrite(path, e);
      }
      synced = System.nanoTime();
    }
  }

  private void append(byte[] line) throws IOException {
    try (FileOutputStream end = new FileOutputStream(path.toFile(), true)) {
      end.write(line);
      if (System.nanoTime() - synced > SYNC_NANOS) {
        end.getFD().sync();
        synced = System.nanoTime();
      }
    }
    written.writeBytes(line);
    modified = path.toFile().lastModified();
  }

  /** Writes the whole table, but never over what somebody else has written. */
  private void rewrite() throws IOException {
    if (Files.exists(path) && !isAsWritten()) {
      Path spare = createSpare();
      streams.error(path + " has changed, so it is left as it is; the table goes on in " + spare);
      path = spare;
    }
    byte[] text = table.bytes();
    try (Output output = Output.toFile(path, List.of(), true)) {
      output.stream().write(text);
      output.commit();
    }
    written.reset();
    written.writeBytes(text);
    modified = path.toFile().lastModified();
  }

  private boolean isAsWritten() {
    try {
      return Arrays.equals(Files.readAllBytes(path), written.toByteArray());
    } catch (IOException unreadable) {
      return false;
    }
  }

  private Path createSpare() throws IOException {
    for (int number = 1; ; number++) {
      try {
        return Files.createFile(named.resolveSibling(named.getFileName() + "." + number + ".csv"));
      } catch (FileAlreadyExistsException e) {
        // It may hold the rows of an earlier sweep.
      }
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
    if (finished) {
      return;
    }
    finished = true;
    try (lock) {
      if (!broken) {
        rewrite();
      }
    }
    if (!path.equals(named)) {
      throw Failure.badInput(
          "%s was changed meanwhile, and the whole table is in %s: copy your changes there"
              .formatted(named, path));
    }
  }

  private void finishQuietly() {
    try {
      finish();
    } catch (IOException | Failure e) {
      // Every row is in a file already, and the next run sorts them.
    }
  }

  private void tell(String news) {
    streams.message(path + ": " + news);
  }
}
