package knights.cli.format.sweep;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import knights.cli.format.table.CountRow;
import knights.cli.format.table.CountsWriter;
import knights.cli.option.Output;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Streams;
import knights.cli.text.InputException;
import knights.cli.text.LockedFile;
import knights.cli.text.RowWriter;

/**
 * The CSV file that a sweep updates. Each row is appended as soon as it is known, so a kill costs
 * at most half a line. The file is rewritten whole, in one step, at the start and at the end, and
 * whenever somebody else turns out to have changed it. It is not held open, since an editor may put
 * another in its place.
 */
public final class TableFile implements AutoCloseable {
  /** A power cut costs no more than this much work, and quick rows do not wait for the disk. */
  private static final long SYNC_NANOS = 1_000_000_000;

  private final Path named;
  private final LockedFile lock;
  private final List<String> columns;
  private final Streams streams;
  private final List<Slot> missing;
  private final Thread onInterrupt = new Thread(this::finishQuietly);

  /** What the file holds, unless somebody else has changed it. */
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();

  /** The named file; or a spare one, once that has become unreadable. */
  private Path path;

  private Ledger ledger;
  private long synced = System.nanoTime();
  private boolean finished;

  private TableFile(Path path, LockedFile lock, List<Slot> slots, Streams streams)
      throws IOException {
    this.named = path;
    this.path = path;
    this.lock = lock;
    this.streams = streams;
    columns = CountsWriter.columns(slots.stream().map(Slot::question).toList(), CountRow.RESULTS);
    ledger = Ledger.open(StoredTable.read(path, columns, this::tell), slots, this::tell);
    if (!lock.isLocked()) {
      tell("this file system has no locks, so nothing keeps a second sweep from the file");
    }
    missing = ledger.missing();
    rewrite();
  }

  /** Locks and reads the table, and finds which of the slots it lacks. */
  public static TableFile open(Path path, List<Slot> slots, Streams streams) {
    try {
      // The lock is on a file beside the table, since the table is replaced whenever it is sorted.
      Path real = Files.exists(path) ? path.toRealPath() : path;
      LockedFile lock = LockedFile.take(real.resolveSibling("." + real.getFileName() + ".lock"));
      if (lock == null) {
        throw Failure.badInput(
            "another sweep or count is writing " + path + ": wait for it, or name another file");
      }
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

  public List<Slot> missing() {
    return missing;
  }

  /** Adds the row of a missing slot. */
  public synchronized void add(Slot slot, CountRow row) {
    if (finished) {
      return;
    }
    List<String> cells = ledger.add(slot, row);
    try {
      // A change that keeps the length does no harm to an append, and is found at the end.
      if (path.toFile().length() == written.size()) {
        append(cells);
      } else {
        merge();
        rewrite();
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
        if (!isAsWritten()) {
          merge();
        }
        rewrite();
      }
      if (!path.equals(named)) {
        throw Failure.badInput(named + " could not be updated; the sweep's rows are in " + path);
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

  private void append(List<String> cells) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    RowWriter writer = RowWriter.csvWithoutHeader(line, ledger.table.titles);
    writer.row(cells);
    writer.flush();
    try (FileOutputStream end = new FileOutputStream(path.toFile(), true)) {
      line.writeTo(end);
      line.writeTo(written);
      if (System.nanoTime() - synced > SYNC_NANOS) {
        end.getFD().sync();
        synced = System.nanoTime();
      }
    }
  }

  private boolean isAsWritten() {
    try {
      return Files.size(path) == written.size()
          && Arrays.equals(Files.readAllBytes(path), written.toByteArray());
    } catch (IOException e) {
      return false;
    }
  }

  /** Takes in what somebody else has made of the file. One that cannot be read is left alone. */
  private void merge() throws IOException {
    try {
      if (!StoredTable.isEmpty(path, columns)) {
        ledger = ledger.movedTo(StoredTable.read(path, columns, this::tell), this::tell);
        tell("changed during the sweep; the changes are kept");
      }
    } catch (IOException | InputException | Failure e) {
      Path spare = createSpare();
      String news = " changed and cannot be read, so it is left as it is and the sweep goes on in ";
      streams.error(path + news + spare + " (" + e.getMessage() + ")");
      path = spare;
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

  private void rewrite() throws IOException {
    byte[] text = ledger.table.text();
    try (Output output = Output.toFile(path, List.of(), true)) {
      output.stream().write(text);
      output.commit();
    }
    written.reset();
    written.writeBytes(text);
  }

  private void tell(String news) {
    streams.message(path + ": " + news);
  }
}
